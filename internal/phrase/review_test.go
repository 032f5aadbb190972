package phrase

import (
	"testing"

	"tictactoe/internal/coach"
	"tictactoe/internal/engine"
	"tictactoe/internal/gametest"
	"tictactoe/rules"
)

func TestAMistakeIsExplainedByWhatIsProved(t *testing.T) {
	var a coach.Assessment
	a.Move = gametest.Square(t, "b2")
	expectMistake := func(want string) {
		t.Helper()
		expect(t, Mistake(rules.New(standard), a, onFive), want)
	}

	a.ReplyMakes = engine.MakesOpenFour
	expectMistake("This seems to cost O much of its chances. B2 looks better.")

	a.OpponentWinIn = 4
	for reply, want := range map[engine.Threat]string{
		engine.MakesThreePlus: "This gave X a forced win in 4.",
		engine.MakesTwoThrees: "This let X make two open threes at once.",
		engine.MakesFour:      "This gave X a forced win in 4.",
		engine.MakesFourPlus:  "This gave X a forced win in 4.",
		engine.MakesFourThree: "This let X make a four and an open three at once.",
		engine.MakesOpenFour:  "This let X make two ways to five.",
		engine.MakesFive:      "This let X make five.",
	} {
		a.ReplyMakes = reply
		expectMistake(want + " Better was B2.")
	}

	a.LossIn = 5
	expectMistake("The game was already lost, but B2 holds out longer.")

	a.LossIn = 0
	a.WinIn = 2
	expectMistake("B2 would have forced a win in 2.")
	a.WinIn = 1
	expectMistake("B2 would have won at once.")
}

func TestHowAPositionStands(t *testing.T) {
	xToMove := gametest.Game(t, "15", "h8")
	winning := coach.Assessment{Result: engine.Result{WinIn: 2}}
	losing := coach.Assessment{Result: engine.Result{LossIn: 3}}
	open := coach.Assessment{Chance: 0.27, Result: engine.Result{Score: 200}}

	expect(t, Chance(xToMove, winning), "X has a forced win in 2.")
	expect(t, Chance(xToMove, losing), "O has a forced win in 3.")
	expect(t, Chance(xToMove, open), "O's chances look like 27%.")
	expect(t, Chance(rules.New(classic), open), "With best play it is a draw.")

	expect(t, Prospect(xToMove, winning), "X wins in 2")
	expect(t, Prospect(xToMove, losing), "O wins in 3")
	expect(t, Prospect(xToMove, open), "X 73%")
}

func TestAFourThatMayNotBeBlockedIsExplained(t *testing.T) {
	// O's block at H8 would make two threes.
	const trap = "f8 d4 g8 e5 h6 f6 h7 a9 c3 g7"
	lost := coach.Assessment{Result: engine.Result{LossIn: 1}}

	renju := gametest.GameUnder(t, "15", rules.Renju, trap)
	expect(t, Chance(renju, lost), "O may not block the four, since that square is forbidden.")
	expect(t, Chance(gametest.Game(t, "15", trap), lost), "X has a forced win in 1.")
}
