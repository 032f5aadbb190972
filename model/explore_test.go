package model

import (
	"testing"
	"testing/synctest"
)

// exploring launches a model on wonGame before its last move, where X wins at a2.
func exploring(t *testing.T) *runner {
	r := reviewing(t)
	r.typeKeys("he")
	r.expect("Exploring 3x3")
	return r
}

func TestExploringClassicListsMovesByRowAndColumn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		exploring(t).expect("1  2,1 ")
	})
}

func TestSettingUpPassesOverAMarkThatWouldCompleteALine(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := exploring(t)
		r.typeKeys("z")
		r.play("a2 a2") // to O, and then past X to empty
		r.typeKeys("z")

		r.play("a2")
		r.expect("X wins", "The game would end here.")
	})
}

func TestUndoTakesBackChangesAndThenTheGamesOwnMoves(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := exploring(t)
		r.typeKeys("z" + tab + "z")
		r.expect("O to move")

		r.typeKeys("u")
		r.expect("X to move")
		r.typeKeys("u")
		r.expect("O to move")
	})
}
