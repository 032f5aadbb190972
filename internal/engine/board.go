package engine

import (
	"math/bits"

	"tictactoe/rules"
)

type side uint8

const sideO, sideX side = 0, 1

func (s side) other() side      { return s&1 ^ 1 }
func (s side) mark() rules.Mark { return [...]rules.Mark{rules.O, rules.X}[s&1] }

func sideOf(mark rules.Mark) side {
	if mark == rules.X {
		return sideX
	}
	return sideO
}

// cell is what one side would make on a square. On one that is taken, it is dead all round.
type cell struct {
	cross cross
	class class
}

// change is one cell's part in a move. The vector code knows its layout.
type change struct {
	from, to class
	at       uint16
	was      cross
}

// changes lists the cells that a move has changed: those along its lines, and its own.
type changes struct {
	count int
	list  [64]change
}

// summary is what a move changes beside cells. It is small enough to be saved whole.
type summary struct {
	hash   uint64
	counts [2][16]int16 // of squares, by threat
	// forcing is where each side can make a four or better.
	forcing [2]pointSet
	// near is the squares close to a stone.
	near pointSet
	// last and beforeLast are the latest moves.
	last, beforeLast point
	turn             side
}

// record is a move that has been played: what it takes to undo it, and to evaluate after it.
type record struct {
	before summary
	cells  [2]changes
	// threatPairs is the squares at which the pair of both sides' threats has changed.
	threatPairs changes
	// evaluated is set once the evaluator has caught up with the move.
	evaluated bool
}

// board is a position that keeps every empty square's shapes up to date. It knows no evaluation.
type board struct {
	summary
	table *shapeTable
	// firstClass is where each side's classes begin.
	firstClass [2]class
	lines      [len(directions)][2 * stride]uint64
	cells      [points][2]cell
	vacant     pointSet
	left       int
	// history has room for judging a foul at the end of the longest line.
	history [maxPly + 32]record
	ply     int
}

// clear makes the board an empty one.
func (b *board) clear(v rules.Variant) {
	prepare()
	b.table, b.firstClass = shapeTables[v.Rules()](), [2]class{}
	if v.Rules() == rules.Renju {
		b.firstClass[sideO] = classCount
	}
	b.summary = summary{hash: mix(uint64(v.Rows()<<24 | v.Columns()<<16 | int(v.Rules())<<32))}
	b.cells, b.vacant, b.left, b.ply = [points][2]cell{}, pointSet{}, 0, 0
	for d := range b.lines {
		for i := range b.lines[d] {
			b.lines[d][i] = 1<<64 - 1
		}
	}
	for square := range v.Squares() {
		b.toggle(pointOf(square), 3)
		b.left++
	}
	for p := range b.vacant.all() {
		for s := range side(2) {
			c := &b.cells[p][s]
			for d := range directions {
				c.cross = c.cross.with(d, b.table.of(b.window(p, d), s))
			}
			c.class = b.firstClass[s] + classOf[c.cross]
		}
	}
}

// toggle flips a square's bits in its four lines.
func (b *board) toggle(p point, square uint64) {
	b.vacant.flip(p)
	for d := range directions {
		line, place := p.onLine(d)
		b.lines[d][line&63] ^= square << (2 * place & 63)
	}
}

func (b *board) window(p point, direction int) window {
	line, place := p.onLine(direction)
	return windowAt(b.lines[direction][line&63], place)
}

func (b *board) cell(p point, s side) cell { return b.cells[p&(points-1)][s&1] }

func (b *board) threat(p point, s side) Threat { return b.cell(p, s).class.trait().threat }

func (b *board) has(s side, t Threat) bool { return b.counts[s&1][t&15] > 0 }

// canForce reports whether a side can make a four or better.
func (b *board) canForce(s side) bool {
	c := &b.counts[s&1]
	return c[MakesFour]|c[MakesFourPlus]|c[MakesFourThree]|c[MakesOpenFour]|c[MakesFive] != 0
}

// find returns a square where a side makes a four or better of this kind, or zero.
func (b *board) find(s side, t Threat) point {
	for p := range b.forcing[s&1].all() {
		if b.threat(p, s) == t {
			return p
		}
	}
	return 0
}

func (b *board) play(p point) { b.place(p, b.turn) }

