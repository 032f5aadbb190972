package engine

import "math/bits"

// shape is what a player would have along one line by playing an empty square.
// Each is defined by what one more stone could make of it.
type shape uint8

const (
	dead shape = iota // no five fits
	one
	openOne
	two
	openTwo
	wideOpenTwo
	widestOpenTwo
	three     // becomes a four
	openThree // becomes an open four
	wideOpenThree
	four // becomes a five
	openFour
	five
	shapes
)

// line is the four squares on each side of an empty one, a bit for each: the low
// byte has side 0's stones and the high byte side 1's. A wall sets both.
type line uint16

// reach is how far along a line a stone matters.
const reach = 4

// neighbourBit returns the bit of a line's byte for a square some steps from the middle.
func neighbourBit(steps int) line {
	if steps > 0 {
		steps--
	}
	return 1 << (steps + reach)
}

// lineShapes holds side 0's shape in the low half of a byte, and side 1's in the high.
var lineShapes [1 << 16]uint8

func computeLineShapes() {
	var of [256][256]shape // by own stones and blocked squares
	// A shape depends on those with one more stone, which are larger numbers.
	for own := 255; own >= 0; own-- {
		for blocked := range 256 {
			if own&blocked == 0 {
				of[own][blocked] = classify(uint8(own), uint8(blocked), &of)
			}
		}
	}
	for l := range lineShapes {
		first, second := uint8(l), uint8(l>>8)
		lineShapes[l] = uint8(of[first&^second][second] | of[second&^first][first]<<4)
	}
}

func classify(own, blocked uint8, known *[256][256]shape) shape {
	// With the middle square left out, a five is four bits in a row.
	var useful uint8
	for start := range reach + 1 {
		window := uint8(0b1111) << start
		if own&window == window {
			return five
		}
		if blocked&window == 0 {
			useful |= window
		}
	}
	var next [shapes]int
	for empty := useful &^ own; empty != 0; empty &= empty - 1 {
		next[known[own|1<<bits.TrailingZeros8(empty)][blocked]]++
	}
	openThrees := next[openThree] + next[wideOpenThree]
	switch {
	case next[five] > 0:
		return four + wider(next[five], 2)
	case next[openFour] > 0:
		return openThree + wider(next[openFour], 2)
	case next[four] > 0:
		return three
	case openThrees > 0:
		return openTwo + wider(openThrees, 3) + wider(openThrees, 4)
	case next[three] > 0:
		return two
	case next[openTwo]+next[wideOpenTwo]+next[widestOpenTwo] > 0:
		return openOne
	case useful != 0:
		return one
	}
	return dead
}

// wider steps to the next shape if there are enough ways to go on.
func wider(ways, enough int) shape {
	if ways >= enough {
		return 1
	}
	return 0
}
