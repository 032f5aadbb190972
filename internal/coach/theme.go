package coach

// Theme is the idea that solves a puzzle. Its values are stored, and given in flags and JSON.
type Theme string

// The ways to win.
const (
	MakeFive       Theme = "five"
	OpenFour       Theme = "open-four"
	TwoFours       Theme = "two-fours"
	FourAndThree   Theme = "four-and-three"
	TwoThrees      Theme = "two-threes"
	ChainOfFours   Theme = "chain-of-fours"
	ChainOfThreats Theme = "chain-of-threats"
	// QuietMove begins with a move that is neither a four nor an open three.
	QuietMove Theme = "quiet-move"
	// ForbiddenPoint turns on a square that Renju forbids O.
	ForbiddenPoint Theme = "forbidden-point"
	// Overline turns on a line of six, which does not win where exactly five are needed.
	Overline Theme = "overline"
	// Fork is two threats with one mark, at 3x3.
	Fork Theme = "fork"
)

// The ways to defend.
const (
	BlockFour  Theme = "block-four"
	BlockThree Theme = "block-three"
	// StopAttack breaks up a forced win that has no four or open three on the board yet.
	StopAttack Theme = "stop-attack"
)

// Themes lists the themes, the simplest first.
func Themes() []Theme {
	return []Theme{
		MakeFive, BlockFour, OpenFour, BlockThree, Fork, TwoFours, FourAndThree, TwoThrees,
		ChainOfFours, StopAttack, ChainOfThreats, QuietMove, Overline, ForbiddenPoint,
	}
}
