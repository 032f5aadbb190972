package rules

// lineBoard is a board as O sees it, kept line by line in each direction, so that a window is quick to read.
type lineBoard [len(directions)][2 * MaxSide]window

// point is a square in little room. The zero value is on no board.
type point struct{ row, column int8 }

func pointOf(s Square) point { return point{row: int8(s.Row), column: int8(s.Column)} }

// step is [Square.step].
func (p point) step(d direction, steps int8) point {
	return point{row: p.row + int8(d.down)*steps, column: p.column + int8(d.right)*steps}
}

// place is on which line of a direction a point lies, and how far along it.
type place struct{ line, offset uint8 }

// places returns a point's place in each direction.
func (p point) places() [len(directions)]place {
	row := uint8(p.row - 1)
	column := uint8(p.column - 1)
	return [...]place{
		{line: row, offset: column},
		{line: column, offset: row},
		{line: MaxSide + column - row, offset: row},
		{line: column + row, offset: row},
	}
}

// fill copies a game's board into a new lineBoard.
func (b *lineBoard) fill(g *Game) {
	for s := range g.variant.Squares() {
		switch g.at(s) {
		case None:
			b.flip(pointOf(s), window{empty: moveBit})
		case O:
			b.flip(pointOf(s), window{own: moveBit})
		}
	}
}

// toggle puts an O on an empty point, or takes it off again.
func (b *lineBoard) toggle(p point) { b.flip(p, window{own: moveBit, empty: moveBit}) }

// flip changes the given bits of the window round a point, in all four lines.
func (b *lineBoard) flip(p point, change window) {
	for d, at := range p.places() {
		line := &b[d][at.line]
		line.own ^= change.own << at.offset
		line.empty ^= change.empty << at.offset
	}
}

// window returns the window round a place in one direction.
func (b *lineBoard) window(d int, at place) window {
	line := b[d][at.line]
	return window{own: line.own >> at.offset, empty: line.empty >> at.offset}
}
