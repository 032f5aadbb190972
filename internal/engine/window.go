package engine

import "math/bits"

// content is what a point holds, in two bits.
type content uint8

const (
	empty content = iota
	stoneO
	stoneX
	wall

	contentBits = 2
	contentMask = 1<<contentBits - 1
)

// packedLine is the contents of a whole row, column or diagonal, with the first point in the lowest bits.
type packedLine uint64

const allWall = ^packedLine(0)

// flipped returns the line with a content put on an empty point, or taken off again.
func (l packedLine) flipped(offset int, c content) packedLine {
	return l ^ packedLine(c)<<(contentBits*offset&bitMask)
}

// stretch is a line that has been turned, so that it begins with the window of one of its points.
type stretch uint64

// from returns the stretch whose middle is at an offset.
func (l packedLine) from(offset int) stretch {
	return stretch(bits.RotateLeft64(uint64(l), contentBits*(maxReach-offset)))
}

func (s stretch) middle() content { return content(s >> halfWindowBits & contentMask) }
func (s stretch) next() stretch   { return s >> contentBits }

// window is the contents of the five points on each side of a square, without the square itself.
// Those behind it are in the low half, and those ahead in the high half.
type window uint32

const (
	halfWindowBits = contentBits * maxReach
	windowBits     = 2 * halfWindowBits

	behindMask window = 1<<halfWindowBits - 1
	aheadMask         = behindMask << halfWindowBits
	windowMask        = behindMask | aheadMask
)

// window cuts out the window round the middle.
func (s stretch) window() window {
	around := window(s)
	return around&behindMask | around>>contentBits&aheadMask
}

// windowShift returns where a window keeps the point some steps from its square. Negative steps go behind.
func windowShift(steps int) int {
	if steps > 0 {
		steps-- // the square itself takes no bits
	}
	return contentBits * (steps + maxReach)
}

// at returns the content some steps from the square. Beyond the window lies wall.
func (w window) at(steps int) content {
	if steps < -maxReach || steps > maxReach {
		return wall
	}
	return content(w >> windowShift(steps) & contentMask)
}

// withStone returns the window with a side's stone on an empty point.
func (w window) withStone(steps int, s side) window {
	return w | window(s.stone())<<windowShift(steps)
}

// runEnds returns the steps to the first point, behind and ahead, that does not hold a side's stone.
func (w window) runEnds(s side) (behind, ahead int) {
	behind = -1
	for w.at(behind) == s.stone() {
		behind--
	}
	ahead = 1
	for w.at(ahead) == s.stone() {
		ahead++
	}
	return behind, ahead
}
