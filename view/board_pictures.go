package view

import "tictactoe/rules"

// placePictures leaves the squares' colour and whatever is lettered to the text.
func (p *boardPainter) placePictures() {
	for s := range p.Game.Variant().Squares() {
		if p.grid.shows(s) {
			p.placeSquare(s)
		}
	}
	if !p.Numbered {
		for _, s := range p.strokes() {
			p.placeStroke(s)
		}
	}
	p.drawNotes()
	if p.grid.shows(p.Cursor) {
		p.place(p.grid.square(p.Cursor), Sprite{Shape: CursorShape}, boardCursor)
	}
}

func (p *boardPainter) placeSquare(s rules.Square) {
	if _, numbered := p.numbers[s]; numbered {
		p.drawSquare(s)
	} else {
		p.placeBackground(s)
		p.placeMark(s)
	}

	if !p.grid.hasGaps() {
		p.place(p.grid.square(s), Sprite{Shape: GridShape}, gridLine)
	}
}

// placeBackground makes a square that stands apart a picture too, unless that would hide a note.
func (p *boardPainter) placeBackground(s rules.Square) {
	if p.grid.hasGaps() && !p.noted(s) {
		p.place(p.grid.square(s), Sprite{Shape: SquareShape}, paleSquare)
	} else {
		p.drawTile(s, ink{fg: gridLine, bg: paleSquare})
	}
}

// placeMark places a square's mark, on a tile if it is to stand out.
func (p *boardPainter) placeMark(s rules.Square) {
	mark, e := p.markOn(s)
	if mark == rules.None {
		return
	}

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

// placeStroke places a step of the winning line, on a band where the squares touch.
func (p *boardPainter) placeStroke(s stroke) {
	area := p.grid.square(s.from).union(p.grid.square(s.to))
	mark := p.Game.At(s.from)
	rises := s.direction == rising

	if !p.grid.hasGaps() {
		p.place(area, Sprite{Shape: BandShape, Rising: rises}, crossTile.of(mark))
	}
	p.place(area, Sprite{Shape: StrokeShape, Rising: rises}, boardCross.of(mark))
}

// place places a sprite that is measured by the board's squares.
func (p *boardPainter) place(area rect, sprite Sprite, r role) {
	sprite.SquareColumns, sprite.SquareLines = p.grid.w, p.grid.h
	sprite.Inset = p.grid.sharedColumns() > 0
	p.picture(area, sprite, r)
}
