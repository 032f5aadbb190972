package engine

// corrections is how far the evaluation has been wrong in one search, by the side to move and the
// move just played. Positions that follow the same move tend to be misjudged alike.
type corrections [sides][points]int32

// correctionUnit is a score of 1 in a correction. Each miss moves it by a small share.
const correctionUnit = 64

// of returns what is to be added to the evaluation of a position.
func (c *corrections) of(b *board) score {
	return score(c[b.turn&sideMask][b.last&pointMask] / correctionUnit)
}

// learn compares a position's evaluation with what the search of its moves has found.
func (c *corrections) learn(b *board, eval score, found entry) {
	const (
		greatestMiss   = 200
		deepestCounted = 8 * onePly
		greatest       = 150 * correctionUnit
	)
	if found.depth <= 0 || !found.contradicts(eval) {
		return
	}

	miss := min(max(found.score-eval, -greatestMiss), greatestMiss)
	step := min(found.depth, deepestCounted).times(int(miss))
	correction := &c[b.turn&sideMask][b.last&pointMask]
	*correction = min(max(*correction+int32(step), -greatest), greatest)
}
