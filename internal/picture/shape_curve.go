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
		if y*half < 0 || math.IsNaN(trace[column].y) {
			return outside
		}

		near := trace[max(column-reach, 0):min(column+reach+1, len(trace))]
		distance := toTrace(near, x, y, float64(reach)) - pen
		if y*half < trace[column].y*half {
			return min(distance, washDistance)
		}
		return distance
	}
}

// toTrace measures to the line through some points. It passes over parts that are unknown, or out of reach.
func toTrace(points []point, x, y, reach float64) float64 {
	distance := math.Inf(1)
	for i := 1; i < len(points); i++ {
		s := segment{from: points[i-1], to: points[i]}
		inReach := y > min(s.from.y, s.to.y)-reach && y < max(s.from.y, s.to.y)+reach
		if inReach {
			distance = min(distance, s.distance(x, y))
		}
	}
	return distance
}

// trace returns the curve's point in each column of pixels. Its y is NaN where it is not known.
func (g *geometry) trace(c view.Curve) []point {
	points := make([]point, int(math.Ceil(g.width)))
	for column := range points {
		x := float64(column) + 0.5 - g.width/2
		points[column] = point{x: x, y: math.NaN()}

		height, known := c.HeightAt(x/g.width + 0.5)
		if known {
			points[column].y = (0.5 - height) * g.height
		}
	}
	return points
}
