package engine

import (
	"context"
	"reflect"
	"slices"
	"testing"

	"tictactoe/internal/gametest"
	"tictactoe/rules"
)

func analyse(ctx context.Context, e *Engine, game rules.Game, a Analysis) []Result {
	return e.Analyse(ctx, game.Variant(), game.Position(), a)
}

func TestAnalysisReportsDifferentLinesAtEachDepthUntilItIsStopped(t *testing.T) {
	const lines, lastDepth = 3, 9
	game := gametest.Game(t, "15", "h8 h7 j6")

	for _, threads := range []int{1, 2} {
		ctx, stop := context.WithCancel(t.Context())
		var reports [][]Result
		report := func(results []Result) {
			reports = append(reports, results)
			if len(reports) == lastDepth {
				stop()
			}
		}
		got := analyse(ctx, New(1<<20), game, Analysis{Limits: Limits{Threads: threads}, Lines: lines, Report: report})
		stop()

		if len(reports) != lastDepth || !reflect.DeepEqual(got, reports[lastDepth-1]) {
			t.Fatalf("got %+v after %d reports", got, len(reports))
		}
		for i, results := range reports {
			firstMoves := map[rules.Square]bool{}
			for _, r := range results {
				firstMoves[r.Move] = true
				gametest.Play(t, game, r.Line...)
			}

			bestFirst := slices.IsSortedFunc(results, func(a, b Result) int { return b.Score - a.Score })
			if len(firstMoves) != lines || !bestFirst || results[lines-1].Depth != i+1 {
				t.Errorf("report %d is %+v", i+1, results)
			}
		}
	}
}

func TestAnalysisEndsWhenEveryLineIsDecided(t *testing.T) {
	tests := []struct {
		name, moves  string
		wins, losses int
	}{
		{"two threes to be made in several ways", "h8 a1 i8 a15 j9 o1 j10 o15", 3, 0},
		{"a five", "h8 a1 i8 a15 j8 o1 k8 o15", 1, 0},
		{"an open four against", "h8 a1 i8 a15 j8 o1 k8", 0, 1},
	}
	for _, test := range tests {
		var wins, losses int
		for _, r := range analyse(t.Context(), New(1<<20), gametest.Game(t, "15", test.moves), Analysis{Lines: 3}) {
			wins += min(r.WinIn, 1)
			losses += min(r.LossIn, 1)
		}
		if wins != test.wins || losses != test.losses {
			t.Errorf("%s: %d lines win and %d lose", test.name, wins, losses)
		}
	}
}

func TestAnalysisOfTheNextPositionGainsByTheLast(t *testing.T) {
	if testing.Short() {
		t.Skip("it searches for long, on one thread")
	}

	deep := Analysis{Limits: Limits{Depth: 16}, Lines: 3}
	shallower := Analysis{Limits: Limits{Depth: 12}, Lines: 3}

	var warm, cold int
	for _, moves := range []string{"h8 h7 j6", "h8 i9", "h8 h9 k8", "d4 e6 f4", "h8 i7 j6 g7"} {
		game := gametest.Game(t, "15", moves)
		used := New(4 << 20)
		next := gametest.Play(t, game, analyse(t.Context(), used, game, deep)[0].Move)

		warm += analyse(t.Context(), used, next, shallower)[0].Nodes
		cold += analyse(t.Context(), New(4<<20), next, shallower)[0].Nodes
	}
	if warm > cold*3/4 {
		t.Errorf("it takes %d nodes, and %d from nothing", warm, cold)
	}
}

func TestAnEmptyBoardHasThreeLines(t *testing.T) {
	lines := analyse(t.Context(), New(1<<20), gametest.Game(t, "5", ""), Analysis{Limits: Limits{Depth: 3}, Lines: 3})
	if len(lines) != 3 {
		t.Errorf("got %+v", lines)
	}
}
