package picture

import (
	"math"

	"tictactoe/view"
)

// distanceFunc says how many pixels outside a shape a point lies, and is negative inside.
// The point is measured from the shape's centre, with y downwards.
type distanceFunc func(x, y float64) float64

// plainShapes is those that need nothing but their measurements.
var plainShapes = map[view.Shape]func(g *geometry, x, y float64) float64{
	view.GridShape:      (*geometry).grid,
	view.SquareShape:    (*geometry).tile,
	view.TileShape:      (*geometry).tile,
	view.BandShape:      (*geometry).band,
	view.CrossShape:     (*geometry).cross,
	view.OpenCrossShape: (*geometry).openCross,
	view.NoughtShape:    (*geometry).nought,
	view.StrokeShape:    (*geometry).stroke,
	view.CursorShape:    (*geometry).cursor,
	view.DiscShape:      (*geometry).disc,
	view.DotShape:       (*geometry).disc,
	view.RingShape:      (*geometry).ring,
}

func distanceTo(sprite view.Sprite, g *geometry) distanceFunc {
	switch sprite.Shape {
	case view.LinesShape:
		return g.lines(sprite.Sides)
	case view.TextShape:
		return g.text(sprite.Text)
	case view.UpperCurveShape:
		return g.curve(sprite.Curve, upwards)
	case view.LowerCurveShape:
		return g.curve(sprite.Curve, downwards)
	}

	shape := plainShapes[sprite.Shape]
	return func(x, y float64) float64 { return shape(g, x, y) }
}

// geometry is a sprite's measurements, in pixels.
type geometry struct {
	// width and height are those of the whole sprite, before any cut.
	width, height float64
	// centre is the shape's, from the sprite's top left corner.
	centre point
	// shift is the way to that from the middle of the whole sprite.
	shift point
	// halfWidth and halfHeight are those of one square, and halfSide is the smaller.
	halfWidth, halfHeight, halfSide float64
	// markRadius is the room that a mark has.
	markRadius float64
	// discRadius is that of a stone, or of anything else that is round.
	discRadius float64
	// pen is half the thickness of a mark's line.
	pen float64
	// margin lies between a tile and the edge of its square.
	margin float64
	// cornerRadius rounds a tile and the cursor.
	cornerRadius float64
	// endX and endY are one end of a stroke. The other is opposite it, through the centre.
	endX, endY float64
}

func measure(sprite view.Sprite, cellWidth, cellHeight float64) *geometry {
	columns := sprite.Cut.Left + sprite.Columns + sprite.Cut.Right
	lines := sprite.Cut.Top + sprite.Lines + sprite.Cut.Bottom

	g := &geometry{
		width:      float64(columns) * cellWidth,
		height:     float64(lines) * cellHeight,
		halfWidth:  float64(sprite.SquareColumns) * cellWidth / 2,
		halfHeight: float64(sprite.SquareLines) * cellHeight / 2,
	}
	g.shift.x = float64(sprite.Shift.X) * cellWidth / 100
	g.shift.y = float64(sprite.Shift.Y) * cellHeight / 100
	g.centre.x = g.width/2 + g.shift.x
	g.centre.y = g.height/2 + g.shift.y
	g.centre.x -= float64(sprite.Cut.Left) * cellWidth
	g.centre.y -= float64(sprite.Cut.Top) * cellHeight

	g.halfSide = min(g.halfWidth, g.halfHeight)
	g.margin = clamp(g.halfSide*0.07, 1, 2)
	g.cornerRadius = g.halfSide / 4
	g.discRadius = g.halfSide * 0.94 * float64(sprite.Size) / 100

	// A small mark takes more of its square, and has a heavier line.
	partOfSquare := clamp(0.5+2.2/g.halfSide, 0.6, 0.7)
	g.markRadius = g.halfSide * partOfSquare * float64(sprite.Size) / 100
	g.pen = max(g.halfSide*0.095, 1.2)

	// The ends of a stroke are the centres of its two squares.
	g.endX = float64(columns-sprite.SquareColumns) * cellWidth / 2
	g.endY = float64(lines-sprite.SquareLines) * cellHeight / 2
	if sprite.Inset {
		g.endX -= cellWidth / 2
	}
	if sprite.Rising {
		g.endY = -g.endY
	}
	return g
}

// pixel returns where a pixel is judged: at its own centre, measured from the shape's.
func (g *geometry) pixel(column, row int) (x, y float64) {
	return float64(column) + 0.5 - g.centre.x, float64(row) + 0.5 - g.centre.y
}

