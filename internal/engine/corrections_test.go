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
		{"higher", entry{score: eval + 64, bound: atLeast, depth: 2 * onePly}, 2},
		{"lower", entry{score: eval - 64, bound: exactly, depth: 2 * onePly}, -2},
		{"perhaps higher", entry{score: eval + 64, bound: atMost, depth: 2 * onePly}, 0},
		{"past the horizon", entry{score: eval + 64, bound: exactly, depth: -2 * onePly}, 0},
		{"a win counts as a large miss", entry{score: winAt(9), bound: exactly, depth: 2 * onePly}, 6},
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
