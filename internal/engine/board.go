package engine

import "tictactoe/rules"

// board is a position that keeps every empty square's shapes up to date. It knows no evaluation.
type board struct {
	summary
	table *shapeTable
	// firstClass is where each side's classes begin. In Renju, O has classes and grades of its own.
	firstClass [sides]class
	gradesOfO  *gradeTable

	lines [directions][linesPerDirection]packedLine
	cells [points]cellPair

	vacant      pointSet
	vacantCount int

	// history holds the moves played since the position was set up, and ply counts them.
	history [longestLine]record
	ply     int

	// trialStones counts the stones that were tried in judging fouls, since a search last took the count.
	trialStones int
}

// summary is what a move changes beside cells. It is small enough to be saved whole.
type summary struct {
	hash uint64
	// counts is on how many squares each side can make each threat. It is right only from leastCounted up.
	counts [sides][threatSlots]int16
	// forcing is where each side can make a four or better.
	forcing [sides]pointSet
	// near is the squares close to a stone.
	near pointSet
	// last and beforeLast are the latest moves.
	last, beforeLast point
	turn             side
}

// reset makes the board an empty one, with O to move.
func (b *board) reset(v rules.Variant) {
	prepareTables()
	b.table = shapeTableFor(v.Rules())
	b.firstClass = [sides]class{}
	b.gradesOfO = &freeGrades
	if v.Rules() == rules.Renju {
		b.firstClass[sideO] = freeClasses
		b.gradesOfO = &restrictedGrades
	}

	b.summary = summary{hash: variantKey(v)}
	b.ply = 0
	b.trialStones = 0
	b.resetLines(v)
	b.resetCells()
}

// resetLines fills everything with wall, and then takes that off the variant's squares.
func (b *board) resetLines(v rules.Variant) {
	for d := range directions {
		for i := range linesPerDirection {
			b.lines[d][i] = allWall
		}
	}

	b.vacant = pointSet{}
	b.vacantCount = v.Rows() * v.Columns()
	for square := range v.Squares() {
		b.flip(pointOf(square), wall)
	}
}

// resetCells works out every cell from the lines.
func (b *board) resetCells() {
	clear(b.cells[:])
	for p := range b.vacant.all() {
		var crosses cellPair
		for d := range directions {
			crosses |= spreadPairs[b.table.pair(b.window(p, d))] & d.shapesMask()
		}
		b.cells[p] = crosses.graded(b.gradesOfO)
	}
}

// setUp puts a position on the board. It calls placed, if that is set, with the record of each stone.
func (b *board) setUp(v rules.Variant, position rules.Setup, placed func(*record)) {
	b.reset(v)
	mover := sideOf(position.Turn)
	stones := [sides][]rules.Square{sideO: position.O, sideX: position.X}

	// The mover's stones go first, so that the last one placed is the opponent's latest.
	for _, s := range [...]side{mover, mover.other()} {
		for _, square := range stones[s] {
			r := b.placeForGood(pointOf(square), s)
			if placed != nil {
				placed(r)
			}
		}
	}

	b.turn = mover
	b.beforeLast = noPoint
	own := stones[mover]
	if len(own) > 0 {
		b.beforeLast = pointOf(own[len(own)-1])
	}
}

// flip puts a content on an empty point, or takes it off again, in the point's four lines.
func (b *board) flip(p point, c content) {
	b.vacant.flip(p)
	for d := range directions {
		index, offset := p.onLine(d)
		line := &b.lines[d][index&lineMask]
		*line = line.flipped(offset, c)
	}
}

func (b *board) window(p point, d direction) window {
	index, offset := p.onLine(d)
	return b.lines[d][index&lineMask].from(offset).window()
}

func (b *board) classOf(c cross, s side) class {
	return b.firstClass[s&sideMask] + freeGrades[c].freeClass()
}

func (b *board) cell(p point, s side) cell { return b.cells[p&pointMask].of(s) }

// class, shape, threat and legality are those of a side's move on an empty square.

func (b *board) class(p point, s side) class {
	return b.firstClass[s&sideMask] + b.cell(p, s).freeClass()
}

func (b *board) shape(p point, s side, d direction) shape { return b.cell(p, s).cross().shape(d) }
func (b *board) threat(p point, s side) Threat            { return b.cell(p, s).threat() }
func (b *board) legality(p point, s side) legality        { return b.class(p, s).trait().legality }

// can reports whether a side can make a threat anywhere.
func (b *board) can(s side, t Threat) bool { return b.counts[s&sideMask][t&threatMask] > 0 }

// canForce reports whether a side can make a four or better.
func (b *board) canForce(s side) bool {
	c := &b.counts[s&sideMask]
	return c[MakesFour]|c[MakesFourPlus]|c[MakesFourThree]|c[MakesOpenFour]|c[MakesFive] != 0
}

// find returns the first square where a side makes a threat, which is a four or better, or noPoint.
func (b *board) find(s side, t Threat) point {
	for p := range b.forcing[s&sideMask].all() {
		if b.threat(p, s) == t {
			return p
		}
	}
	return noPoint
}
