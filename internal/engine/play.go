package engine

import "math/bits"

// This is the hottest code of the engine. Whether a move changes a cell is hard to predict,
// so a list here is built without a branch: every entry is written, and the count moves
// past it only if it is wanted.

// record is a move that has been played: what it takes to undo it, and to evaluate after it.
type record struct {
	before summary
	// updates begins with the squares that the move has changed: its own, and some along its lines.
	updates [updateSlots]update
	count   int
	// evaluated is set once the evaluator has caught up with the move.
	evaluated bool
}

type update struct {
	at       point
	from, to cellPair
}

const (
	// updateSlots is the first power of two above the 41 squares that a move can reach.
	updateSlots = 64
	updateMask  = updateSlots - 1
)

func (r *record) allUpdates() []update { return r.updates[:r.count] }

// play places a stone for the side to move.
func (b *board) play(p point) { b.place(p, b.turn) }

// place puts a side's stone on an empty square, and gives the turn to the other side.
func (b *board) place(p point, s side) {
	r := &b.history[b.ply]
	r.before = b.summary
	r.evaluated = false
	b.ply++

	b.turn = s.other()
	b.beforeLast = b.last
	b.last = p
	b.hash ^= stoneKey(p, s)
	b.near.addAround(p)
	b.flip(p, s.stone())
	b.vacantCount--

	r.updates[0] = update{at: p, from: b.cells[p&pointMask]}
	r.count = 1
	for d := range directions {
		b.listUpdates(r, p, d)
	}
	b.applyUpdates(r)
}

// placeForGood places a stone that cannot be undone, on a board with no move to undo.
// The record holds until the next stone.
func (b *board) placeForGood(p point, s side) *record {
	b.place(p, s)
	b.ply = 0
	return &b.history[0]
}

// listUpdates lists the squares whose shapes a new stone changes along a line. It leaves their grades as they were.
// Walking over the taken squares too is quicker than a loop whose length cannot be predicted.
func (b *board) listUpdates(r *record, p point, d direction) {
	table := b.table
	index, offset := p.onLine(d)
	rest := b.lines[d&directionMask][index&lineMask].from(offset - table.reach)
	step := stepAlong[d&directionMask]
	first := p - point(table.reach)*step
	end := p + point(table.reach+1)*step
	mask := d.shapesMask()

	count := r.count // a register is quicker than the field
	for q := first; q != end; q += step {
		from := b.cells[q&pointMask]
		difference := (spreadPairs[table.pair(rest.window())] ^ from) & mask
		difference &= -cellPair(oneIf(rest.middle() == empty)) // all bits, or none
		rest = rest.next()

		r.updates[count&updateMask] = update{at: q, from: from, to: from ^ difference}
		count += oneIf(difference != 0)
	}
	r.count = count
}

// applyUpdates grades the new crosses, writes them to the board, and counts their threats.
func (b *board) applyUpdates(r *record) {
	// Few of the squares have a threat that is counted. Each of those gets a bit on the way.
	var counted uint64
	gradesOfO := b.gradesOfO
	for i := r.count - 1; i >= 0; i-- {
		u := &r.updates[i&updateMask]
		to := u.to.graded(gradesOfO)
		u.to = to
		b.cells[u.at&pointMask] = to
		counted = counted<<1 | uint64(oneIf((u.from|to)&countedMask != 0))
	}

	for ; counted != 0; counted &= counted - 1 {
		u := &r.updates[bits.TrailingZeros64(counted)&updateMask]
		b.changeThreat(u.at, sideO, u.from.of(sideO).threat(), u.to.of(sideO).threat())
		b.changeThreat(u.at, sideX, u.from.of(sideX).threat(), u.to.of(sideX).threat())
	}
}

// leastCounted is the weakest threat of which the board keeps count. It is a power
// of two, so a cell has such a threat if it has any bit of countedMask.
const (
	leastCounted = MakesThreePlus
	countedMask  = bothCells * cellPair(threatSlots-leastCounted) << cellThreatShift
)

// changeThreat notes that a side's threat on a square is another one.
func (s *summary) changeThreat(p point, by side, from, to Threat) {
	s.counts[by][from&threatMask]--
	s.counts[by][to&threatMask]++
	s.forcing[by].flipIf(p, from.forces() != to.forces())
}

// undo takes back the latest move.
func (b *board) undo() {
	b.ply--
	r := &b.history[b.ply]
	updates := r.allUpdates()
	for i := range updates {
		b.cells[updates[i].at&pointMask] = updates[i].from
	}

	b.flip(b.last, b.turn.other().stone())
	b.vacantCount++
	b.summary = r.before
}
