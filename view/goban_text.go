package view

import (
	"tictactoe/rules"
)

// crossings is indexed by a square's place among the rows, and then among the columns: first, inner or last.
var crossings = [3][3]rune{
	{'┌', '┬', '┐'},
	{'├', '┼', '┤'},
	{'└', '┴', '┘'},
}

// placeAmong returns an index of crossings.
func placeAmong(n, count int) int {
	switch n {
	case 1:
		return 0
	case count:
		return 2
	default:
		return 1
	}
}

// drawCrossing draws the lines of a goban that meet in a square.
func (p *boardPainter) drawCrossing(s rules.Square) {
	v := p.Game.Variant()
	area := p.grid.square(s)
	x, y := p.grid.middle(s)
	in := ink{fg: gridLine}

	if s.Column > 1 {
		p.fill(rect{x: area.x, y: y, w: x - area.x, h: 1}, '─', in)
	}
	if s.Column < v.Columns() {
		p.fill(rect{x: x, y: y, w: area.right() - x, h: 1}, '─', in)
	}
	if s.Row > 1 {
		p.fill(rect{x: x, y: area.y, w: 1, h: y - area.y}, '│', in)
	}
	if s.Row < v.Rows() {
		p.fill(rect{x: x, y: y, w: 1, h: area.bottom() - y}, '│', in)
	}

	crossing := crossings[placeAmong(s.Row, v.Rows())][placeAmong(s.Column, v.Columns())]
	if isStarPoint(v, s) {
		crossing = '╋'
	}
	p.put(x, y, crossing, in)
}

// drawSmallStone is for a square of one line, where a round glyph is more of a stone than blocks are.
func (p *boardPainter) drawSmallStone(s rules.Square, mark rules.Mark, e emphasis) {
	in := ink{fg: boardCross.of(mark)}
	if e == faded || e == ghostly {
		in.fg = fadedCross.of(mark)
	}

	x, y := p.grid.middle(s)
	p.put(x, y, '●', in)
	if e == latest {
		p.put(x-1, y, '(', in)
		p.put(x+1, y, ')', in)
	}
	if p.isThreat(s) {
		p.put(x-1, y, '!', ink{fg: boardCursor, bold: true})
	}
}

func (p *boardPainter) usesSmallStones() bool {
	return p.palette.goban && p.grid.h == 1 && !p.ascii && !p.Numbered
}
