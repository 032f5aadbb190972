package engine

import (
	"sync"

	"tictactoe/rules"
)

// shape is what a player would have along one line by playing an empty square.
// Each is defined by the best that one more stone could make of it.
type shape uint8

const (
	dead          shape = iota // no five fits
	one                        // becomes a two
	openOne                    // becomes an open two
	two                        // becomes a three
	openTwo                    // becomes an open three
	wideOpenTwo                // in three ways
	widestOpenTwo              // in four ways or more
	three                      // becomes a four
	openThree                  // becomes an open four
	wideOpenThree              // in two ways or more
	four                       // becomes a five
	openFour                   // and no one stone stops that
	five
	foul // Renju's overline, or two fours on this line
	shapes

	shapeBits = 4
	shapeMask = 1<<shapeBits - 1
)

func (s shape) isOpenThree() bool { return s == openThree || s == wideOpenThree }

// shapePair holds O's shape in the low half of a byte, and X's in the high.
type shapePair uint8

func pairOf(forO, forX shape) shapePair { return shapePair(forO | forX<<shapeBits) }

func (p shapePair) of(s side) shape { return shape(p>>(shapeBits*s)) & shapeMask }

// shapeTable holds both sides' shapes for every window, under one rule set.
type shapeTable struct {
	set rules.RuleSet
	// reach is how far along a line a stone matters, and inReach masks that part of a window.
	reach   int
	inReach window
	pairs   [1 << windowBits]shapePair
}

func (t *shapeTable) pair(w window) shapePair { return t.pairs[w&t.inReach&windowMask] }

func (t *shapeTable) shape(w window, s side) shape { return t.pair(w).of(s) }

var shapeTables [rules.Caro + 1]struct {
	once  sync.Once
	table *shapeTable
}

// shapeTableFor computes a rule set's table, in some milliseconds, when first it is needed.
func shapeTableFor(set rules.RuleSet) *shapeTable {
	cached := &shapeTables[set]
	cached.once.Do(func() { cached.table = newShapeTable(set) })
	return cached.table
}

func newShapeTable(set rules.RuleSet) *shapeTable {
	t := &shapeTable{set: set, reach: maxReach, inReach: windowMask}
	if set == rules.Freestyle {
		// What lies beyond the end of a five makes no difference to it.
		const furthestPoints = contentMask | contentMask<<(windowBits-contentBits)
		t.reach--
		t.inReach &^= furthestPoints
	}

	// A shape depends on the windows with one more stone. Those are larger numbers, and so are done first.
	halvesBehind := t.possibleHalves(-1)
	for _, ahead := range t.possibleHalves(+1) {
		for _, behind := range halvesBehind {
			w := ahead | behind
			t.pairs[w] = pairOf(t.classify(w, sideO), t.classify(w, sideX))
		}
	}
	return t
}

// possibleHalves lists what a window can hold behind (sign -1) or ahead (+1), the largest number first.
func (t *shapeTable) possibleHalves(sign int) []window {
	var halves []window
	for contents := int(behindMask); contents >= 0; contents-- {
		half := window(contents)
		if sign > 0 {
			half <<= halfWindowBits
		}
		if half&t.inReach == half && t.onlyWallBeyondWall(half, sign) {
			halves = append(halves, half)
		}
	}
	return halves
}

func (t *shapeTable) onlyWallBeyondWall(half window, sign int) bool {
	for distance := 1; distance < t.reach; distance++ {
		if half.at(sign*distance) == wall && half.at(sign*(distance+1)) != wall {
			return false
		}
	}
	return true
}

// fiveLength is the stones in a winning line.
const fiveLength = 5

// classify works out a side's shape in a window, from the shapes of the windows with one more stone.
func (t *shapeTable) classify(w window, s side) shape {
	behind, ahead := w.runEnds(s)
	length := ahead - behind - 1
	if length >= fiveLength {
		enclosed := w.at(behind) == s.other().stone() && w.at(ahead) == s.other().stone()
		if t.set.Wins(s.mark(), length, enclosed) {
			return five
		}
	}

	var waysTo [shapes]int
	for steps := 1 - fiveLength; steps < fiveLength; steps++ {
		if steps != 0 && w.at(steps) == empty {
			waysTo[t.shape(w.withStone(steps, s), s)]++
		}
	}

	if t.set == rules.Renju && s == sideO {
		overline := length > fiveLength
		// The two ends of four stones in a row count as one four.
		twoFours := waysTo[five] > 1 && length != fiveLength-1
		if overline || twoFours {
			return foul
		}
	}
	if waysTo[five] > 1 && !t.oneStoneStops(w, s) {
		return openFour
	}
	return shapeLeadingTo(&waysTo)
}

// oneStoneStops reports whether one stone stops a four that has two ways to five, as in Caro it can.
func (t *shapeTable) oneStoneStops(w window, s side) bool {
	for steps := -t.reach; steps <= t.reach; steps++ {
		if steps != 0 && w.at(steps) == empty && t.shape(w.withStone(steps, s.other()), s) < four {
			return true
		}
	}
	return false
}

// shapeLeadingTo names a shape below an open four, given how many squares would turn it into each other shape.
func shapeLeadingTo(waysTo *[shapes]int) shape {
	waysToOpenThree := waysTo[openThree] + waysTo[wideOpenThree]
	waysToOpenTwo := waysTo[openTwo] + waysTo[wideOpenTwo] + waysTo[widestOpenTwo]
	switch {
	case waysTo[five] > 0:
		return four
	case waysTo[openFour] >= 2:
		return wideOpenThree
	case waysTo[openFour] > 0:
		return openThree
	case waysTo[four] > 0:
		return three
	case waysToOpenThree >= 4:
		return widestOpenTwo
	case waysToOpenThree == 3:
		return wideOpenTwo
	case waysToOpenThree > 0:
		return openTwo
	case waysTo[three] > 0:
		return two
	case waysToOpenTwo > 0:
		return openOne
	case waysTo[two] > 0:
		return one
	}
	return dead
}
