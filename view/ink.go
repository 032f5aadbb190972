package view

import "tictactoe/rules"

// role is what a colour is for. A palette gives each role its colour.
type role uint8

const (
	unchanged role = iota // as a background: keep the one that is there

	page    // behind everything
	surface // cards, lists and dialogs
	raised  // buttons
	lit     // whatever the pointer is on

	rule  // lines, and what is out of reach
	muted // labels and key help
	text
	accent // focus, and the main button
	warning
	crosses
	noughts
	crossCard // behind the player to move
	noughtCard

	paleSquare
	darkSquare
	gridLine
	boardCross
	boardNought
	crossTile // behind a mark
	noughtTile
	fadedCross // beside a winning line, and under the pointer
	fadedNought
	boardCursor // unlike either side's, so that it never makes a mark look like the other's
	onFill      // a mark on a square of its own colour
	crossPiece  // a piece at rest, in text. On a pale board the marks' own colours would be heavy
	noughtPiece
	onPiece

	roles // how many there are
)

// of returns a role of X's, or its twin for O, which always follows it.
func (r role) of(mark rules.Mark) role {
	if mark == rules.O {
		return r + 1
	}
	return r
}

// ink is how a cell is drawn. What must stand out as a solid block is
// reversed, which needs no colour.
type ink struct {
	fg, bg                   role
	bold, reverse, underline bool
}

// markInk is for words about a side. Those about neither are in the colour of text.
func markInk(mark rules.Mark) ink {
	if mark == rules.None {
		return ink{fg: text, bold: true}
	}
	return ink{fg: crosses.of(mark), bold: true}
}

// showsOnBlank reports whether more than the background shows on a space.
func (i ink) showsOnBlank() bool { return i.reverse || i.underline }

// sameWhenBlank reports whether a space looks the same in both inks.
func (i ink) sameWhenBlank(other ink) bool {
	return i.bg == other.bg && !i.showsOnBlank() && !other.showsOnBlank()
}

// attributeSets is how many ways there are to combine bold, reverse and underline.
const attributeSets = 8

// attributes returns a number below attributeSets, with a bit for each attribute.
func (i ink) attributes() int {
	bits := 0
	if i.bold {
		bits |= 1
	}
	if i.reverse {
		bits |= 2
	}
	if i.underline {
		bits |= 4
	}
	return bits
}
