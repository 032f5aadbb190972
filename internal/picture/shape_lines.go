package picture

import (
	"math"

	"tictactoe/view"
)

// These are the distances of a pixel that a shape covers wholly, and not at all.
const (
	inside  = -1
	outside = 1
)

// span is a range of whole pixels, measured from a shape's centre.
type span struct{ from, to float64 }

func (s span) has(position float64) bool { return position > s.from && position < s.to }

// crispSpan returns as many whole pixels as a line is thick, round a centre that may lie anywhere in a pixel.
func crispSpan(centre, thickness float64) span {
	from := math.Floor(centre-thickness/2+0.25) - centre
	return span{from: from, to: from + thickness}
}

// keptWithin moves a span back into a sprite of some length, if a shift has taken it over an end.
func (s span) keptWithin(length, shift float64) span {
	start := -length/2 - shift
	end := start + length
	step := max(start-s.from, 0) - max(s.to-end, 0)
	return span{from: s.from + step, to: s.to + step}
}

// extended returns a span that goes on for ever at either end, or at both.
func (s span) extended(back, on bool) span {
	if back {
		s.from = math.Inf(-1)
	}
	if on {
		s.to = math.Inf(1)
	}
	return s
}

// lines keeps to whole pixels, so that it is sharp and meets its neighbours' exactly.
func (g *geometry) lines(sides view.Sides) distanceFunc {
	left := sides&view.LeftSide != 0
	right := sides&view.RightSide != 0
	top := sides&view.TopSide != 0
	bottom := sides&view.BottomSide != 0

	// A line is an edge if the other ends at it.
	upright := crispSpan(g.centre.x, g.lineThickness(left != right)).keptWithin(g.width, g.shift.x)
	level := crispSpan(g.centre.y, g.lineThickness(top != bottom)).keptWithin(g.height, g.shift.y)
	across := upright.extended(left, right)
	down := level.extended(top, bottom)

	return func(x, y float64) float64 {
		onLevel := level.has(y) && across.has(x)
		onUpright := upright.has(x) && down.has(y)
		if onLevel || onUpright {
			return inside
		}
		return outside
	}
}

// lineThickness gives a large board, whose lines are few, one weight for them all.
func (g *geometry) lineThickness(isEdge bool) float64 {
	const edgeThickness = 2

	thickness := max(math.Round(g.halfSide/28), 1)
	if isEdge {
		return max(thickness, edgeThickness)
	}
	return thickness
}
