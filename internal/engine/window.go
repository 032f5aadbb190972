package engine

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

// emptyNear returns the low bit of the content of each empty point within some steps of an offset.
func (l packedLine) emptyNear(offset, reach int) uint64 {
	const lowBits = 0x5555_5555_5555_5555
	span := uint64(1)<<(contentBits*(2*reach+1)&bitMask) - 1
	near := span << (contentBits * (offset - reach) & bitMask)
	filled := uint64(l | l>>1)
	return near & lowBits &^ filled
}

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

// window cuts out the window round an offset.
func (l packedLine) window(offset int) window {
	around := window(l >> (contentBits * (offset - maxReach) & bitMask))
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
