package view

import "math"

// Curve is a row of heights, each in the middle of an equal share of a graph's width.
// It is a string, of one byte for each, so that a [Sprite] that holds it can be compared.
type Curve string

const (
	fullHeight    = 254
	unknownHeight = 255
)

// NewCurve takes heights from 0 to 1. One that is not known is negative.
func NewCurve(heights []float64) Curve {
	bytes := make([]byte, len(heights))
	for i, height := range heights {
		bytes[i] = unknownHeight
		if height >= 0 {
			bytes[i] = byte(math.Round(min(height, 1) * fullHeight))
		}
	}
	return Curve(bytes)
}

// HeightAt returns the height at a share of the width. Between two points the curve is smooth, and
// never higher or lower than both.
func (c Curve) HeightAt(share float64) (height float64, known bool) {
	position := share * float64(len(c))
	nearest := clamp(int(position), 0, len(c)-1)
	if !c.knows(nearest) {
		return 0, false
	}

	left := int(math.Floor(position - 0.5))
	if !c.knows(left) || !c.knows(left+1) {
		return c.height(nearest), true
	}

	// A cubic Bézier curve, whose inner control points give it its slope at each end.
	t := position - 0.5 - float64(left)
	u := 1 - t
	start := c.height(left)
	end := c.height(left + 1)
	leaving := start + c.slope(left)/3
	arriving := end - c.slope(left+1)/3
	return u*u*u*start + 3*u*u*t*leaving + 3*u*t*t*arriving + t*t*t*end, true
}

func (c Curve) knows(i int) bool { return i >= 0 && i < len(c) && c[i] != unknownHeight }

func (c Curve) height(i int) float64 { return float64(c[i]) / fullHeight }

// slope is the harmonic mean of the steps to a point and from it, which cannot overshoot. It is level at a turn.
func (c Curve) slope(i int) float64 {
	if !c.knows(i-1) || !c.knows(i+1) {
		return 0
	}

	before := c.height(i) - c.height(i-1)
	after := c.height(i+1) - c.height(i)
	if before*after <= 0 {
		return 0
	}
	return 2 * before * after / (before + after)
}
