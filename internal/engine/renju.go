package engine

// restricted reports whether a side has forbidden moves.
func (b *board) restricted(s side) bool { return b.firstClass[s&sideMask] != 0 }

// isForbidden reports whether the side to move may not play an empty square.
func (b *board) isForbidden(p point) bool {
	return b.restricted(b.turn) && b.isFoul(p)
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
	return b.makesTwoThrees(p, b.cell(p, sideO).cross())
}

// threesOfAFoul is how many real threes a move may not make.
const threesOfAFoul = 2

// makesTwoThrees reports whether two of the open threes that O would make on a square are real.
// Like package rules, it tries the shallow proofs first, and stops once the verdict is certain.
// It changes only the lines, which is much quicker than a move, so it must read no cell.
func (b *board) makesTwoThrees(p point, made cross) bool {
	b.trialStones++
	b.flip(p, sideO.stone())
	defer b.flip(p, sideO.stone())

	realThrees := 0
	inDoubt := make([]threeEnds, 0, directions)
	for d := range directions {
		if !made.shape(d).isOpenThree() {
			continue
		}
		t := b.threeThrough(p, d)
		switch {
		case t.has(allowed):
			realThrees++
		case t.has(doubtful):
			inDoubt = append(inDoubt, t)
		}
	}

	for i, t := range inDoubt {
		possible := realThrees + len(inDoubt) - i
		if realThrees >= threesOfAFoul || possible < threesOfAFoul {
			break
		}
		if b.isRealThree(t) {
			realThrees++
		}
	}
	return realThrees >= threesOfAFoul
}

// completion is O's move at one end of an open three.
type completion struct {
	at   point
	made cross
	// legality is forbidden also for a move that makes no straight four, or makes a five.
	legality legality
}

// threeEnds is the two ends of an open three.
type threeEnds [2]completion

func (t threeEnds) has(l legality) bool { return t[0].legality == l || t[1].legality == l }

// threeThrough returns the ends of O's open three through a stone.
func (b *board) threeThrough(p point, d direction) threeEnds {
	behind, ahead := b.window(p, d).runEnds(sideO)
	return threeEnds{b.completionAt(p.moved(d, behind), d), b.completionAt(p.moved(d, ahead), d)}
}

func (b *board) completionAt(p point, along direction) completion {
	if !b.vacant.has(p) {
		return completion{legality: forbidden}
	}

	var made cross
	for d := range directions {
		made = made.with(d, b.table.pair(b.window(p, d)).of(sideO))
	}

	trait := b.classOf(made, sideO).trait()
	if made.shape(along) != openFour || trait.threat == MakesFive {
		return completion{legality: forbidden}
	}
	return completion{at: p, made: made, legality: trait.legality}
}

// isRealThree reports whether O may play any of a three's completions that are in doubt.
func (b *board) isRealThree(t threeEnds) bool {
	for _, c := range t {
		if c.legality == doubtful && !b.makesTwoThrees(c.at, c.made) {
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
	for _, u := range latest.allUpdates() {
		if u.to.of(sideO).hasFoulShape() && !u.from.of(sideO).hasFoulShape() {
			return true
		}
	}
	return false
}

func (c cell) hasFoulShape() bool { return c.freeClass().sortedCross().shape(0) == foul }
