package engine

import "testing"

func TestTheTableCountsAWinFromWhereItIsFound(t *testing.T) {
	table, key := newTable(1<<10), mix(1)
	table.store(key, 4, winAt(9), exactly, onePly, 0)
	if got := score(table.probe(key, 2).score); got != winAt(7) {
		t.Errorf("got %d, want %d", got, winAt(7))
	}
	if got := table.probe(key^1<<40, 2); got != (entry{}) {
		t.Errorf("another position of that bucket got %+v", got)
	}
}

func TestAnEntrySettlesOnlyWhatItProves(t *testing.T) {
	const deep, shallow = int16(2 * onePly), int16(onePly)
	for e, want := range map[entry]bool{
		{score: 50, bound: atLeast, depth: deep}:                 true,
		{score: 50, bound: atLeast, depth: shallow}:              false,
		{score: 50, bound: atMost, depth: deep}:                  false,
		{score: -50, bound: atMost, depth: deep}:                 true,
		{score: -50, bound: atLeast, depth: deep}:                false,
		{score: int16(winAt(9)), bound: atLeast, depth: shallow}: true,
	} {
		if e.settles(2*onePly, 0, 1) != want {
			t.Errorf("%+v: want %v", e, want)
		}
	}
}
