package engine

import (
	"slices"

	"tictactoe/rules"
)

// move is a point with its priority above it, so that moves compare as numbers.
type move int32

const noMove move = 0

func newMove(p point, priority int) move { return move(priority<<pointBits) | move(p) }

func (m move) point() point  { return point(m & pointMask) }
func (m move) priority() int { return int(m >> pointBits) }

// raised returns the move with something added to its priority.
func (m move) raised(by int) move { return m + move(by<<pointBits) }

// moveList holds the moves of one ply. Most are never tried, so it is not sorted.
type moveList struct {
	// moves begins with those that have been taken, in the order of their taking.
	moves        [rules.MaxSide * rules.MaxSide]move
	count, taken int
	// likely is the priority of a move that is as likely as any.
	likely int
}

func (l *moveList) reset() {
	l.count = 0
	l.taken = 0
}

func (l *moveList) add(m move) {
	l.moves[l.count] = m
	l.count++
}

func (l *moveList) all() []move { return l.moves[:l.count] }

// only makes the list one of a single move, and returns it.
func (l *moveList) only(p point) []move {
	l.reset()
	l.add(newMove(p, 0))
	return l.all()
}

// takeBest returns the move of highest priority not yet taken, or noMove.
func (l *moveList) takeBest() move {
	rest := l.moves[l.taken:l.count]
	if len(rest) == 0 {
		return noMove
	}

	// The highest is found first and its place after, which needs no branch that is hard to predict.
	best := rest[0]
	for _, m := range rest {
		best = max(best, m)
	}
	for i, m := range rest {
		if m == best {
			rest[0], rest[i] = best, rest[0]
			break
		}
	}
	l.taken++
	return best
}

// listMoves fills a list with the candidates against a danger, and their priorities.
// The deeper they are to be searched, the more care goes into those.
func (t *thread) listMoves(list *moveList, facing danger, d depth) {
	b := &t.board
	b.listCandidates(list, facing)
	if isWorthThePolicy(facing.level, d) {
		b.applyPolicy(list.all(), facing.level, shortlistMargin(d))
	}

	// That one move has earned bonuses is no reason to prune the others.
	const usualBonus = 100
	if list.count > 0 {
		list.likely = slices.Max(list.all()).priority() + usualBonus
	}
	t.cutoffs.addBonuses(b, list.all())
}

// listCandidates gives each candidate its first priority.
func (b *board) listCandidates(list *moveList, facing danger) {
	own := b.turn
	other := own.other()
	list.reset()

	candidates := b.candidates(facing)
	for p := range candidates.all() {
		list.add(newMove(p, b.priority(p, b.class(p, own), b.class(p, other), facing.level)))
	}
}

// priority estimates how likely a square is to be the best move, given its class for each side.
func (b *board) priority(p point, own, others class, level dangerLevel) int {
	made := own.trait()
	blocked := others.trait()
	byClasses := int(made.priority[Mover]) + int(blocked.priority[Waiter])
	byThreats := weights.ThreatPair[level&dangerMask][made.threat&threatMask][blocked.threat&threatMask]
	byNearness := weights.Nearness[nearness(p, b.beforeLast)][nearness(p, b.last)]
	return byClasses + int(byThreats) + int(byNearness)
}

const (
	// nearDistance is the furthest that a square counts as near a move.
	nearDistance = 4

	nearnessSlots = 16
	nearnessMask  = nearnessSlots - 1

	// The difference of two points may be negative, so it takes twice the room of a point.
	differenceSlots = 2 * points
	differenceMask  = differenceSlots - 1
)

// nearness says how a square lies to an earlier move. It is 0 if it is far, and else
// the distance, plus nearDistance if the two are in line.
func nearness(p, earlier point) uint8 {
	return nearnessByDifference[(p-earlier)&differenceMask] & nearnessMask
}

var nearnessByDifference [differenceSlots]uint8

func computeNearness() {
	const middle = points/2 + stride/2
	for p := range point(points) {
		value := p.distance(middle)
		if value > nearDistance {
			continue
		}
		if p.inLineWith(middle) {
			value += nearDistance
		}
		nearnessByDifference[(p-middle)&differenceMask] = uint8(value)
	}
}
