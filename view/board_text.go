package view

import (
	"iter"
	"strconv"

	"tictactoe/rules"
)

func (p *boardPainter) drawText() {
	if p.grid.hasGaps() && p.outlined {
		p.drawRules()
	}
	if p.usesPieces() || p.usesSmallStones() {
		p.drawGround()
		p.drawPieces()
	} else {
		for s := range p.squaresInView() {
			p.drawSquare(s)
		}
	}

	for _, s := range p.strokes() {
		p.drawStroke(s)
	}
	p.drawNotes()
	p.drawCursor()
}

func (p *boardPainter) squaresInView() iter.Seq[rules.Square] {
	return func(yield func(rules.Square) bool) {
		for s := range p.Game.Variant().Squares() {
			if p.grid.shows(s) && !yield(s) {
				return
			}
		}
	}
}

// drawRules draws the four lines of classic, where no colour parts its squares.
func (p *boardPainter) drawRules() {
	area := p.grid.area
	first := p.grid.square(rules.Square{Row: 1, Column: 1})
	second := p.grid.square(rules.Square{Row: 2, Column: 2})
	columns := []int{first.right(), second.right()}
	lines := []int{first.bottom(), second.bottom()}

	in := ink{fg: rule}
	for _, x := range columns {
		p.fill(area.column(x-area.x), '│', in)
	}
	for _, y := range lines {
		p.fill(area.line(y-area.y), '─', in)
		for _, x := range columns {
			p.put(x, y, '┼', in)
		}
	}
}

func (p *boardPainter) drawSquare(s rules.Square) {
	mark, emphasis := p.markOn(s)
	in := p.inkOf(s, mark, emphasis)
	p.drawTile(s, in)

	number, numbered := p.numbers[s]
	switch {
	case mark == rules.None:
		p.drawDot(s, in)
	case numbered:
		in.underline = p.palette.flat && mark == rules.X // a number does not say whose it is
		p.drawNumber(s, number, in)
	case p.grid.lettered():
		x, y := p.grid.middle(s)
		p.write(x, y, mark.String(), in)
	default:
		p.art(p.grid.square(s), mark, p.markPercent(s), in)
	}

	if !p.grid.lettered() {
		p.drawSigns(s, emphasis, in)
	}
}

// drawTile fills a square. The cells that it shares get half blocks.
func (p *boardPainter) drawTile(s rules.Square, in ink) {
	area := p.grid.square(s)
	in.underline = false
	if p.grid.sharesCorners() {
		p.fill(area, ' ', in)
		return
	}

	p.fill(area.inset(p.grid.sharedColumns(), p.grid.sharedLines), ' ', in)
	if p.outlined || !p.encloses(p.grid.ownLines(s)) {
		return
	}

	if p.grid.sharedColumns() > 0 {
		p.cellAt(area.x, area.y).setSecondHalf(leftHalf, in.bg)
		p.cellAt(area.right()-1, area.y).setFirstHalf(leftHalf, in.bg)
	}
	if p.grid.sharedLines > 0 {
		for x := area.x; x < area.right(); x++ {
			p.cellAt(x, area.y).setSecondHalf(upperHalf, in.bg)
			if p.contains(x, area.bottom()-1) {
				p.cellAt(x, area.bottom()-1).setFirstHalf(upperHalf, in.bg)
			}
		}
	}
}

// drawDot shows where an empty square is, unless gaps or a chequer do that well enough.
func (p *boardPainter) drawDot(s rules.Square, in ink) {
	if p.grid.hasGaps() {
		return
	}

	weakChequer := p.outlined || p.grid.h == 1 || !p.chequered()
	if weakChequer || p.palette.colors[paleSquare] == p.palette.colors[darkSquare] {
		x, y := p.grid.middle(s)
		p.put(x, y, '·', in)
	}
}

// drawNumber draws as many of a number's last digits as fit a square.
func (p *boardPainter) drawNumber(s rules.Square, number int, in ink) {
	digits := strconv.Itoa(number)
	if len(digits) > p.grid.w {
		digits = digits[len(digits)-p.grid.w:]
	}
	x, y := p.grid.middle(s)
	p.write(x-len(digits)/2, y, digits, in)
}

// drawSigns marks the last move and a threat in the outer columns of a square.
func (p *boardPainter) drawSigns(s rules.Square, e emphasis, in ink) {
	area := p.grid.square(s)
	_, y := p.grid.middle(s)
	if e == latest && p.bracketsLastMove() {
		p.put(area.x, y, '(', in)
		p.put(area.right()-1, y, ')', in)
	}
	if p.isThreat(s) {
		p.put(area.x, y, '!', in)
	}
}

func (p *boardPainter) drawNotes() {
	for _, note := range p.Notes {
		if !p.grid.shows(note.Square) || p.Game.At(note.Square) != rules.None {
			continue
		}
		if _, isPiece := p.notePiece(note.Square); isPiece && p.usesPieces() {
			continue
		}

		in := p.noteInk(note)
		if !note.Quiet || p.pictures {
			p.drawTile(note.Square, in)
		}
		x, y := p.grid.middle(note.Square)
		p.write(x-width(note.Text)/2, y, note.Text, in)
	}
}
