package view

import "tictactoe/rules"

// The sizes of what a goban has, as percentages of a stone.
const (
	starPercent         = 19
	smallStarPercent    = 28 // on a square of one line
	lastRingPercent     = 46
	stoneDotPercent     = 30
	classicStonePercent = 84
	emblemStonePercent  = 78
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
	percent := p.stonePercent() * p.markPercent(s) / fullSize

	stone := p.stone(mark, percent)
	stone.Faint = e == faded || e == ghostly
	if e == faded {
		p.place(area, Sprite{Shape: DiscShape, Size: percent}, fadedCross.of(mark))
	}
	p.place(area, stone, boardCross.of(mark))

	number, numbered := p.numbers[s]
	if e == winning || (e == latest && numbered) {
		p.place(area, Sprite{Shape: RingShape, Size: percent}, boardCursor)
	}

	face := boardCross.of(mark.Opponent())
	if numbered {
		p.placeNumber(area, number, face)
	} else {
		p.placeStoneSigns(s, e, face)
	}
}

// placeStoneSigns gives the last move a dot, and a threat a red one. A stone that is both has a ring round the red.
func (p *boardPainter) placeStoneSigns(s rules.Square, e emphasis, face role) {
	if _, hasBadge := p.ghostOn(s); hasBadge {
		return
	}

	area := p.grid.square(s)
	dot := Sprite{Shape: DotShape, Size: stoneDotPercent * p.stonePercent() / fullSize}
	isLast := e == latest && p.Landing == 0

	switch {
	case isLast && p.isThreat(s):
		p.place(area, Sprite{Shape: RingShape, Size: lastRingPercent * p.stonePercent() / fullSize}, face)
		p.place(area, dot, boardCursor)
	case p.isThreat(s):
		p.place(area, dot, boardCursor)
	case isLast:
		p.place(area, dot, face)
	}
}

// stonePercent keeps classic's large stones clear of the board's edge.
func (p *boardPainter) stonePercent() int {
	if p.grid.hasGaps() {
		return classicStonePercent
	}
	return fullSize
}

func (c *canvas) stone(mark rules.Mark, percent int) Sprite {
	return Sprite{Shape: StoneShape, Size: percent, Shading: c.rgba(boardCross.of(mark.Opponent()))}
}

// stoneEmblem puts a card's stone on a piece of wood, since a black one would not show on the card.
func (c *canvas) stoneEmblem(area rect, mark rules.Mark) {
	c.pictureFilling(area, Sprite{Shape: DiscShape, Size: fullSize}, paleSquare)
	c.pictureFilling(area, c.stone(mark, emblemStonePercent), boardCross.of(mark))
}
