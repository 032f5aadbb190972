package engine

import "testing"

func TestTheTableCountsAWinFromWhereItIsFound(t *testing.T) {
	tests := []struct{ stored, want score }{
		{winAt(9), winAt(7)},
		{-winAt(9), -winAt(7)},
		{-maxEval, -maxEval},
	}
	for _, test := range tests {
		table := newTable(1 << 10)
		key := mix(1)
		table.store(key, 4, entry{score: test.stored, bound: exactly, depth: onePly})
		if got := table.probe(key, 2).score; got != test.want {
			t.Errorf("got %d, want %d", got, test.want)
		}
		if got := table.probe(key^1<<40, 2); got != (entry{}) {
			t.Errorf("another position of that bucket got %+v", got)
		}
	}
}

func TestAnEntrySurvivesPacking(t *testing.T) {
	for _, e := range []entry{
		{score: win, move: points - 1, depth: maxPly * onePly, bound: exactly, facing: facesFive, age: 255},
		{score: -win, move: 1, depth: -2 * onePly, bound: atMost, age: 1},
	} {
		if got := unpack(e.pack()); got != e {
			t.Errorf("got %+v, want %+v", got, e)
		}
	}
}

func TestABucketKeepsTheDeepestOfThisSearchAndTheNewest(t *testing.T) {
	const deep, older, newer, ofNextSearch = 1, 2, 3, 4
	table := newTable(bucketBytes)
	store := func(key uint64, d depth) { table.store(key, 0, entry{bound: exactly, depth: d}) }
	holds := func(key uint64) bool { return table.probe(key, 0) != entry{} }

	store(deep, 9*onePly)
	store(older, 2*onePly)
	store(newer, onePly)
	if !holds(deep) || holds(older) || !holds(newer) {
		t.Errorf("holds the deep one: %v, the older: %v, the newer: %v", holds(deep), holds(older), holds(newer))
	}

	table.age++
	store(ofNextSearch, onePly)
	if holds(deep) || !holds(ofNextSearch) {
		t.Error("the deep entry of an earlier search did not give way")
	}
}

func TestAnEntryWithoutAMoveKeepsOnlyItsOwnPositionsMove(t *testing.T) {
	const key, otherKey, move = 1, 2, point(200)
	table := newTable(bucketBytes)
	table.store(key, 0, entry{bound: atLeast, move: move})
	table.store(key, 0, entry{bound: atMost})
	if got := table.probe(key, 0); got.move != move || got.bound != atMost {
		t.Errorf("got %+v", got)
	}

	table.store(otherKey, 0, entry{bound: atMost})
	if got := table.probe(otherKey, 0); got.move != noPoint {
		t.Errorf("another position got %+v", got)
	}
}

func TestAnEntrySettlesOnlyWhatItProves(t *testing.T) {
	const deep, shallow = 2 * onePly, onePly
	tests := []struct {
		entry entry
		want  bool
	}{
		{entry{score: 50, bound: atLeast, depth: deep}, true},
		{entry{score: 50, bound: atLeast, depth: shallow}, false},
		{entry{score: 50, bound: atMost, depth: deep}, false},
		{entry{score: -50, bound: atMost, depth: deep}, true},
		{entry{score: -50, bound: atMost, depth: shallow}, false},
		{entry{score: -50, bound: atLeast, depth: deep}, false},
		{entry{score: winAt(9), bound: atLeast, depth: shallow}, true},
		{entry{score: -winAt(9), bound: atMost, depth: shallow}, true},
	}
	for _, test := range tests {
		if test.entry.settles(deep, 0, 1) != test.want {
			t.Errorf("%+v: want %v", test.entry, test.want)
		}
	}
}

func TestAShallowEntryCutsOnlyFarOutsideTheWindow(t *testing.T) {
	const far = 2000
	tests := []struct {
		name  string
		entry entry
		want  bool
	}{
		{"far above", entry{score: far, bound: atLeast}, true},
		{"just above", entry{score: 10, bound: atLeast}, false},
		{"far above, under threat", entry{score: far, bound: atLeast, facing: facesOpenFour}, false},
		{"at most far above", entry{score: far, bound: atMost}, false},
		{"far below", entry{score: -far, bound: atMost}, true},
		{"just below", entry{score: -10, bound: atMost}, false},
		{"at least far below", entry{score: -far, bound: atLeast}, false},
		{"unknown", entry{}, false},
	}
	for _, test := range tests {
		s, cut := test.entry.cut(0, 1, 2*onePly)
		if cut != test.want || s.decided() {
			t.Errorf("%s: got %d, %v", test.name, s, cut)
		}
	}
}

func TestOnlyAMereBoundGivesWayToAMuchDeeperEntry(t *testing.T) {
	const key = 1
	deep := entry{score: 7, bound: atLeast, depth: 5 * onePly}
	for newer, replaces := range map[entry]bool{
		{score: 1, bound: atMost, depth: 2 * onePly}:         false,
		{score: 1, bound: atMost, depth: 3 * onePly}:         true,
		{score: 1, bound: exactly, depth: 2 * onePly}:        true,
		{score: winAt(9), bound: atLeast, depth: 2 * onePly}: true,
	} {
		table := newTable(bucketBytes)
		table.store(key, 0, deep)
		table.store(key, 0, newer)
		if got := table.probe(key, 0); (got == newer) != replaces {
			t.Errorf("after %+v the table has %+v", newer, got)
		}
	}
}
