package coach

import (
	"context"
	"slices"
	"testing"

	"tictactoe/internal/gametest"
	"tictactoe/rules"
)

func firstMoves(lines []Assessment) []rules.Square {
	var moves []rules.Square
	for _, line := range lines {
		moves = append(moves, line.Move)
	}
	return moves
}

func TestClassicHasItsBestLinesSolved(t *testing.T) {
	for moves, want := range map[string]string{
		"b2":                      "a1 c1 a3",
		"a1 c1 b1 a2 c2 b2 a3 b3": "c3",
	} {
		lines, _ := NewPool(1).Analyse(t.Context(), new(Analyst), Inquiry{Position: gametest.Game(t, "3", moves)})
		if got := firstMoves(lines); !slices.Equal(got, gametest.Squares(t, want)) {
			t.Errorf("%s: got %v", moves, got)
		}
	}
}

func TestAnAnalysisDeepensUntilItIsStopped(t *testing.T) {
	for name, pool := range map[string]*Pool{"a server's": NewPool(1), "one's own": NewOwnPool(3)} {
		ctx, stop := context.WithCancel(t.Context())
		var depths []int
		report := func(lines []Assessment) {
			depths = append(depths, lines[0].Depth)
			if len(depths) == 3 {
				stop()
			}
		}

		lines, err := pool.Analyse(ctx, new(Analyst), Inquiry{Position: gametest.Game(t, "15", "h8 h7 j6"), Report: report})
		stop()
		deepens := slices.IsSorted(depths) && depths[0] < depths[2]
		if err != nil || len(lines) != AnalysedLines || !deepens || lines[0].Score < lines[2].Score {
			t.Errorf("%s: got the depths %v, and %+v, %v", name, depths, lines, err)
		}
	}
}

func TestAVisitorsAnalysisHoldsNoEngineBetweenItsSlices(t *testing.T) {
	pool := NewPool(1)
	idle := -1
	report := func([]Assessment) { idle = len(pool.queue.idle) }

	_, _ = pool.Analyse(t.Context(), new(Analyst), Inquiry{Position: gametest.Game(t, "15", "h8"), Nodes: 30_000, Report: report})
	if idle != 1 {
		t.Errorf("%d engines were free", idle)
	}
}

func TestAnAnalysisStopsByItselfOnceAWinIsProvedAndItsLineEndsInTheFive(t *testing.T) {
	skipIfShort(t)
	game := gametest.Game(t, "15", "h8 a1 i8 a15 j9 o1 j10 o15")
	lines, _ := NewOwnPool(2).Analyse(t.Context(), new(Analyst), Inquiry{Position: game})

	if end := playLine(game, lines[0].Line); lines[0].WinIn == 0 || end.Outcome().Winner() != rules.O {
		t.Errorf("got %+v", lines[0])
	}
}
