package view

import "tictactoe/rules"

// The sizes of what a goban has, as percentages of a stone.
const (
	starPercent        = 19
	smallStarPercent   = 28 // on a square of one line
	lastRingPercent    = 52
	threatDotPercent   = 30
	emblemStonePercent = 78
)

// placeGoban lays the wood, which is the text's background, and draws the lines on it.
func (p *boardPainter) placeGoban() {
	p.clear(p.grid.area, paleSquare)

	star := Sprite{Shape: DiscShape, Size: starPercent}
	if p.grid.h == 1 {
		star.Size = smallStarPercent
	}

	for s := range p.squaresInView() {
		p.placeCrossing(s)
		if isStarPoint(p.Game.Variant(), s) && !p.noted(s) {
			p.place(p.grid.square(s), star, gridLine)
		}
	}
}

// placeCrossing draws a line towards each neighbour, and on through the gap if there is one.
func (p *boardPainter) placeCrossing(s rules.Square) {
	v := p.Game.Variant()
	area := p.grid.square(s)

	var sides Sides
	if s.Column > 1 {
		sides |= LeftSide
	}
	if s.Column < v.Columns() {
		sides |= RightSide
	}
	if s.Row > 1 {
		sides |= TopSide
	}
	if s.Row < v.Rows() {
		sides |= BottomSide
	}
	p.place(area, Sprite{Shape: LinesShape, Sides: sides}, gridLine)

	pitch := p.grid.pitch()
	if p.grid.hasGaps() && sides&RightSide != 0 {
		gap := rect{x: area.right(), y: area.y, w: pitch.w - area.w, h: area.h}
		p.place(gap, Sprite{Shape: LinesShape, Sides: LeftSide | RightSide}, gridLine)
	}
	if p.grid.hasGaps() && sides&BottomSide != 0 {
		gap := rect{x: area.x, y: area.bottom(), w: area.w, h: pitch.h - area.h}
		p.place(gap, Sprite{Shape: LinesShape, Sides: TopSide | BottomSide}, gridLine)
	}
}

// placeStone places a square's stone, with its number or its signs.
func (p *boardPainter) placeStone(s rules.Square, mark rules.Mark, e emphasis) {
	area := p.grid.square(s)
	face := boardCross.of(mark.Opponent())

	stone := p.stone(mark, p.markPercent(s))
	stone.Faint = e == faded || e == ghostly
	if e == faded {
		p.place(area, Sprite{Shape: DiscShape, Size: fullSize}, fadedCross.of(mark))
	}
	p.place(area, stone, boardCross.of(mark))

	if number, numbered := p.numbers[s]; numbered {
		p.placeNumber(area, number, face)
		if e == latest || e == winning {
			p.place(area, Sprite{Shape: RingShape, Size: fullSize}, boardCursor)
		}
		return
	}

	if e == latest && p.Landing == 0 && !p.noted(s) {
		p.place(area, Sprite{Shape: RingShape, Size: lastRingPercent}, face)
	}
	if p.isThreat(s) {
		p.place(area, Sprite{Shape: DotShape, Size: threatDotPercent}, boardCursor)
	}
}

func (c *canvas) stone(mark rules.Mark, percent int) Sprite {
	return Sprite{Shape: StoneShape, Size: percent, Shading: c.rgba(boardCross.of(mark.Opponent()))}
}

// stoneEmblem puts a card's stone on a piece of wood, since a black one would not show on the card.
func (c *canvas) stoneEmblem(area rect, mark rules.Mark) {
	c.pictureFilling(area, Sprite{Shape: DiscShape, Size: fullSize}, paleSquare)
	c.pictureFilling(area, c.stone(mark, emblemStonePercent), boardCross.of(mark))
}
