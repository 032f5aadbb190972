package engine

import (
	"iter"
	"math/bits"

	"tictactoe/rules"
)

// pointSet has a bit for each point.
type pointSet [setWords]uint64

const (
	wordShift = 6
	wordBits  = 1 << wordShift
	bitMask   = wordBits - 1

	setWords = points / wordBits
	wordMask = setWords - 1

	// Only the words from firstWord up to endWord can hold squares of a board.
	firstWord = wallWidth * stride / wordBits
	endWord   = ((wallWidth+rules.MaxSide)*stride + wordBits - 1) / wordBits
)

func (s *pointSet) has(p point) bool { return s[p>>wordShift&wordMask]>>(p&bitMask)&1 == 1 }
func (s *pointSet) add(p point)      { s[p>>wordShift&wordMask] |= 1 << (p & bitMask) }
func (s *pointSet) flip(p point)     { s[p>>wordShift&wordMask] ^= 1 << (p & bitMask) }

// flipIf takes no branch.
func (s *pointSet) flipIf(p point, condition bool) {
	s[p>>wordShift&wordMask] ^= uint64(oneIf(condition)) << (p & bitMask)
}

// neighbourhood pictures the points within two steps of its middle, and within three along a line.
var neighbourhood = [...]uint64{
	0b1001001,
	0b0111110,
	0b0111110,
	0b1111111,
	0b0111110,
	0b0111110,
	0b1001001,
}

// addAround adds the neighbourhood of a square. Thanks to the wall, none of its rows spans two words.
func (s *pointSet) addAround(p point) {
	const radius = point(len(neighbourhood) / 2)
	start := p - radius*stride - radius
	for _, row := range &neighbourhood {
		s[start>>wordShift&wordMask] |= row << (start & bitMask)
		start += stride
	}
}

// all yields the points in reading order.
func (s *pointSet) all() iter.Seq[point] {
	return func(yield func(point) bool) {
		for i := firstWord; i < endWord; i++ {
			for word := s[i]; word != 0; word &= word - 1 {
				if !yield(point(i*wordBits + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}

// oneIf compiles to no branch, for conditions that the processor cannot predict.
func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
