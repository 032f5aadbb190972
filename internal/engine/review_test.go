package engine

import (
	"testing"

	"tictactoe/rules"
)

func TestReview(t *testing.T) {
	for _, test := range []struct {
		size, moves string
		loser       rules.Mark
		want        int
	}{
		{"3", "b2 b1 a1 c3 a3 c1 a2", rules.O, 2},
		// X's first mistake went unpunished, so it is the last that counts.
		{"3", "b2 a1 a3 c1 c3 b1", rules.X, 5},
		{"5x6", "b3 a1 c3 f1 d3 a5 e3 a3 f3", rules.X, 6},
		{"3", "b2 a1", rules.O, 0}, // resigned in a drawn position
	} {
		game := gameOf(t, test.size, test.moves)
		point, err := NewPool(1).Review(t.Context(), game, test.loser)
		if err != nil || point.Move != test.want {
			t.Fatalf("%s: got %+v, %v; want move %d", test.moves, point, err, test.want)
		}
		if point.Move == 0 {
			continue
		}
		mustPlay(t, game.Rewind(point.Move-1), point.Better)
		end := game.Rewind(point.Move)
		for _, move := range point.Win {
			end = mustPlay(t, end, move)
		}
		if end.Outcome().Winner() != test.loser.Opponent() || point.Better == game.Rewind(point.Move).Last() {
			t.Errorf("%s: %+v shows no win, or no other move", test.moves, point)
		}
	}
}
