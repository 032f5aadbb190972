package engine

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"tictactoe/rules"
)

func gameOf(tb testing.TB, size string, set rules.RuleSet, moves string) rules.Game {
	tb.Helper()
	variant, _ := rules.ParseVariant(size)
	game := rules.New(variant.WithRules(set))
	for name := range strings.FieldsSeq(moves) {
		square, _ := rules.ParseSquare(name)
		game = mustPlay(tb, game, square)
	}
	return game
}

func mustPlay(tb testing.TB, game rules.Game, move rules.Square) rules.Game {
	tb.Helper()
	next, err := game.Play(move)
	if err != nil {
		tb.Fatalf("%v after %v: %v", move, game.Moves(), err)
	}
	return next
}

func search(tb testing.TB, game rules.Game, limits Limits) Result {
	return New(1<<18).Search(tb.Context(), game.Variant(), game.Position(), limits)
}

const middleGame = "h8 h7 j6 i7 h5 j7 g7 k7 l7 k5"

func TestTheBoardAgreesWithTheRulesAndUndoesExactly(t *testing.T) {
	random, played, fresh := rand.New(rand.NewPCG(1, 2)), new(thread), new(thread)
	for i := range 40 {
		variant, _ := rules.FiveInARow(5+random.IntN(5), 5+random.IntN(8))
		game, b := rules.New(variant.WithRules(rules.RuleSets()[i%4])), &played.board
		played.setUp(game.Variant(), game.Position())
		start := b.cells
		for !game.Over() {
			if fresh.setUp(game.Variant(), game.Position()); fresh.evaluator.evaluate(&fresh.board) != played.evaluator.evaluate(b) {
				t.Fatalf("%v %v: the order of the stones matters", variant, game.Moves())
			}
			var quiet, legal []rules.Game
			for square := range variant.Squares() {
				next, err := game.Play(square)
				if wins := next.Outcome().Winner() != rules.None; game.At(square) != rules.None {
					continue
				} else if p := pointOf(square); wins != (b.threat(p, b.turn) == MakesFive) || (err != nil) != b.barred(p) {
					t.Fatalf("%v %v %v: wrong about %v", variant, game.Variant().Rules(), game.Moves(), square)
				} else if err == nil && !wins {
					quiet = append(quiet, next)
				} else if err == nil {
					legal = append(legal, next)
				}
			}
			// Fives are put off, so that crowded boards with long lines arise.
			if game = append(quiet, legal...)[random.IntN(max(len(quiet), 1))]; !game.Over() {
				b.play(pointOf(game.Last()))
			}
		}
		for b.ply > 0 {
			b.undo()
		}
		if b.cells != start {
			t.Fatalf("%v %v: undo left something behind", variant, game.Moves())
		}
	}
}

func TestTheRuleSetChangesTheMove(t *testing.T) {
	const six, enclosed, foul = "a8 a1 b8 a3 c8 o5 e8 o7 f8 o1", "c8 b8 d8 h8 e8 a1 f8 a3", "f8 a1 g8 a3 h6 o1 h7 o3"
	for _, test := range []struct {
		set           rules.RuleSet
		moves, square string
		want          bool
	}{
		{rules.Freestyle, six, "D8", true}, {rules.Exact, six, "D8", false}, {rules.Renju, six, "D8", false},
		{rules.Exact, enclosed, "G8", true}, {rules.Caro, enclosed, "G8", false}, {rules.Renju, foul, "H8", false},
	} {
		if got := search(t, gameOf(t, "15", test.set, test.moves), Limits{Nodes: 2000}); (got.Move.String() == test.square) != test.want {
			t.Errorf("%+v: got %+v", test, got)
		}
	}
}

// wins tries every move of both sides, by package rules alone.
func wins(game rules.Game, moves int) bool {
	return slices.ContainsFunc(slices.Collect(game.Variant().Squares()), func(move rules.Square) bool {
		next, err := game.Play(move)
		return err == nil && loses(next, moves-1)
	})
}

func loses(game rules.Game, moves int) bool {
	if game.Over() || moves == 0 {
		return game.Outcome().Winner() != rules.None
	}
	for move := range game.Variant().Squares() {
		if next, err := game.Play(move); err == nil && (next.Over() || !wins(next, 1) && (moves == 1 || !wins(next, moves))) {
			return false
		}
	}
	return true
}

func TestAnnouncedWinsAreRealAndShortOnesAreNotMissed(t *testing.T) {
	random, confirmed, survey := rand.New(rand.NewPCG(3, 4)), [4]int{}, new(Survey)
	for i := range map[bool]int{false: 32, true: 4}[testing.Short()] {
		for game := gameOf(t, "8", rules.RuleSets()[i%4], ""); !game.Over(); {
			result := search(t, game, Limits{Nodes: 600})
			next := mustPlay(t, game, result.Move)
			if win := result.WinIn; win > 0 && win < len(confirmed) {
				if confirmed[win]++; !loses(next, win-1) {
					t.Fatalf("%v %v: %v does not win in %d", game.Variant().Rules(), game.Moves(), result.Move, win)
				}
			} else if win == 0 && wins(game, 2) {
				t.Fatalf("%v %v: a win in 2 was missed", game.Variant().Rules(), game.Moves())
			}
			// Moves that only look good, in quiet positions, make for longer wins.
			if survey.Look(game.Variant(), game.Position()); result.WinIn == 0 && survey.Defences() == nil && !next.Over() {
				for stray, looks := range survey.Moves(0, Across|Down|Falling|Rising) {
					if looks > -3 && random.IntN(6) == 0 {
						next = mustPlay(t, game, stray)
					}
				}
			}
			game = next
		}
	}
	if confirmed[3] < 8 && !testing.Short() {
		t.Errorf("too few wins were announced; by length: %v", confirmed)
	}
}

