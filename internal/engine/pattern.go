package engine

// A pattern numbers the very stones on both sides of a square along a line, as the mover
// sees them. A line and its mirror image have the same number.

const (
	// A line's pattern covers lineReach points each way, and a close one closeReach.
	lineReach  = 4
	closeReach = 2

	// A point holds nothing, the mover's stone or the waiter's. The wall may cut a half short.
	lineHalves  = 1 + 3 + 3*3 + 3*3*3 + 3*3*3*3
	closeHalves = 1 + 3 + 3*3

	linePatterns  = lineHalves * (lineHalves + 1) / 2
	closePatterns = closeHalves * (closeHalves + 1) / 2
)

// half numbers what lies on one side of a square, to each reach.
type half struct{ line, closeBy uint8 }

// These are indexed by the mover, and then by that half of a window.
var halvesBehind, halvesAhead [sides][behindMask + 1]half

// patternsOf returns a window's line pattern and its close one.
func patternsOf(w window, mover side) (line, closeBy int) {
	behind := halvesBehind[mover&sideMask][w&behindMask]
	ahead := halvesAhead[mover&sideMask][w>>halfWindowBits&behindMask]
	return numberPair(behind.line, ahead.line), numberPair(behind.closeBy, ahead.closeBy)
}

// numberPair gives each pair a number of its own, whichever comes first.
func numberPair(a, b uint8) int {
	greater := max(int(a), int(b))
	lesser := min(int(a), int(b))
	return greater*(greater+1)/2 + lesser
}

func computePatterns() {
	for mover := range sides {
		for contents := range behindMask + 1 {
			halvesBehind[mover][contents] = halfOf(contents, -1, mover)
			halvesAhead[mover][contents] = halfOf(contents<<halfWindowBits, +1, mover)
		}
	}
}

// halfOf numbers what a window holds behind (sign -1) or ahead (+1).
func halfOf(w window, sign int, mover side) half {
	// The points are digits in base 3. None is 0, so a half that is cut short has a number of its own.
	const base, vacant, own, others = 3, 1, 2, 3

	var h half
	for distance := 1; distance <= lineReach; distance++ {
		switch w.at(sign * distance) {
		case wall:
			return h
		case empty:
			h.line = h.line*base + vacant
		case mover.stone():
			h.line = h.line*base + own
		default:
			h.line = h.line*base + others
		}

		if distance <= closeReach {
			h.closeBy = h.line
		}
	}
	return h
}
