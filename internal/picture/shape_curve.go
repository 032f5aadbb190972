package picture

import (
	"math"

	"tictactoe/view"
)

// The halves of a graph, as the sign of y in them.
const (
	upwards   = -1
	downwards = 1
)

// curve is a line through a curve's points, with a wash between it and the middle. Only one half of it is drawn.
func (g *geometry) curve(c view.Curve, half float64) distanceFunc {
	const washDistance = 0.2 // which covers three tenths of a pixel

	pen := max(g.halfSide*0.1, 0.9)
	reach := int(pen) + 2
	trace := g.trace(c)

	return func(x, y float64) float64 {
		column := min(int(x+g.width/2), len(trace)-1)
		if y*half < 0 || math.IsNaN(trace[column].from.y) {
			return outside
		}

		near := trace[max(column-reach, 0):min(column+reach, len(trace))]
		distance := toSegments(near, x, y, pen+1) - pen
		if y*half < trace[column].from.y*half {
			return min(distance, washDistance)
		}
		return distance
	}
}

// trace returns the curve from each column of pixels to the next. Its y is NaN where it is not known.
func (g *geometry) trace(c view.Curve) []segment {
	pointAt := func(x float64) (point, bool) {
		height, known := c.HeightAt(x / g.width)
		return point{x: x - g.width/2, y: (0.5 - height) * g.height}, known
	}

	segments := make([]segment, int(math.Ceil(g.width)))
	for column := range segments {
		from, fromKnown := pointAt(float64(column) + 0.5)
		to, toKnown := pointAt(float64(column) + 1.5)
		if !fromKnown || !toKnown {
			from.y = math.NaN()
			to.y = math.NaN()
		}
		segments[column] = segment{from: from, to: to}
	}
	return segments
}
