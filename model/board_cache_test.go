package model

import (
	"testing"

	"tictactoe/internal/gametest"
	"tictactoe/rules"
)

func TestABoardsSignsAreWorkedOutOnceForAPosition(t *testing.T) {
	// O has two threes on H8, and X has an open three.
	const moves = "f8 b2 g8 c2 h6 d2 h7 o15"
	game := gametest.GameUnder(t, "15", rules.Renju, moves)
	same := gametest.GameUnder(t, "15", rules.Renju, moves)

	if &forbiddenIn(game)[0] != &forbiddenIn(same)[0] {
		t.Error("the forbidden squares were worked out again")
	}
	if &threatsIn(game)[0] != &threatsIn(same)[0] {
		t.Error("the threats were worked out again")
	}

	earlier := game.Rewind(4)
	if forbiddenIn(earlier) != nil || threatsIn(earlier) != nil {
		t.Error("an earlier position has the signs of a later one")
	}
}
