package rules

import (
	"math/bits"
	"sync"
)

// Renju's fouls are defined by these shapes of O's:
//
//   - A four is one mark short of exactly five.
//   - A straight four is four adjacent marks that either end would make exactly five.
//   - A three is one mark short of a straight four.

// reach is how far a square can bear on a move's shape: to the end of a five, and one beyond.
const reach = five

// window is one line round a move of O's, with a bit for each square. An X and the edge have neither bit.
type window struct{ own, empty uint32 }

// moveBit is the move's own square. The squares behind it have the lower bits.
const moveBit = 1 << reach

// shape is what a move of O's makes on one line.
type shape struct {
	// length is that of the unbroken line through the move.
	length int8
	// fours can be two, as in O.OOO.O, but a straight four counts once.
	fours int8
	// completions says, for a three, how many steps from the move it becomes a straight
	// four: behind, and ahead. It has 0 where it does not.
	completions [2]int8
}

func (s shape) isThree() bool { return s.completions != [2]int8{} }

func (w window) shape() shape {
	s := shape{length: int8(w.length())}
	if s.length >= five {
		return s
	}

	if w.isStraightFour() {
		s.fours = 1
	} else {
		s.fours = int8(w.waysToFive())
	}
	if s.fours > 0 {
		return s
	}

	for i, end := range w.ends() {
		if w.isEmpty(end) && w.with(end).isStraightFour() {
			s.completions[i] = int8(end)
		}
	}
	return s
}

func (w window) isStraightFour() bool { return w.length() == five-1 && w.waysToFive() == 2 }

// waysToFive counts the ends of the move's line at which one more O would make exactly five.
func (w window) waysToFive() int {
	ways := 0
	for _, end := range w.ends() {
		if w.isEmpty(end) && w.with(end).length() == five {
			ways++
		}
	}
	return ways
}

// ends returns the steps to the squares just beyond the move's unbroken line: behind, and ahead.
func (w window) ends() [2]int { return [2]int{-w.marksBehind() - 1, w.marksAhead() + 1} }

func (w window) length() int      { return w.marksBehind() + 1 + w.marksAhead() }
func (w window) marksBehind() int { return bits.LeadingZeros32(^(w.own << (32 - reach))) }
func (w window) marksAhead() int  { return bits.TrailingZeros32(^(w.own >> (reach + 1))) }

func (w window) isEmpty(steps int) bool { return w.empty&bitAt(steps) != 0 }

// with returns the window with one more O, so many steps from the move.
func (w window) with(steps int) window {
	return window{own: w.own | bitAt(steps), empty: w.empty &^ bitAt(steps)}
}

func bitAt(steps int) uint32 { return 1 << uint(reach+steps) }

// halves is in how many ways one side of a move can be filled: 3 to the power of reach.
const halves = 243

// shapeTable holds the shape of every window.
type shapeTable struct {
	// numbers numbers the halves, by their own bits and their empty bits.
	numbers [moveBit][moveBit]uint8
	// shapes is indexed by the number of the half behind the move, and then by that of the half ahead.
	shapes [halves][halves]shape
}

// allShapes takes about a millisecond, when first it is needed.
var allShapes = sync.OnceValue(func() *shapeTable {
	table := new(shapeTable)

	var all []window
	for own := range uint32(moveBit) {
		for empty := range uint32(moveBit) {
			if own&empty == 0 {
				table.numbers[own][empty] = uint8(len(all))
				all = append(all, window{own: own, empty: empty})
			}
		}
	}

	for i, behind := range all {
		for j, ahead := range all {
			whole := window{
				own:   behind.own | moveBit | ahead.own<<(reach+1),
				empty: behind.empty | ahead.empty<<(reach+1),
			}
			table.shapes[i][j] = whole.shape()
		}
	}
	return table
})

func (t *shapeTable) shapeOf(w window) shape {
	behind := t.numbers[w.own%moveBit][w.empty%moveBit]
	ahead := t.numbers[(w.own>>(reach+1))%moveBit][(w.empty>>(reach+1))%moveBit]
	return t.shapes[behind][ahead]
}
