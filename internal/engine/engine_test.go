package engine

import (
	"context"
	"math"
	"reflect"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"tictactoe/internal/gametest"
	"tictactoe/rules"
)

const middleGame = "h8 h7 j6 i7 h5 j7 g7 k7 l7 k5"

func search(tb testing.TB, game rules.Game, limits Limits) Result {
	return New(1<<18).Search(tb.Context(), game.Variant(), game.Position(), limits)
}

func TestTheRuleSetChangesTheMove(t *testing.T) {
	const (
		six       = "a8 a1 b8 a3 c8 o5 e8 o7 f8 o1"
		enclosed  = "c8 b8 d8 h8 e8 a1 f8 a3"
		twoThrees = "f8 a1 g8 a3 h6 o1 h7 o3"
	)
	tests := []struct {
		set           rules.RuleSet
		moves, square string
		played        bool
	}{
		{rules.Freestyle, six, "D8", true},
		{rules.Exact, six, "D8", false},
		{rules.Renju, six, "D8", false},
		{rules.Exact, enclosed, "G8", true},
		{rules.Caro, enclosed, "G8", false},
		{rules.Renju, twoThrees, "H8", false},
	}
	for _, test := range tests {
		got := search(t, gametest.GameUnder(t, "15", test.set, test.moves), Limits{Nodes: 2000})
		played := got.Move.String() == test.square
		if played != test.played {
			t.Errorf("%+v: got %+v", test, got)
		}
	}
}

func TestASearchKeepsToItsNodesAndReportsEachDepth(t *testing.T) {
	const nodes = 10_000
	reports := 0
	progress := func(r Result) {
		reports++
		if r.Depth != reports || r.Line[0] != r.Move {
			t.Errorf("report %d: %+v", reports, r)
		}
	}

	result := search(t, gametest.Game(t, "15", "h8 h7"), Limits{Nodes: nodes, Progress: progress})
	if result.Nodes < nodes || result.Nodes > nodes+2*checkEvery || reports < 3 {
		t.Errorf("got %+v after %d reports", result, reports)
	}
}

func TestExcludedMovesAreNotPlayed(t *testing.T) {
	// O has five to make on L8.
	game := gametest.Game(t, "15", "h8 g8 i8 a1 j8 a3 k8 a5")
	five := gametest.Square(t, "l8")
	got := search(t, game, Limits{Nodes: 500, Excluded: []rules.Square{five}})
	if got.Move == five {
		t.Errorf("got %+v", got)
	}
	gametest.Play(t, game, got.Move)

	everything := slices.Collect(game.Variant().Squares())
	got = search(t, game, Limits{Nodes: 500, Excluded: everything})
	if !reflect.DeepEqual(got, Result{}) {
		t.Errorf("with every move excluded, got %+v", got)
	}
}

func TestAnyEmptySquareIsPlayedIfNoBetterOneMayBe(t *testing.T) {
	empty := gametest.Game(t, "15", "")
	centre := empty.Variant().Center()
	if got := search(t, empty, Limits{Depth: 1}).Move; got != centre {
		t.Errorf("opened on %v", got)
	}

	got := search(t, empty, Limits{Depth: 1, Excluded: []rules.Square{centre}}).Move
	if got != gametest.Square(t, "a1") {
		t.Errorf("without the centre, opened on %v", got)
	}
}

func TestTheOnlyMoveIsNotPonderedOnAClock(t *testing.T) {
	facingFour := gametest.Game(t, "15", "h8 g8 i8 a1 j8 a3 k8")
	got := search(t, facingFour, Limits{Time: time.Hour, Depth: 8})
	if got.Move != gametest.Square(t, "l8") || got.Depth != 6 {
		t.Errorf("got %+v", got)
	}
}

func TestASearchRepeatsOnceTheEngineForgets(t *testing.T) {
	game := gametest.Game(t, "15", middleGame)
	engine := New(1 << 18)
	again := func() Result {
		return engine.Search(t.Context(), game.Variant(), game.Position(), Limits{Nodes: 3000})
	}

	first := again()
	if reflect.DeepEqual(again(), first) {
		t.Error("the second search learned nothing from the first")
	}
	engine.Forget()
	if got := again(); !reflect.DeepEqual(got, first) {
		t.Errorf("got %+v, want %+v", got, first)
	}
}

func TestTwoThreadsGiveALegalMove(t *testing.T) {
	game := gametest.Game(t, "15", middleGame)
	result := search(t, game, Limits{Nodes: 5000, Threads: 2})
	gametest.Play(t, game, result.Move)
}

func TestACancelledSearchStopsAtOnceAndStillMoves(t *testing.T) {
	game := gametest.Game(t, "15", middleGame)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()

	result := New(0).Search(ctx, game.Variant(), game.Position(), Limits{Threads: 2})
	gametest.Play(t, game, result.Move)
	if result.Nodes < 2*checkEvery || result.Nodes > 4*checkEvery {
		t.Errorf("searched %d nodes, want each thread to stop at its first look", result.Nodes)
	}
}

func TestAHelperOverrulesTheFirstThreadOnlyIfItKnowsMore(t *testing.T) {
	var (
		shallow  = Result{Score: 90, Depth: 4}
		deep     = Result{Score: 10, Depth: 5}
		slowWin  = Result{Score: int(winAt(9)), WinIn: 5, Depth: 3}
		quickWin = Result{Score: int(winAt(7)), WinIn: 4, Depth: 2}
	)
	tests := []struct{ first, helper, want Result }{
		{shallow, deep, deep},
		{deep, shallow, deep},
		{deep, slowWin, slowWin},
		{slowWin, deep, slowWin},
		{slowWin, quickWin, quickWin},
		{quickWin, slowWin, quickWin},
	}
	for _, test := range tests {
		test.first.Nodes = 1
		test.helper.Nodes = 2
		test.want.Nodes = 3
		got := combine([]Result{test.first, test.helper})
		if !reflect.DeepEqual(got, test.want) {
			t.Errorf("%+v and %+v: got %+v", test.first, test.helper, got)
		}
	}
}

func TestOnlyAProofGivesAChanceOfZeroOrOne(t *testing.T) {
	tests := []struct {
		result Result
		want   float64
	}{
		{Result{Score: 0}, 0.5},
		{Result{Score: 200}, math.E / (math.E + 1)},
		{Result{Score: 4000}, 0.99},
		{Result{Score: -4000}, 0.01},
		{Result{WinIn: 3}, 1},
		{Result{LossIn: 3}, 0},
	}
	for _, test := range tests {
		got := test.result.Chance()
		if math.Abs(got-test.want) > 1e-9 {
			t.Errorf("%+v: got %v, want %v", test.result, got, test.want)
		}
	}
}

func TestTheBudgetStopsAtItsTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := budget{ctx: t.Context(), limits: &Limits{Time: 3 * time.Second}, started: time.Now()}
		for _, want := range []bool{false, true} {
			time.Sleep(2 * time.Second)
			for range checkEvery {
				b.countNode()
			}
			if b.stopped != want {
				t.Errorf("stopped is %v after %v", b.stopped, time.Since(b.started))
			}
		}
	})
}

func BenchmarkSearch(b *testing.B) {
	engine := New(4 << 20)
	game := gametest.Game(b, "15", middleGame)
	nodes := 0
	for b.Loop() {
		engine.Forget()
		nodes += engine.Search(b.Context(), game.Variant(), game.Position(), Limits{Nodes: 150_000}).Nodes
	}
	b.ReportMetric(float64(nodes)/b.Elapsed().Seconds(), "nodes/s")
}
