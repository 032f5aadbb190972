package engine

// restricted reports whether a side has forbidden moves.
func (b *board) restricted(s side) bool { return b.firstClass[s&1] != 0 }

// barred reports whether the side to move may not play an empty square.
func (b *board) barred(p point) bool {
	return b.cell(p, b.turn).class.trait().legality != allowed && b.isFoul(p)
}

// isFoul judges Renju's O on an empty square, as package rules does, but from the shapes.
func (b *board) isFoul(p point) bool {
	c := b.cell(p, sideO)
	if legality := c.class.trait().legality; legality != doubtful || b.ply+1 >= len(b.history) {
		return legality != allowed
	}
	b.place(p, sideO)
	threes := 0
	for d := range directions {
		if s := c.cross.shape(d); (s == openThree || s == wideOpenThree) && b.isRealThree(p, d) {
			threes++
		}
	}
	b.undo()
	return threes > 1
}

// isRealThree reports whether O's three through p can become a straight four by an allowed move.
func (b *board) isRealThree(p point, direction int) bool {
	behind, ahead := b.window(p, direction).run(sideO)
	for _, steps := range [...]int{behind, ahead} {
		q := p + point(steps)*directions[direction]
		if b.cell(q, sideO).cross.shape(direction) == openFour && b.threat(q, sideO) != MakesFive && !b.isFoul(q) {
			return true
		}
	}
	return false
}

// spoilsSquare reports whether O, late in a game, would turn an empty square into an overline. That
// stays forbidden, and O has the last move of a full board, which lies beyond any search.
func (b *board) spoilsSquare(p point) (spoils bool) {
	const lateLeft = 160
	if !b.restricted(b.turn) || b.left > lateLeft {
		return false
	}
	b.play(p)
	changed := &b.history[b.ply-1].cells[sideO]
	for _, ch := range changed.list[:changed.count] {
		spoils = spoils || sortedCross[ch.to-classCount].shape(0) == foul && sortedCross[ch.from-classCount].shape(0) != foul
	}
	b.undo()
	return spoils
}
