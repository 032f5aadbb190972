package picture

import "math"

// The box of a glyph, in the units in which it is drawn. Its origin is at the top left.
const (
	glyphWidth  = 6
	glyphHeight = 10
	// glyphPitch is the distance from one glyph to the next.
	glyphPitch = 8.6
	// glyphPen is half the thickness of a line.
	glyphPen = 0.85
)

// text is as large as fits well inside a disc. A longer number is narrower, and then lower.
func (g *geometry) text(s string) distanceFunc {
	const thinnestPen = 0.62

	var letters []glyph
	for _, r := range s {
		letters = append(letters, glyphs()[r])
	}
	if len(letters) == 0 {
		return func(_, _ float64) float64 { return outside }
	}

	unitsWide := float64(len(letters)-1)*glyphPitch + glyphWidth
	unitX := min(g.discRadius*0.092, g.discRadius*(0.75+0.2*float64(len(letters)))/unitsWide)
	unitY := min(g.discRadius*0.092, unitX*1.25)
	pen := max(glyphPen*unitX, thinnestPen)

	// Each glyph's segments are put where they go, in pixels.
	placed := make([][]segment, len(letters))
	for i, letter := range letters {
		corner := point{x: (float64(i)*glyphPitch - unitsWide/2) * unitX, y: -glyphHeight / 2 * unitY}
		placed[i] = letter.segments(corner, unitX, unitY)
	}

	return func(x, y float64) float64 {
		nearest := int(math.Floor(x/(glyphPitch*unitX) + float64(len(letters))/2))
		offTheLine := math.Abs(y) > glyphHeight/2*unitY+pen+1
		if offTheLine || math.Abs(x) > g.discRadius {
			return outside
		}
		return toSegments(placed[min(max(nearest, 0), len(placed)-1)], x, y, pen+1) - pen
	}
}

// glyph is the strokes of a round pen.
type glyph []path

// path is the points that one stroke joins.
type path []point

func (g glyph) segments(corner point, unitX, unitY float64) []segment {
	inPixels := func(p point) point { return point{x: corner.x + p.x*unitX, y: corner.y + p.y*unitY} }

	var all []segment
	for _, stroke := range g {
		for i := 1; i < len(stroke); i++ {
			all = append(all, segment{from: inPixels(stroke[i-1]), to: inPixels(stroke[i])})
		}
	}
	return all
}

// from begins a stroke.
func from(x, y float64) path { return path{{x: x, y: y}} }

func (p path) to(x, y float64) path { return append(p, point{x: x, y: y}) }

// arc begins a stroke with a part of an ellipse. Degrees run clockwise from the right.
func arc(x, y, radiusX, radiusY, fromDegrees, toDegrees float64) path {
	return path{}.arc(x, y, radiusX, radiusY, fromDegrees, toDegrees)
}

func (p path) arc(x, y, radiusX, radiusY, fromDegrees, toDegrees float64) path {
	const degreesPerStep = 15

	steps := math.Ceil(math.Abs(toDegrees-fromDegrees) / degreesPerStep)
	for step := 0.0; step <= steps; step++ {
		degrees := fromDegrees + (toDegrees-fromDegrees)*step/steps
		sin, cos := math.Sincos(degrees * math.Pi / 180)
		p = p.to(x+radiusX*cos, y+radiusY*sin)
	}
	return p
}

// ellipse is centred between the sides of the box.
func ellipse(y, radiusX, radiusY float64) path { return arc(glyphWidth/2, y, radiusX, radiusY, 0, 360) }
