package engine

// restricted reports whether a side has forbidden moves.
func (b *board) restricted(s side) bool { return b.firstClass[s&sideMask] != 0 }

// isForbidden reports whether the side to move may not play an empty square.
func (b *board) isForbidden(p point) bool {
	return b.cell(p, b.turn).class.trait().legality != allowed && b.isFoul(p)
}

// isLegal reports whether the side to move may play a point, which may be any.
func (b *board) isLegal(p point) bool { return b.vacant.has(p) && !b.isForbidden(p) }

// isFoul judges Renju's O on an empty square, as package rules does, but from the shapes.
func (b *board) isFoul(p point) bool {
	switch b.legality(p, sideO) {
	case allowed:
		return false
	case forbidden:
		return true
	}

	noRoomToJudge := b.ply+1 >= len(b.history)
	return noRoomToJudge || b.realThrees(p) > 1
}

// realThrees counts the open threes that O would make on a square, leaving out the false ones.
func (b *board) realThrees(p point) int {
	made := b.cell(p, sideO).cross
	threes := 0

	b.place(p, sideO)
	for d := range directions {
		if made.shape(d).isOpenThree() && b.isRealThree(p, d) {
			threes++
		}
	}
	b.undo()
	return threes
}

// isRealThree reports whether O's three through p can become a straight four by an allowed move.
func (b *board) isRealThree(p point, d direction) bool {
	behind, ahead := b.window(p, d).runEnds(sideO)
	for _, steps := range [...]int{behind, ahead} {
		q := p.moved(d, steps)
		makesStraightFour := b.shape(q, sideO, d) == openFour && b.threat(q, sideO) != MakesFive
		if makesStraightFour && !b.isFoul(q) {
			return true
		}
	}
	return false
}

// spoilsSquare reports whether O's move, late in a game, would turn an empty square into an overline.
// That stays forbidden, and O has the last move of a full board, which lies beyond any search.
func (b *board) spoilsSquare(p point) bool {
	const lateVacancies = 160
	if !b.restricted(b.turn) || b.vacantCount > lateVacancies {
		return false
	}

	b.play(p)
	defer b.undo()
	latest := &b.history[b.ply-1]
	for _, ch := range latest.cells[sideO].all() {
		if ch.to.hasFoulShape() && !ch.from.hasFoulShape() {
			return true
		}
	}
	return false
}

func (c class) hasFoulShape() bool { return c.sortedCross().shape(0) == foul }
