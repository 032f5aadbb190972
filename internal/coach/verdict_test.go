package coach

import (
	"testing"

	"tictactoe/internal/engine"
)

func TestEachVerdictBeginsAtItsBoundary(t *testing.T) {
	tests := []struct {
		name string
		// winIn and lossIn are the mover's with the best move, and opponentWinIn follows the move played.
		winIn, lossIn, opponentWinIn int
		keepsWinIn                   int
		had, kept                    float64
		want                         Verdict
	}{
		{name: "a gain", had: 0.2, kept: 0.9},
		{name: "just short of a mistake", had: 0.719, kept: 0.5},
		{name: "the least mistake", had: 0.22, want: Mistake},
		{name: "just short of a blunder", had: 0.949, kept: 0.5, want: Mistake},
		{name: "the least blunder", had: 0.45, want: Blunder},

		{name: "a five put off, though the game is still won", winIn: 1, had: 1, kept: 1, want: MissedWin},
		{name: "a longer win put off", winIn: 2, keepsWinIn: 4, had: 1, kept: 1},
		{name: "a short win given up, whatever the chances", winIn: 3, had: 1, kept: 0.99, want: MissedWin},
		{name: "a win given up for very good chances", winIn: 4, had: 1, kept: 0.9},
		{name: "a win given up for less", winIn: 4, had: 1, kept: 0.899, want: MissedWin},
		{name: "a win turned into a loss", winIn: 5, opponentWinIn: 1, had: 1, want: MissedWin},

		{name: "a proved loss from poor chances", opponentWinIn: 9, had: 0.05, want: Blunder},
		{name: "a proved loss in a game as good as lost", opponentWinIn: 3, had: 0.049},
		{name: "a plain threat ignored in such a game", opponentWinIn: 2, had: 0.049, want: Mistake},
		{name: "a loss hastened to one move", lossIn: 2, opponentWinIn: 1, want: Mistake},
		{name: "a loss hastened to two moves", lossIn: 3, opponentWinIn: 2, want: Mistake},
		{name: "a loss hastened to three moves", lossIn: 9, opponentWinIn: 3},
		{name: "a loss no quicker than it had to be", lossIn: 2, opponentWinIn: 2},
		{name: "a loss that the opponent's search has not found", lossIn: 2, kept: 0.1},
	}
	for _, test := range tests {
		best := engine.Result{WinIn: test.winIn, LossIn: test.lossIn}
		after := Assessment{Result: engine.Result{WinIn: test.opponentWinIn, LossIn: test.keepsWinIn}}
		if got := verdict(best, after, test.had, test.kept); got != test.want {
			t.Errorf("%s: got %q, want %q", test.name, got, test.want)
		}
	}
}
