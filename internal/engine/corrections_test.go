package engine

import (
	"testing"

	"tictactoe/internal/gametest"
)

func TestACorrectionFollowsOnlyWhatASearchHasShown(t *testing.T) {
	const eval = 100
	tests := []struct {
		name  string
		found entry
		want  score
	}{
		{"higher", entry{score: eval + 64, bound: atLeast, depth: 2 * onePly}, 6},
		{"lower", entry{score: eval - 64, bound: exactly, depth: 2 * onePly}, -6},
		{"perhaps higher", entry{score: eval + 64, bound: atMost, depth: 2 * onePly}, 0},
		{"past the horizon", entry{score: eval + 64, bound: exactly, depth: -2 * onePly}, 0},
		{"a win counts as a large miss", entry{score: winAt(9), bound: exactly, depth: 2 * onePly}, 18},
	}
	b := boardOf(gametest.Game(t, "15", middleGame))
	for _, test := range tests {
		var c corrections
		c.learn(b, eval, test.found)
		if got := c.of(b); got != test.want {
			t.Errorf("%s: got %d, want %d", test.name, got, test.want)
		}
	}
}

func TestAfterAnotherPairOnlyTheLastMovesCorrectionCounts(t *testing.T) {
	var c corrections
	c.learn(boardOf(gametest.Game(t, "15", "h8 i9")), 0, entry{score: 64, bound: exactly, depth: 2 * onePly})
	if got := c.of(boardOf(gametest.Game(t, "15", "g8 i9"))); got != 2 {
		t.Errorf("got %d", got)
	}
}
