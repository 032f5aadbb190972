package view

import "tictactoe/rules"

// placePictures leaves only the board's colour to the text.
func (p *boardPainter) placePictures() {
	if p.palette.goban {
		p.placeGoban()
	}
	for s := range p.squaresInView() {
		p.placeSquare(s)
	}

	if !p.Numbered {
		for _, s := range p.strokes() {
			p.placeStroke(s)
		}
	}
	if p.grid.shows(p.Cursor) {
		p.place(p.grid.square(p.Cursor), Sprite{Shape: CursorShape}, boardCursor)
	}
}

func (p *boardPainter) placeSquare(s rules.Square) {
	if !p.palette.goban {
		p.placeBackground(s)
	}

	mark, e := p.markOn(s)
	_, numbered := p.numbers[s]
	switch {
	case mark == rules.None:
	case p.palette.goban:
		p.placeStone(s, mark, e)
	case numbered:
		p.placeNumberedMark(s, mark, e)
	default:
		p.placeMark(s, mark, e)
	}
	p.placeNotes(s)
}

// placeBackground makes a square that stands apart a picture too.
func (p *boardPainter) placeBackground(s rules.Square) {
	if p.grid.hasGaps() {
		p.place(p.grid.square(s), Sprite{Shape: SquareShape}, paleSquare)
		return
	}
	p.drawTile(s, ink{fg: gridLine, bg: paleSquare})
	p.place(p.grid.square(s), Sprite{Shape: GridShape}, gridLine)
}

// placeNumberedMark writes O's number on a disc and X's on a tile, so that they differ in more than colour.
func (p *boardPainter) placeNumberedMark(s rules.Square, mark rules.Mark, e emphasis) {
	backing := Sprite{Shape: TileShape}
	if mark == rules.O {
		backing = Sprite{Shape: DiscShape, Size: fullSize}
	}

	backingColor := crossTile.of(mark)
	face := boardCross.of(mark)
	if e == latest || e == winning {
		backingColor = face
		face = onFill
	}

	area := p.grid.square(s)
	p.place(area, backing, backingColor)
	p.placeNumber(area, p.numbers[s], face)
}

// placeMark places a square's mark, on a tile if it is to stand out.
func (p *boardPainter) placeMark(s rules.Square, mark rules.Mark, e emphasis) {
	area := p.grid.square(s)
	markColor := boardCross.of(mark)
	winsWithoutBand := e == winning && p.grid.hasGaps()
	switch {
	case e == faded || e == ghostly:
		markColor = fadedCross.of(mark)
	case e == latest && !p.grid.large():
		p.place(area, Sprite{Shape: TileShape}, markColor)
		markColor = onFill
	case e == latest || winsWithoutBand || p.isThreat(s):
		p.place(area, Sprite{Shape: TileShape}, crossTile.of(mark))
	}
	p.place(area, Sprite{Shape: shapeOf(mark), Size: p.markPercent(s)}, markColor)
}

// placeStroke places a step of the winning line, on a band where the squares touch. On a goban it links stones.
func (p *boardPainter) placeStroke(s stroke) {
	area := p.grid.square(s.from).union(p.grid.square(s.to))
	mark := p.Game.At(s.from)
	rises := s.direction == rising

	if p.palette.goban {
		p.place(area, Sprite{Shape: StrokeShape, Rising: rises}, boardCursor)
		return
	}
	if !p.grid.hasGaps() {
		p.place(area, Sprite{Shape: BandShape, Rising: rises}, crossTile.of(mark))
	}
	p.place(area, Sprite{Shape: StrokeShape, Rising: rises}, boardCross.of(mark))
}

// place places a sprite that is measured by the board's squares.
func (p *boardPainter) place(area rect, sprite Sprite, r role) {
	sprite.SquareColumns = p.grid.w
	sprite.SquareLines = p.grid.h
	sprite.Inset = p.grid.sharedColumns() > 0
	p.picture(area, sprite, r)
}
