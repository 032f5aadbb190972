package view

import (
	"math"

	"tictactoe/rules"
)

// drawStroke strikes a step of the winning line through. Small marks would be lost
// under a stroke, so there it runs beside them.
func (p *boardPainter) drawStroke(s stroke) {
	if p.usesSmallStones() {
		return // the other stones fade, and there is no room for more
	}
	if p.usesPieces() && p.grid.h > 1 {
		p.linkPieces(s)
		return
	}
	if p.usesPieces() {
		p.drawStrokeOnPiece(s.from, s.direction)
		p.drawStrokeOnPiece(s.to, s.direction)
		return
	}
	if !p.marksAreLarge() {
		p.drawStrokeBeside(s.from, s.direction)
		p.drawStrokeBeside(s.to, s.direction)
		return
	}

	in := ink{fg: boardCross.of(p.Game.At(s.from)), bold: true}
	p.strike(p.grid.square(s.from), p.grid.square(s.to), in)
	if !p.palette.flat {
		// These squares are filled, and the stroke passes behind them.
		p.drawSquare(s.from)
		p.drawSquare(s.to)
	}
}

// linkPieces joins two pieces like beads, in their own colour.
func (p *boardPainter) linkPieces(s stroke) {
	k, _ := p.pieceOn(s.from)
	from := p.grid.square(s.from)
	to := p.grid.square(s.to)
	fromX, fromY := p.grid.middle(s.from)
	toX, toY := p.grid.middle(s.to)

	switch s.direction {
	case across:
		edges := oneCell(from.right()-1, fromY).union(oneCell(to.x, toY))
		p.fill(edges, ' ', p.faceInk(k))
	case down:
		betweenFaces := oneCell(fromX, fromY+1).union(oneCell(toX, toY-1))
		p.fill(betweenFaces, ' ', p.faceInk(k))
	default:
		betweenFaces := oneCell(fromX, fromY).union(oneCell(toX, toY)).inset(1, 1)
		p.addShape(betweenFaces, segmentBetween(from, to).covers, k.color)
	}
}

// drawStrokeOnPiece draws on both sides of the letter of a piece of one line. Only a level
// stroke is worth the piece's shape, unless there is no colour to show the line.
func (p *boardPainter) drawStrokeOnPiece(s rules.Square, d direction) {
	hasOwnColumns := p.grid.sharedColumns() == 0
	anyDirection := p.palette.flat && hasOwnColumns
	if d != across && !anyDirection {
		return
	}

	k, _ := p.pieceOn(s)
	p.fill(p.grid.square(s), d.glyph, p.faceInk(k))
	p.drawFace(s)
}

// drawStrokeBeside draws on both sides of a small mark, where that helps.
func (p *boardPainter) drawStrokeBeside(s rules.Square, d direction) {
	const heightWithMiddleLine = 3

	area := p.grid.ownLines(s)
	// A stroke that is not level is only worth drawing without colour, and in columns of the square's own.
	anyDirection := p.palette.flat && p.grid.sharedColumns() == 0
	var reach int
	switch {
	case p.grid.lettered() && (d == across || anyDirection):
		reach = (area.w - 1) / 2 // up to the letter
	case p.grid.h == heightWithMiddleLine && d == across:
		area = area.line(1)
		reach = 1
	default:
		return
	}

	left := area.takeLeft(reach)
	area.takeLeft(area.w - reach)
	right := area

	in := p.inkOf(s, p.Game.At(s), winning)
	p.fill(left, d.glyph, in)
	p.fill(right, d.glyph, in)
}

// strike draws a stroke through the middles of two large squares, as one with their marks.
func (c *canvas) strike(from, to rect, in ink) {
	path := segmentBetween(from, to)
	area := from.union(to)
	for y := area.y; y < area.bottom(); y++ {
		for x := area.x; x < area.right(); x++ {
			struck := quartersInside(x, y, path.covers)
			if struck != 0 && c.contains(x, y) {
				both := struck | quartersOf(c.cellAt(x, y).glyph)
				c.put(x, y, both.glyph(), in)
			}
		}
	}
}

// segment runs from the point x, y for dx, dy.
type segment struct{ x, y, dx, dy float64 }

func segmentBetween(from, to rect) segment {
	x, y := from.midpoint()
	endX, endY := to.midpoint()
	return segment{x: x, y: y, dx: endX - x, dy: endY - y}
}

// covers reports whether a point lies on a stroke that is drawn along the segment.
func (s segment) covers(x, y float64) bool {
	const (
		overshoot = 0.4 // past each end, as a part of the length
		halfWidth = 0.6 // in columns
	)

	x -= s.x
	y -= s.y
	length := math.Hypot(s.dx, s.dy)
	along := (x*s.dx + y*s.dy) / (length * length)
	aside := math.Abs(x*s.dy-y*s.dx) / length
	return along > -overshoot && along < 1+overshoot && aside < halfWidth
}
