package phrase

import (
	"testing"

	"tictactoe/internal/coach"
	"tictactoe/internal/engine"
	"tictactoe/internal/gametest"
	"tictactoe/rules"
)

func TestHowAPositionStands(t *testing.T) {
	xToMove := gametest.Game(t, "15", "h8")
	winning := coach.Assessment{Result: engine.Result{WinIn: 2}}
	losing := coach.Assessment{Result: engine.Result{LossIn: 3}}
	open := coach.Assessment{Chance: 0.27, Result: engine.Result{Score: 200}}

	expect(t, Chance(xToMove, winning), "X has a forced win in 2.")
	expect(t, Chance(xToMove, losing), "O has a forced win in 3.")
	expect(t, Chance(xToMove, open), "O's chances look like 27%.")
	expect(t, Chance(rules.New(classic), coach.Assessment{Chance: 0.5}), "The game is even.")
	expect(t, Chance(rules.New(classic), coach.Assessment{Chance: 1}), "O has a way to win.")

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
