package engine

import "tictactoe/rules"

// side is one of the two players, as an index.
type side uint8

const (
	sideO side = iota
	sideX
	sides

	sideMask = sides - 1
)

func sideOf(mark rules.Mark) side {
	if mark == rules.X {
		return sideX
	}
	return sideO
}

func (s side) mark() rules.Mark {
	if s == sideX {
		return rules.X
	}
	return rules.O
}

func (s side) other() side { return (s ^ 1) & sideMask }

// stone returns stoneO or stoneX.
func (s side) stone() content { return stoneO + content(s) }
