package coach

import (
	"context"
	"fmt"
	"slices"
	"testing"

	"tictactoe/internal/engine"
	"tictactoe/internal/gametest"
	"tictactoe/internal/match"
	"tictactoe/rules"
)

func TestALineIsTakenOnToTheFive(t *testing.T) {
	openThree := gametest.Game(t, "15", "h8 a1 i8 a2 j8 o1")
	winIn := func(n int, line string) engine.Result {
		moves := gametest.Squares(t, line)
		return engine.Result{Move: moves[0], Line: moves, WinIn: n}
	}
	lossInOne := engine.Result{Line: gametest.Squares(t, "l8 g8"), LossIn: 1}

	tests := []struct {
		name     string
		result   engine.Result
		searches searches
		want     string
	}{
		{name: "nothing is proved", result: engine.Result{Line: gametest.Squares(t, "k8")}},
		{name: "a whole line", result: winIn(2, "k8 l8 g8"), want: "k8 l8 g8"},
		{name: "a cut line", result: winIn(2, "k8"), searches: searches{"K8 []": lossInOne}, want: "k8 l8 g8"},
		{
			name:     "a line that strays",
			result:   winIn(2, "k8 l8 c3"),
			searches: searches{"L8 []": winIn(1, "g8")},
			want:     "k8 l8 g8",
		},
		{name: "a win that is not found again", result: winIn(2, "k8 l8"), want: "k8 l8"},
	}
	for _, test := range tests {
		analyse := func(_ context.Context, position rules.Game, excluded ...rules.Square) engine.Result {
			return test.searches[fmt.Sprint(position.Last(), " ", excluded)]
		}

		got := assessor{analyse: analyse}.wholeLine(t.Context(), openThree, test.result)
		if !slices.Equal(got, gametest.Squares(t, test.want)) {
			t.Errorf("%s: got %v", test.name, got)
		}
	}
}

func TestEveryForcedWinOfAReviewEndsInFive(t *testing.T) {
	if testing.Short() {
		t.Skip("it searches every position of a game")
	}
	game := gametest.Game(t, "15", "h8 h9 i9 g7 i7 i8 j7 g10 g9 j6 h7 f8 k7 l7 k9 j8 h10 f9 i11 j12 e7 f10")
	review := reviewOf(t, NewPool(1), game, match.Both)

	wins := 0
	for n := range game.Len() {
		position := game.Rewind(n)
		winner := provedWinner(position, review.At(n).Result)
		if winner == rules.None {
			continue
		}

		wins++
		if line := review.At(n).Line; playLine(position, line).Outcome().Winner() != winner {
			t.Errorf("after %d moves, %v is no win for %v", n, line, winner)
		}
	}
	if wins == 0 {
		t.Error("the game has no forced win")
	}
}