// One ply of the main search is far too few for these.
func TestALongWinByFoursIsSeenPastTheHorizon(t *testing.T) {
	for _, moves := range []string{
		"e4 d4 d5 c6 e5 c5 e6 e3 f5 c3 c4 d3 f3 g1",
		"e4 d5 e5 e6 f4 c4 b3 d6 f5 f6 g6 d3 d4 c6 b6 c5 c3",
		"f4 g3 f5 f3 e3 g4 g5 h5 e2 h6 e4 e5 d3 g6 f6 f7 e7 d9",
		"e5 g7 e6 e7 d5 f7 d7 f5 d6 f6 f4 g5 e4 g3 c6 g4 g6 h7 i7 i3",
	} {
		game := gameOf(t, "9", rules.Freestyle, moves)
		result, attacker := search(t, game, Limits{Depth: 1}), game.Turn()
		for n := 0; n < 2*result.WinIn-1 && !game.Over(); n++ {
			game = mustPlay(t, game, search(t, game, Limits{Nodes: 5000}).Move)
		}
		if game.Outcome().Winner() != attacker {
			t.Errorf("%s: got %+v, want a win by fours", moves, result)
		}
	}
}

func TestASearchKeepsToItsNodesAndReportsEachDepth(t *testing.T) {
	game, depths := gameOf(t, "15", rules.Freestyle, "h8 h7"), 0
	result := search(t, game, Limits{Nodes: 10_000, Progress: func(r Result) {
		if depths++; r.Depth != depths || r.Line[0] != r.Move {
			t.Errorf("report %d: %+v", depths, r)
		}
	}})
	if result.Nodes < 5000 || result.Nodes > 10_000+2*checkEvery || depths < 3 {
		t.Errorf("got %+v after %d reports", result, depths)
	}
}

func TestTwoThreadsBothSearchAndACancelledSearchStillMoves(t *testing.T) {
	game := gameOf(t, "15", rules.Freestyle, middleGame)
	mustPlay(t, game, search(t, game, Limits{Nodes: 5000, Threads: 2}).Move)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	result := New(0).Search(ctx, game.Variant(), game.Position(), Limits{Threads: 2})
	if mustPlay(t, game, result.Move); result.Nodes > 4*checkEvery {
		t.Errorf("searched %d nodes", result.Nodes)
	}
}

func TestTheBudgetStopsAtItsTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := budget{ctx: t.Context(), limits: &Limits{Time: 3 * time.Second}, started: time.Now()}
		for _, want := range []bool{false, true} {
			time.Sleep(2 * time.Second)
			for range checkEvery {
				b.count()
			}
			if b.stopped != want {
				t.Errorf("stopped is %v after %v", b.stopped, time.Since(b.started))
			}
		}
	})
}

func TestTheTableCountsAWinFromWhereItIsFound(t *testing.T) {
	table, key := newTable(1<<10), mix(1)
	table.store(key, 4, entry{score: winAt(9), bound: exactly, depth: onePly})
	if got := table.probe(key, 2).score; got != winAt(7) {
		t.Errorf("got %d, want %d", got, winAt(7))
	}
	if got := table.probe(key^1<<40, 2); got != (entry{}) {
		t.Errorf("another position of that bucket got %+v", got)
	}
}

func TestAnEntrySettlesOnlyWhatItProves(t *testing.T) {
	const deep, shallow = 2 * onePly, onePly
	for e, want := range map[entry]bool{
		{score: 50, bound: atLeast, depth: deep}:          true,
		{score: 50, bound: atLeast, depth: shallow}:       false,
		{score: 50, bound: atMost, depth: deep}:           false,
		{score: -50, bound: atMost, depth: deep}:          true,
		{score: -50, bound: atLeast, depth: deep}:         false,
		{score: winAt(9), bound: atLeast, depth: shallow}: true,
	} {
		if e.settles(2*onePly, 0, 1) != want {
			t.Errorf("%+v: want %v", e, want)
		}
	}
}

func BenchmarkSearch(b *testing.B) {
	e, game, nodes := New(4<<20), gameOf(b, "15", rules.Freestyle, middleGame), 0
	for b.Loop() {
		e.Forget()
		nodes += e.Search(b.Context(), game.Variant(), game.Position(), Limits{Nodes: 150_000}).Nodes
	}
	b.ReportMetric(float64(nodes)/b.Elapsed().Seconds(), "nodes/s")
}

func TestLateInRenjuOAvoidsMakingASquareAnOverline(t *testing.T) {
	game, b := gameOf(t, "9", rules.Renju, "a1 a9 b1 c9 e1 e9 f1 g9"), new(board)
	b.setUp(game.Variant(), game.Position(), nil)
	for column, want := range map[int]bool{3: true, 8: false} {
		if b.spoilsSquare(pointOf(rules.Square{Row: 1, Column: column})) != want {
			t.Errorf("column %d: want %v", column, want)
		}
	}
}
