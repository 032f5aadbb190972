package view

import (
	"strconv"

	"tictactoe/rules"
)

// piece is a mark or a note as a disc with a letter on it. Where a square is too small for
// a drawn X or O, pieces are what keeps a row of marks from running together.
type piece struct {
	// color is the disc's, and face that of what is written on it.
	color, face role
	text        string
	// percent is its size, which grows as it lands.
	percent int
	// hollow makes it a ring, which tells O from X where there is no colour.
	hollow bool
}

// usesPieces is false where marks are large drawings, and where there are no blocks to draw with.
func (p *boardPainter) usesPieces() bool {
	switch {
	case p.pictures || p.ascii:
		return false
	case p.Numbered:
		return p.pieceHoldsNumber()
	case p.palette.goban:
		return p.grid.h > 1
	case p.palette.colorless():
		return p.grid.lettered()
	default:
		return p.grid.lettered() || (!p.grid.large() && !p.grid.hasGaps())
	}
}

// pieceHoldsNumber reports whether a piece has three columns in which to write.
func (p *boardPainter) pieceHoldsNumber() bool {
	hasMiddleLine := p.grid.square(p.grid.first).h%2 == 1
	return p.grid.h > 1 && hasMiddleLine && !p.palette.colorless()
}

// pieceOn returns false for a square that has nothing on it, or only a letter.
func (p *boardPainter) pieceOn(s rules.Square) (piece, bool) {
	if !p.grid.shows(s) {
		return piece{}, false
	}

	mark, e := p.markOn(s)
	if mark == rules.None {
		return p.notePiece(s)
	}
	if p.isBareLetter(mark, e) {
		return piece{}, false
	}

	k := piece{color: crossPiece.of(mark), face: onPiece, text: p.textOn(s, mark, e), percent: p.markPercent(s)}
	switch {
	case e == latest, e == winning:
		k.color = boardCross.of(mark)
		k.face = onFill
	case p.usesPaleTiles():
		k.color = crossTile.of(mark)
		k.face = boardCross.of(mark)
	}
	k.hollow = p.isHollow(mark, e)
	if p.palette.goban {
		k.face = boardCross.of(mark.Opponent())
	}
	if e == faded || e == ghostly {
		k.color = fadedCross.of(mark)
	}
	return k, true
}

// usesPaleTiles is for the smallest pieces on a pale board, where the letter is most of a piece
// and takes the colour. The last move then stands out by its fill, and needs no arrows.
func (p *boardPainter) usesPaleTiles() bool { return p.palette.pale && p.grid.h == 1 }

// isBareLetter is for want of colours: a flat palette cannot fade a disc, and one line has no room for a ring.
func (p *boardPainter) isBareLetter(mark rules.Mark, e emphasis) bool {
	if p.palette.flat && (e == faded || e == ghostly) {
		return true
	}
	return p.isHollow(mark, e) && p.grid.h == 1
}

func (p *boardPainter) isHollow(mark rules.Mark, e emphasis) bool {
	return p.palette.colorless() && mark == rules.O && e != winning
}

// textOn returns a mark's number or letter, with the sign of the last move or of a threat.
func (p *boardPainter) textOn(s rules.Square, mark rules.Mark, e emphasis) string {
	if number, numbered := p.numbers[s]; numbered {
		return strconv.Itoa(number)
	}

	letter := mark.String()
	switch {
	case p.palette.goban && e == latest:
		return "●"
	case p.palette.goban && p.isThreat(s):
		return "!"
	case p.palette.goban:
		return ""
	case p.isThreat(s):
		return "!" + letter
	case e == latest && p.Landing == 0 && p.usesPaleTiles():
		return " " + letter + " "
	case e == latest && p.Landing == 0:
		return "▸" + letter + "◂"
	}
	return letter
}

func (p *boardPainter) notePiece(s rules.Square) (piece, bool) {
	note, noted := p.noteOn(s)
	tooLong := p.grid.h == 1 && width(note.Text) > 1
	if !noted || note.Quiet || tooLong {
		return piece{}, false
	}

	if note.Mark == rules.None {
		return piece{color: accent, face: page, text: note.Text, percent: fullSize}, true
	}
	ghost := piece{color: crossTile.of(note.Mark), face: boardCross.of(note.Mark), text: note.Text, percent: fullSize}
	if p.palette.goban {
		ghost.color = fadedCross.of(note.Mark)
		ghost.face = boardCross.of(note.Mark.Opponent())
	}
	return ghost, !p.palette.flat
}
