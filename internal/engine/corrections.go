package engine

// corrections is how far the evaluation has been wrong in one search, for each side to move.
// Positions that follow the same move, or the same two, tend to be misjudged alike.
type corrections struct {
	afterMove [sides][points]correction
	// afterPair is by a hash of the last two moves.
	afterPair [sides][1 << pairBits]correction
}

const pairBits = 13

// correction is what is added to a score, in units of correctionUnit. Each miss moves it by a small share.
type correction int16

const correctionUnit = 64

// entries returns those that apply to a position.
func (c *corrections) entries(b *board) (afterMove, afterPair *correction) {
	// This is Knuth's multiplicative hash.
	const goldenRatio = 2654435761
	pair := (uint32(b.last)*points + uint32(b.beforeLast)) * goldenRatio >> (32 - pairBits)

	mover := b.turn & sideMask
	return &c.afterMove[mover][b.last&pointMask], &c.afterPair[mover][pair]
}

// of returns what is to be added to the evaluation of a position.
func (c *corrections) of(b *board) score {
	afterMove, afterPair := c.entries(b)
	return (score(*afterMove) + score(*afterPair)) / correctionUnit
}

// learn compares a position's evaluation with what the search of its moves has found.
func (c *corrections) learn(b *board, eval score, found entry) {
	const (
		greatestMiss   = 200
		deepestCounted = 8 * onePly
	)
	if found.depth <= 0 || !found.contradicts(eval) {
		return
	}

	miss := min(max(found.score-eval, -greatestMiss), greatestMiss)
	step := min(found.depth, deepestCounted).times(int(miss))

	// A pair comes more seldom, so it learns faster.
	afterMove, afterPair := c.entries(b)
	afterMove.add(step)
	afterPair.add(2 * step)
}

func (c *correction) add(step int) {
	const greatest = 150 * correctionUnit
	*c = correction(min(max(int(*c)+step, -greatest), greatest))
}
