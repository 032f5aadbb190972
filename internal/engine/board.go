package engine

import "tictactoe/rules"

// side is 0 for whoever is to move when a search begins, and 1 for the other.
type side uint8

func (s side) other() side { return s&1 ^ 1 }

// cell is what is known of an empty square. Once the square is played its cell
// goes stale, and is right again when the move is taken back.
type cell struct {
	lines   [len(directions)]line
	crosses [2]cross
	empty   bool
}

// summary is what a move changes beside cells. It is small enough to be saved whole.
type summary struct {
	hash uint64
	// value is the worth of all empty squares, for each side if it were to move.
	value  [2]int32
	counts [2][threats]int16
	// forcing is where each side can make a four or better.
	forcing [2]pointSet
	// near is the squares close to a stone, and vacant is the empty ones.
	near, vacant pointSet
	left         int
	// last and beforeLast are the latest moves.
	last, beforeLast point
	turn             side
}

// change is what it takes to undo a move.
type change struct {
	summary
	cells [len(directions) * 2 * reach]cell
	at    [len(directions) * 2 * reach]uint16
	count int
}

// board is a position that keeps every empty square's shapes up to date.
type board struct {
	summary
	cells   [points]cell
	history [maxPly + 1]change
	ply     int
}

// Position is a five-in-a-row board as the side to move sees it.
type Position struct {
	Variant    rules.Variant
	Own, Other []rules.Square
}

func positionOf(game rules.Game) Position {
	p := Position{Variant: game.Variant()}
	for i, move := range game.Moves() {
		if (game.Len()-i)%2 == 0 {
			p.Own = append(p.Own, move)
		} else {
			p.Other = append(p.Other, move)
		}
	}
	return p
}

func (b *board) setUp(position Position) {
	prepare()
	v := position.Variant
	b.summary, b.cells, b.ply = summary{hash: mix(uint64(v.Rows()<<24 | v.Columns()<<16))}, [points]cell{}, 0
	for square := range v.Squares() {
		b.cells[pointOf(square)].empty = true
		b.vacant.flip(pointOf(square))
		b.left++
	}
	for p := range b.vacant.all() {
		b.initCell(p)
	}
	b.value = [2]int32{} // only what stones change is counted, so that every size scores alike
	for s, stones := range [...][]rules.Square{position.Own, position.Other} {
		for _, square := range stones {
			b.turn = side(s)
			b.play(pointOf(square))
			b.ply = 0
		}
	}
	b.turn, b.beforeLast = 0, 0
	if n := len(position.Own); n > 0 {
		b.beforeLast = pointOf(position.Own[n-1])
	}
}

// initCell fills in a cell of the empty board.
func (b *board) initCell(p point) {
	c := &b.cells[p]
	for d, step := range directions {
		for steps := -reach; steps <= reach; steps++ {
			if !b.cells[p+point(steps)*step].empty {
				c.lines[d] |= neighbourBit(steps)<<8 | neighbourBit(steps)
			}
		}
		for s := range side(2) {
			c.crosses[s] = c.crosses[s].with(d, shapeOf(c.lines[d], s))
		}
	}
	for s := range side(2) {
		b.updateSummary(p, s, 0, c.crosses[s])
	}
}

func shapeOf(l line, s side) shape { return shape(lineShapes[l] >> (4 * s) & 15) }

func (b *board) cross(p point, s side) cross { return b.cells[p&(points-1)].crosses[s&1] }

func (b *board) threat(p point, s side) threat { return worths[b.cross(p, s)].threat }

func (b *board) has(s side, t threat) bool { return b.counts[s&1][t] > 0 }

// canForce reports whether a side can make a four or better.
func (b *board) canForce(s side) bool {
	c := &b.counts[s&1]
	return c[makesFour]|c[makesFourPlus]|c[makesFourThree]|c[makesOpenFour]|c[makesFive] != 0
}

// find returns a square where a side makes a four or better of this kind, or zero.
func (b *board) find(s side, t threat) point {
	for p := range b.forcing[s&1].all() {
		if b.threat(p, s) == t {
			return p
		}
	}
	return 0
}

// updateSummary brings the summary up to date with a change in one side's cross at p.
func (b *board) updateSummary(p point, s side, from, to cross) {
	was, is := &worths[from], &worths[to]
	b.value[s&1] += int32(is.value[mover]) - int32(was.value[mover])
	b.value[s.other()] += int32(is.value[waiter]) - int32(was.value[waiter])
	b.counts[s&1][was.threat]--
	b.counts[s&1][is.threat]++
	if (was.threat >= makesFour) != (is.threat >= makesFour) {
		b.forcing[s&1].flip(p)
	}
}

// play is the hottest code of the engine. Its masks change no index, and only
// spare the compiler its tests of bounds.
func (b *board) play(p point) {
	own, undo := b.turn, &b.history[b.ply]
	undo.summary = b.summary
	b.ply++
	b.turn, b.last, b.beforeLast = own.other(), p, b.last
	played := &b.cells[p&(points-1)]
	played.empty = false
	b.updateSummary(p, 0, played.crosses[0], 0)
	b.updateSummary(p, 1, played.crosses[1], 0)
	b.hash ^= mix(uint64(p)<<1 | uint64(own))
	b.left--
	b.vacant.flip(p)
	b.near.surround(p)

	count := 0
	for d, step := range directions {
		// Each neighbour sees the stone one bit further along its line.
		bit, q := line(1)<<(8*own), p+reach*step
		for range 2 * reach {
			if c := &b.cells[q&(points-1)]; c.empty {
				undo.cells[count&31], undo.at[count&31] = *c, uint16(q)
				count++
				c.lines[d] |= bit
				made := lineShapes[c.lines[d]]
				if to := c.crosses[0].with(d, shape(made&15)); to != c.crosses[0] {
					b.updateSummary(q, 0, c.crosses[0], to)
					c.crosses[0] = to
				}
				if to := c.crosses[1].with(d, shape(made>>4)); to != c.crosses[1] {
					b.updateSummary(q, 1, c.crosses[1], to)
					c.crosses[1] = to
				}
			}
			if bit, q = bit<<1, q-step; q == p {
				q -= step
			}
		}
	}
	undo.count = count
}

func (b *board) undo() {
	b.ply--
	undo := &b.history[b.ply]
	for i := range undo.count {
		b.cells[undo.at[i&31]&(points-1)] = undo.cells[i&31]
	}
	b.cells[b.last&(points-1)].empty = true
	b.summary = undo.summary
}

// key identifies the position and whose turn it is, which differs between searches.
func (b *board) key() uint64 { return b.hash + uint64(b.turn) }

// mix is the finaliser of SplitMix64. It stands in for a table of random keys.
func mix(n uint64) uint64 {
	n = (n + 1) * 0x9E3779B97F4A7C15
	n = (n ^ n>>30) * 0xBF58476D1CE4E5B9
	n = (n ^ n>>27) * 0x94D049BB133111EB
	return n ^ n>>31
}
