package engine

import (
	"testing"

	"tictactoe/internal/gametest"
	"tictactoe/rules"
)

// threadAt returns a thread that is ready to search a game's position without limits.
func threadAt(t *testing.T, game rules.Game) *thread {
	searcher := &thread{table: newTable(1 << 16), budget: budget{ctx: t.Context(), limits: &Limits{}}}
	searcher.setUp(game.Variant(), game.Position())
	return searcher
}

func pointNamed(t *testing.T, name string) point { return pointOf(gametest.Square(t, name)) }

func TestAWinByFoursBeginsWithNoFoul(t *testing.T) {
	// H8 makes a four and two threes.
	const o, x = "e8 f8 g8 h6 h7 i7 j6", "d8"
	for set, want := range map[rules.RuleSet]bool{rules.Exact: true, rules.Renju: false} {
		_, first := threadAt(t, setUpGame(t, set, o, x, rules.O)).winByFours(noPoint, mostFours)
		beginsOnH8 := first == pointNamed(t, "h8")
		if beginsOnH8 != want {
			t.Errorf("%v: begins on %v", set, first.square())
		}
	}
}

// Two positions can have the same key.
func TestARememberedMoveOntoAStoneIsIgnored(t *testing.T) {
	searcher := threadAt(t, gametest.Game(t, "15", middleGame))
	n := node{alpha: -infinity, beta: infinity, depth: onePly, principal: true}
	searcher.searchNode(&n, entry{move: pointNamed(t, "h8")})
	if n.remembered != noPoint {
		t.Errorf("tried %v", n.remembered.square())
	}
}

func TestAMoveThatHoldsComesBeforeOneThatLosesEvenBelowTheWindow(t *testing.T) {
	facingOpenThree := gametest.Game(t, "15", "h8 a1 i8 a15 j8")
	losing := newMove(pointNamed(t, "o1"), 0)
	holding := newMove(pointNamed(t, "k8"), 0)

	root := []move{losing, holding}
	threadAt(t, facingOpenThree).searchRoot(root, maxEval, maxEval+1, 2*onePly)
	if root[0] != holding {
		t.Errorf("%v comes first", root[0].point().square())
	}
}

func TestADeeperSearchReplacesAChoiceButNeverLosesAWin(t *testing.T) {
	const earlier, deeper point = 200, 201
	tests := []struct {
		name     string
		had, got score
		cutShort bool
		want     choice
	}{
		{"a lower score", 50, 20, false, choice{move: deeper, score: 20}},
		{"a score that was cut short", 50, 20, true, choice{move: deeper, score: 50}},
		{"a win that was cut short", 50, winAt(9), true, choice{move: deeper, score: winAt(9)}},
		{"a win that is pruned away", winAt(9), 20, false, choice{move: earlier, score: winAt(9)}},
		{"a slower win", winAt(9), winAt(11), false, choice{move: earlier, score: winAt(9)}},
		{"a quicker win", winAt(9), winAt(7), false, choice{move: deeper, score: winAt(7)}},
	}
	for _, test := range tests {
		c := choice{move: earlier, score: test.had}
		c.update(deeper, test.got, test.cutShort)
		if c != test.want {
			t.Errorf("%s: got %+v", test.name, c)
		}
	}
}
