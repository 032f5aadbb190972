package view

import (
	"image"
	"math"

	"tictactoe/rules"
)

// The sizes of what lies on the curve, as percentages of a disc one line high.
const (
	slightFlawPercent = 32
	graveFlawPercent  = 50
	markerPercent     = 76
)

// graphMargin is the part of a line that is kept free above and below the curve, for the marker.
const graphMargin = 0.4

// placePictures makes the dots and the marker small sprites, so that a step leaves the large ones as they are.
func (g graph) placePictures() {
	g.clear(g.ground, g.colors.ground)
	g.smallPicture(g.ground, Sprite{Shape: LinesShape, Sides: LeftSide | RightSide}, g.colors.middle)

	heights := make([]float64, len(g.Chances))
	for i, chance := range g.Chances {
		heights[i] = g.heightOf(chance)
	}
	curve := NewCurve(heights)
	g.smallPicture(g.area, Sprite{Shape: UpperCurveShape, Curve: curve}, g.colors.curve.of(rules.O))
	g.smallPicture(g.area, Sprite{Shape: LowerCurveShape, Curve: curve}, g.colors.curve.of(rules.X))

	for move := 1; move <= len(g.Chances); move++ {
		switch g.flawOf(move) {
		case slightFlaw:
			g.placeOnCurve(move, Sprite{Shape: DotShape, Size: slightFlawPercent}, g.colors.mistake)
		case graveFlaw:
			g.placeOnCurve(move, Sprite{Shape: DotShape, Size: graveFlawPercent}, g.colors.mistake)
		}
	}

	if g.played > 0 {
		g.placeMarker()
	}
}

// heightOf returns a chance as a share of the graph's height. One that is not known stays negative.
func (g graph) heightOf(chance float64) float64 {
	if chance < 0 {
		return chance
	}
	margin := graphMargin / float64(g.area.h)
	return margin + chance*(1-2*margin)
}

func (g graph) placeMarker() {
	column := g.area.column(g.columnOf(g.played))
	line := Sprite{Shape: LinesShape, Sides: TopSide | BottomSide}
	line.Shift.X = g.shiftTo(column, g.played, 0).X
	g.smallPicture(column, line, g.colors.marker)

	g.placeOnCurve(g.played, Sprite{Shape: RingShape, Size: markerPercent}, g.colors.marker)
}

// placeOnCurve centres a small sprite on a move's point, if that is known.
func (g graph) placeOnCurve(move int, sprite Sprite, r role) {
	const side = 3 // in cells, so that there is one on each side of the point's

	chance, known := g.chanceAfter(move)
	if !known {
		return
	}

	depth := (1 - g.heightOf(chance)) * float64(g.area.h)
	area := rect{
		x: g.area.x + g.columnOf(move) - 1,
		y: g.area.y + clamp(int(depth)-1, 0, g.area.h-side),
		w: side,
		h: side,
	}
	sprite.Shift = g.shiftTo(area, move, depth)
	g.smallPicture(area, sprite, r)
}

// shiftTo returns the way from the centre of an area to a move's point, which lies so many lines down the graph.
func (g graph) shiftTo(area rect, move int, depth float64) image.Point {
	x := g.shareOf(move)*float64(g.area.w) - float64(area.x-g.area.x) - float64(area.w)/2
	y := depth - float64(area.y-g.area.y) - float64(area.h)/2
	return image.Pt(int(math.Round(100*x)), int(math.Round(100*y)))
}
