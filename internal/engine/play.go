package engine

import "math/bits"

// This is the hottest code of the engine. Whether a move changes a cell is hard to predict,
// so a list here is built without a branch: every entry is written, and the count moves
// past it only if it is wanted.

// record is a move that has been played: what it takes to undo it, and to evaluate after it.
type record struct {
	before summary
	// cells is each side's cells that the move has changed: its own, and those along its lines.
	cells [sides]changes
	// threatPairs is the squares at which the pair of both sides' threats has changed.
	threatPairs changes
	// evaluated is set once the evaluator has caught up with the move.
	evaluated bool
}

// change is a square that goes from one row of the network to another. The row of a cell is its class.
// The vector code reads from and to.
type change struct {
	from, to class
	// at is the point, and oldCross is what undoing the move puts back.
	at       uint16
	oldCross cross
}

type changes struct {
	count int
	list  [changeSlots]change
}

const (
	// changeSlots is the first power of two above the 41 squares that a move can reach.
	changeSlots = 64
	changeMask  = changeSlots - 1
)

func (c *changes) all() []change { return c.list[:c.count] }

// play places a stone for the side to move.
func (b *board) play(p point) { b.place(p, b.turn) }

// place puts a side's stone on an empty square, and gives the turn to the other side.
func (b *board) place(p point, s side) {
	r := &b.history[b.ply]
	r.before = b.summary
	r.evaluated = false
	r.threatPairs.count = 0
	b.ply++

	b.turn = s.other()
	b.beforeLast = b.last
	b.last = p
	b.hash ^= stoneKey(p, s)
	b.near.addAround(p)
	b.flip(p, s.stone())
	b.vacantCount--

	b.updateCrosses(r, p)
	b.updateClasses(r, sideO)
	b.updateClasses(r, sideX)
}

// placeForGood places a stone that cannot be undone, on a board with no move to undo.
// The record holds until the next stone.
func (b *board) placeForGood(p point, s side) *record {
	b.place(p, s)
	b.ply = 0
	return &b.history[0]
}

// updateCrosses brings the crosses up to date with a new stone, and lists those that change.
func (b *board) updateCrosses(r *record, p point) {
	changedO := &r.cells[sideO]
	changedX := &r.cells[sideX]
	taken := &b.cells[p&pointMask]
	countO := changedO.setCross(0, p, &taken[sideO], 0)
	countX := changedX.setCross(0, p, &taken[sideX], 0)

	table := b.table
	for d := range directions {
		index, stoneOffset := p.onLine(d)
		line := b.lines[d][index&lineMask]
		step := stepAlong[d]
		lineStart := p - point(stoneOffset)*step

		for rest := line.emptyNear(stoneOffset, table.reach); rest != 0; rest &= rest - 1 {
			offset := bits.TrailingZeros64(rest) / contentBits
			q := lineStart + point(offset)*step
			pair := table.pair(line.window(offset))

			cellO := &b.cells[q&pointMask][sideO]
			cellX := &b.cells[q&pointMask][sideX]
			countO = changedO.setCross(countO, q, cellO, cellO.cross.with(d, pair.of(sideO)))
			countX = changedX.setCross(countX, q, cellX, cellX.cross.with(d, pair.of(sideX)))
		}
	}

	changedO.count = countO
	changedX.count = countX
}

// setCross gives the cell of a point a cross. If that is a change, it is listed after count others.
// It returns the new count, which the caller keeps because a register is quicker than the field.
func (c *changes) setCross(count int, p point, target *cell, to cross) int {
	old := target.cross
	target.cross = to

	entry := &c.list[count&changeMask]
	entry.at = uint16(p)
	entry.oldCross = old
	return count + oneIf(old != to)
}

// updateClasses brings one side's classes up to date with its changed crosses, and then its threats.
func (b *board) updateClasses(r *record, s side) {
	s &= sideMask
	changed := &r.cells[s]
	firstClass := b.firstClass[s]

	// Few of the cells change their threat. The indexes of those are picked out on the way.
	var picked [changeSlots]uint8
	pickedCount := 0
	for i := range changed.count {
		ch := &changed.list[i&changeMask]
		c := &b.cells[ch.at&pointMask][s]
		from := c.class
		to := firstClass + freeClassOf[c.cross]
		c.class = to
		ch.from = from
		ch.to = to

		picked[pickedCount&changeMask] = uint8(i)
		pickedCount += oneIf(from.trait().threat != to.trait().threat)
	}

	b.updateThreats(r, s, picked[:pickedCount&changeMask])
}

// updateThreats takes in those of a side's changes that alter a threat, given by their indexes.
func (b *board) updateThreats(r *record, s side, indexes []uint8) {
	s &= sideMask
	pairCount := r.threatPairs.count
	for _, i := range indexes {
		ch := &r.cells[s].list[i&changeMask]
		p := point(ch.at)
		from := ch.from.trait().threat
		to := ch.to.trait().threat
		b.changeThreat(p, s, from, to)

		others := b.threat(p, s.other())
		pair := &r.threatPairs.list[pairCount&changeMask]
		pair.from = threatPairRow(s, from, others)
		pair.to = threatPairRow(s, to, others)
		pairCount++
	}
	r.threatPairs.count = min(pairCount, changeSlots)
}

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
	for s := range sides {
		for _, ch := range r.cells[s].all() {
			b.cells[ch.at&pointMask][s] = cell{cross: ch.oldCross, class: ch.from}
		}
	}

	b.flip(b.last, b.turn.other().stone())
	b.vacantCount++
	b.summary = r.before
}
