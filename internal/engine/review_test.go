package engine

import (
	"testing"

	"tictactoe/rules"
)

// X is lost from very early on, but by a win too long to prove from there.
func TestABeginnersLossHasATurningPoint(t *testing.T) {
	if testing.Short() {
		t.Skip("takes many whole searches")
	}
	point, err := NewPool(1).Review(t.Context(), gameOf(t, "15", "h8 a1 i8 a2 j8 a3 k8 a4 l8"), rules.X)
	if err != nil || point.Move == 0 || len(point.Win) < 3 {
		t.Errorf("got %+v, %v", point, err)
	}
}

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