// place is the hottest code of the engine. Its masks change no index, and only
// spare the compiler its tests of bounds.
func (b *board) place(p point, own side) {
	r := &b.history[b.ply]
	r.before, r.evaluated, r.threatPairs.count = b.summary, false, 0
	b.ply++
	b.turn, b.last, b.beforeLast = own.other(), p, b.last
	b.hash ^= mix(uint64(p)<<1 | uint64(own))
	b.left--
	b.near.surround(p)
	b.toggle(p, 1<<own)

	// First the crosses that change are listed, without a branch that is hard to predict.
	listO, listX, countO, countX := &r.cells[0].list, &r.cells[1].list, 1, 1
	played := &b.cells[p&(points-1)]
	listO[0], listX[0] = change{at: uint16(p), was: played[0].cross}, change{at: uint16(p), was: played[1].cross}
	played[0].cross, played[1].cross = 0, 0
	table, reach := b.table, b.table.reach
	inReach := uint64(0x5555555555555555) & (1<<((4*reach+2)&63) - 1)
	for d, step := range directions {
		index, place := p.onLine(d)
		line, shift := b.lines[d][index&63], 4*d&15
		for empty := ^(line | line>>1) & (inReach << (2 * (place - reach) & 63)); empty != 0; empty &= empty - 1 {
			at := bits.TrailingZeros64(empty) >> 1
			q := p + point(at-place)*step
			made, c := cross(table.shapes[windowAt(line, at)&table.mask&(1<<windowBits-1)]), &b.cells[q&(points-1)]
			wasO, wasX := c[0].cross, c[1].cross
			isO, isX := wasO&^(15<<shift)|made&15<<shift, wasX&^(15<<shift)|made>>4<<shift
			c[0].cross, c[1].cross = isO, isX
			listO[countO&63].at, listO[countO&63].was = uint16(q), wasO
			listX[countX&63].at, listX[countX&63].was = uint16(q), wasX
			countO += bit(isO != wasO)
			countX += bit(isX != wasX)
		}
	}
	r.cells[0].count, r.cells[1].count = countO, countX
	b.reclassify(r, 0)
	b.reclassify(r, 1)
}

func bit(set bool) int {
	if set {
		return 1
	}
	return 0
}

// reclassify brings the classes and the summary up to date with one side's changed crosses.
func (b *board) reclassify(r *record, s side) {
	s &= 1
	// Few of them change their threat. Those are picked out first, again without a branch.
	var picked [64]uint8
	list, first, count := &r.cells[s].list, b.firstClass[s], 0
	for i := range r.cells[s].count {
		ch := &list[i&63]
		c := &b.cells[ch.at&(points-1)][s]
		from, to := c.class, first+classOf[c.cross]
		ch.from, ch.to, c.class = from, to, to
		picked[count&63] = uint8(i)
		count += bit(from.trait().threat != to.trait().threat)
	}
	threatPairs := r.threatPairs.count
	for _, i := range picked[:count&63] {
		ch := &list[i&63]
		was, is, other := ch.from.trait().threat, ch.to.trait().threat, b.threat(point(ch.at), s^1)
		b.counts[s][was&15]--
		b.counts[s][is&15]++
		b.forcing[s][ch.at>>6&15] ^= uint64(bit(was >= MakesFour)^bit(is >= MakesFour)) << (ch.at & 63)
		met := &r.threatPairs.list[threatPairs&63]
		met.from, met.to = threatPair(was, other, s), threatPair(is, other, s)
		threatPairs++
	}
	r.threatPairs.count = min(threatPairs, len(r.threatPairs.list))
}

// threatPair numbers the pair of a side's threat and the other's on one square, as O sees it.
func threatPair(own, other Threat, s side) class {
	return 2*classCount + class(own)<<(4-4*s&7) + class(other)<<(4*s&7)
}

func (b *board) undo() {
	b.ply--
	r := &b.history[b.ply]
	for s := range r.cells {
		for _, ch := range r.cells[s].list[:r.cells[s].count] {
			b.cells[ch.at&(points-1)][s] = cell{ch.was, ch.from}
		}
	}
	b.toggle(b.last, 1<<b.turn.other())
	b.left++
	b.summary = r.before
}

// setUp puts a position on the board. Each stone is shown to placed, if that is set.
func (b *board) setUp(v rules.Variant, position rules.Setup, placed func()) {
	b.clear(v)
	mover := sideOf(position.Turn)
	stones := [...][]rules.Square{sideO: position.O, sideX: position.X}
	for _, s := range [...]side{mover, mover.other()} {
		for _, square := range stones[s] {
			if b.place(pointOf(square), s); placed != nil {
				placed()
			}
			b.ply = 0
		}
	}
	b.turn, b.beforeLast = mover, 0
	if n := len(stones[mover]); n > 0 {
		b.beforeLast = pointOf(stones[mover][n-1])
	}
}

// key identifies the position and whose turn it is.
func (b *board) key() uint64 { return b.hash + uint64(b.turn) }

// mix is the finaliser of SplitMix64. It stands in for a table of random keys.
func mix(n uint64) uint64 {
	n = (n + 1) * 0x9E3779B97F4A7C15
	n = (n ^ n>>30) * 0xBF58476D1CE4E5B9
	n = (n ^ n>>27) * 0x94D049BB133111EB
	return n ^ n>>31
}