func (g *geometry) disc(x, y float64) float64 { return math.Hypot(x, y) - g.discRadius }

// ring lies just inside the edge of a disc.
func (g *geometry) ring(x, y float64) float64 {
	pen := g.finePen()
	return math.Abs(g.disc(x, y)+pen) - pen
}

// finePen is half the thickness of a line that must not look like a mark's.
func (g *geometry) finePen() float64 { return max(g.halfSide*0.05, 0.75) }

// openCross folds the four tips onto one, which begins outside the number.
func (g *geometry) openCross(x, y float64) float64 {
	tip := segment{
		from: point{x: g.discRadius * 0.56, y: g.discRadius * 0.56},
		to:   point{x: g.discRadius * 0.84, y: g.discRadius * 0.84},
	}
	return tip.distance(math.Abs(x), math.Abs(y)) - g.finePen()
}

func (g *geometry) nought(x, y float64) float64 {
	radius := g.markRadius * 0.95
	return math.Abs(math.Hypot(x, y)-radius) - g.pen
}

// cross folds the four arms onto one.
func (g *geometry) cross(x, y float64) float64 {
	reach := g.markRadius * 0.82
	return toSegment(math.Abs(x), math.Abs(y), reach, reach) - g.pen
}

func (g *geometry) tile(x, y float64) float64 { return g.toSquare(x, y, g.margin) }

// cursor is the four corners of a frame round the square.
func (g *geometry) cursor(x, y float64) float64 {
	pen := g.pen * 0.6
	frame := math.Abs(g.toSquare(x, y, pen)) - pen

	// These cut the middle out of each side. Of four columns that spares two, which Sixel need not send again.
	gapAcross := g.halfWidth/2 - math.Abs(x)
	gapDown := g.halfHeight*0.4 - math.Abs(y)
	return max(frame, gapAcross, gapDown)
}

// band lies behind a winning line, and is as wide as a tile.
func (g *geometry) band(x, y float64) float64 {
	return toSegment(x, y, g.endX, g.endY) - g.halfSide + g.margin
}

func (g *geometry) stroke(x, y float64) float64 { return toSegment(x, y, g.endX, g.endY) - g.pen*0.75 }

// grid is the square's outermost pixels at half strength. Each side is half of a faint line,
// whose other half is the neighbour's.
func (g *geometry) grid(x, y float64) float64 {
	const halfCovered, uncovered = 0, 1
	depth := min(math.Round(g.halfWidth)-math.Abs(x), g.halfHeight-math.Abs(y))
	if depth < 0 || depth > 1 {
		return uncovered
	}
	return halfCovered
}

// toSquare measures to the square, shrunk by inset and with round corners. It is negative inside.
func (g *geometry) toSquare(x, y, inset float64) float64 {
	// These are measured from the centre of the nearest corner's circle.
	dx := math.Abs(x) - (g.halfWidth - inset) + g.cornerRadius
	dy := math.Abs(y) - (g.halfHeight - inset) + g.cornerRadius

	outside := math.Hypot(max(dx, 0), max(dy, 0))
	inside := min(max(dx, dy), 0)
	return outside + inside - g.cornerRadius
}

// toSegment measures to the segment from (-endX, -endY) to (endX, endY).
func toSegment(x, y, endX, endY float64) float64 {
	return segment{from: point{x: -endX, y: -endY}, to: point{x: endX, y: endY}}.distance(x, y)
}

type point struct{ x, y float64 }

type segment struct{ from, to point }

func (s segment) distance(x, y float64) float64 {
	runX := s.to.x - s.from.x
	runY := s.to.y - s.from.y
	x -= s.from.x
	y -= s.from.y

	// The nearest point of the segment, from 0 at one end to 1 at the other.
	nearest := 0.0
	if s.from != s.to {
		nearest = clamp((x*runX+y*runY)/(runX*runX+runY*runY), 0, 1)
	}
	return math.Hypot(x-nearest*runX, y-nearest*runY)
}

// toSegments measures to the nearest of some segments. For speed it passes over those that are out of reach.
func toSegments(segments []segment, x, y, reach float64) float64 {
	distance := math.Inf(1)
	for _, s := range segments {
		if isNear(y, s.from.y, s.to.y, reach) && isNear(x, s.from.x, s.to.x, reach) {
			distance = min(distance, s.distance(x, y))
		}
	}
	return distance
}

// isNear reports whether a number is between two others, or within reach of one. It is false if they are NaN.
func isNear(n, a, b, reach float64) bool {
	return (n > a-reach || n > b-reach) && (n < a+reach || n < b+reach)
}
