package view

import "tictactoe/rules"

// drawGround draws the board as if it were empty.
func (p *boardPainter) drawGround() {
	for s := range p.squaresInView() {
		p.drawTile(s, p.inkOf(s, rules.None, plain))
	}

	for s := range p.squaresInView() {
		if p.palette.goban && !p.grid.hasGaps() {
			p.drawCrossing(s)
		} else {
			p.drawDot(s, p.inkOf(s, rules.None, plain))
		}
	}

	if p.grid.labelsInside {
		p.clear(p.grid.area.line(0), page)
	}
}

func (p *boardPainter) drawPieces() {
	for s := range p.squaresInView() {
		if k, ok := p.pieceOn(s); ok && p.usesPieces() {
			p.drawPiece(s, k)
		}
	}

	// These may write in a cell that is shared with a piece.
	for s := range p.squaresInView() {
		mark, e := p.markOn(s)
		switch {
		case mark == rules.None:
		case p.usesSmallStones():
			p.drawSmallStone(s, mark, e)
		case p.isBareLetter(mark, e):
			p.drawBareLetter(s, mark, e)
		case e == latest:
			p.drawFace(s)
		}
	}
}

func (p *boardPainter) drawBareLetter(s rules.Square, mark rules.Mark, e emphasis) {
	x, y := p.grid.middle(s)
	if e == faded || e == ghostly {
		p.write(x, y, mark.String(), ink{fg: fadedCross.of(mark)})
		return
	}

	text := p.textOn(s, mark, e)
	p.write(x-width(text)/2, y, text, ink{fg: boardCross.of(mark), bold: true})
}

// radiusOf is in columns. Pieces that share lines fill them to the middle, and larger ones leave a margin.
func (p *boardPainter) radiusOf(k piece) float64 {
	const margin = 0.2

	radius := float64(p.grid.h)
	if !p.grid.lettered() || p.grid.h > 2 {
		radius -= margin
	}
	return radius * float64(k.percent) / fullSize
}

// drawPiece draws over the squares, and after the pieces above it and on its left.
func (p *boardPainter) drawPiece(s rules.Square, k piece) {
	p.drawDisc(p.grid.square(s), p.radiusOf(k), k.color)
	p.partFromNeighbours(s, k)
	p.drawFace(s)
}

func (p *boardPainter) drawFace(s rules.Square) {
	k, _ := p.pieceOn(s)
	x, y := p.grid.middle(s)

	in := p.faceInk(k)
	if k.hollow {
		in.reverse = false
		in.bold = true
		p.write(x-1, y, "   ", in)
	}
	p.write(x-width(k.text)/2, y, k.text, in)
}

func (c *canvas) faceInk(k piece) ink {
	// Among 16 colours, bold would change the colour of the disc.
	return c.palette.filled(ink{fg: k.color, bg: page, bold: !c.palette.flat}, k.face)
}

// partFromNeighbours draws the cells that a piece shares with those above it and on its left.
// A cell has two colours: one for each piece, or if they are alike, theirs and a seam.
func (p *boardPainter) partFromNeighbours(s rules.Square, k piece) {
	area := p.grid.square(s)
	middleX, middleY := p.grid.middle(s)

	above, hasAbove := p.pieceOn(down.step(s, -1))
	if hasAbove && p.grid.sharedLines > 0 {
		reach := p.grid.h / 2
		shared := rect{x: middleX - reach, y: area.y, w: 2*reach + 1, h: 1}
		p.drawJoint(shared, above.color, k.color, upperHalf, '━')
	}

	if hasAbove && p.grid.sharedLines == 0 && p.grid.h > 1 {
		p.drawGapOnTop(area.line(0), k)
	}

	left, hasLeft := p.pieceOn(across.step(s, -1))
	if hasLeft && p.grid.sharedColumns() > 0 {
		p.drawJoint(oneCell(area.x, middleY), left.color, k.color, leftHalf, '┃')
	}
}

func (p *boardPainter) drawJoint(area rect, first, second role, half, seam rune) {
	if first != second {
		p.fill(area, half, ink{fg: first, bg: second})
		return
	}
	p.fill(area, seam, p.palette.filled(ink{fg: first, bg: page}, darkSquare))
}

// drawGapOnTop shaves the cells that a large piece fills to the top of its square.
func (p *boardPainter) drawGapOnTop(line rect, k piece) {
	for x := line.x; x < line.right(); x++ {
		full := p.contains(x, line.y) && p.cellAt(x, line.y).glyph == ' ' && p.cellAt(x, line.y).ink.bg == k.color
		if full {
			p.put(x, line.y, '▔', ink{fg: darkSquare})
		}
	}
}
