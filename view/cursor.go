package view

import (
	"tictactoe/rules"
)

// drawCursor draws in a square's outer cells, round its mark.
func (p *boardPainter) drawCursor() {
	if !p.grid.shows(p.Cursor) || !p.encloses(p.grid.ownLines(p.Cursor)) {
		return
	}

	switch {
	case p.grid.sharedLines > 0 && !p.outlined:
		p.drawCursorCorners()
	case p.grid.lettered():
		p.drawCursorBrackets()
	default:
		p.drawCursorFrame()
	}
}

// cursorInk keeps the square's background. On a filled square it keeps the mark's
// colour too, since its own might not show there.
func (p *boardPainter) cursorInk() ink {
	in := ink{fg: boardCursor, bg: p.squareColor(p.Cursor)}
	if !p.usesPieces() {
		area := p.grid.ownLines(p.Cursor)
		in = p.cellAt(area.x+p.grid.sharedColumns(), area.y).ink
	}

	if !in.isFilled() {
		in.fg = boardCursor
	}
	in.bold = true
	in.underline = false
	return in
}

// drawCursorCorners is for a square that shares its lines, whose corners no piece reaches.
func (p *boardPainter) drawCursorCorners() {
	area := p.grid.square(p.Cursor)
	in := ink{fg: boardCursor, bg: p.squareColor(p.Cursor), bold: true}

	p.put(area.x, area.y, '┏', in)
	p.put(area.right()-1, area.y, '┓', in)
	p.put(area.x, area.bottom()-1, '┗', in)
	p.put(area.right()-1, area.bottom()-1, '┛', in)
}

func (p *boardPainter) drawCursorBrackets() {
	area := p.grid.ownLines(p.Cursor)
	if p.grid.h == 1 {
		area = area.center(len("[X]"), 1)
	}

	in := p.cursorInk()
	p.put(area.x, area.y, '[', in)
	p.put(area.right()-1, area.y, ']', in)
}

// drawCursorFrame draws four corners, and on an empty square the sides between them.
func (p *boardPainter) drawCursorFrame() {
	area := p.grid.square(p.Cursor)
	in := p.cursorInk()
	top := area.line(0)
	bottom := area.lastLine()

	hasSides := area.h > 2
	if hasSides && p.Game.At(p.Cursor) == rules.None {
		p.fill(top, '━', in)
		p.fill(bottom, '━', in)
		p.fill(area.column(0), '┃', in)
		p.fill(area.lastColumn(), '┃', in)
	}

	arm := ""
	if p.grid.h > largeSquare {
		arm = "━"
	}
	p.flushLeft(top, "┏"+arm, in)
	p.flushRight(top, arm+"┓", in)
	p.flushLeft(bottom, "┗"+arm, in)
	p.flushRight(bottom, arm+"┛", in)
}
