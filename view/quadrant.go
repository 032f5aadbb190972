package view

import "slices"

// Large shapes are drawn with the glyphs that fill quarters of a cell. Their
// points are measured in columns both ways, so that a circle comes out round.

// lineHeight is the height of a cell, in columns.
const lineHeight = 2

// quarters is a set of a cell's quarters, with a bit for each in reading order.
type quarters uint8

const (
	upperQuarters quarters = 0b0011
	lowerQuarters quarters = 0b1100
	leftQuarters  quarters = 0b0101
)

// others returns the rest of the cell.
func (q quarters) others() quarters { return ^q & (upperQuarters | lowerQuarters) }

// quadrantGlyphs is indexed by quarters.
var quadrantGlyphs = []rune(" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█")

func (q quarters) glyph() rune { return quadrantGlyphs[q] }

// quartersOf returns what a glyph fills, which is nothing unless it is a quadrant.
func quartersOf(glyph rune) quarters {
	index := slices.Index(quadrantGlyphs, glyph)
	if index < 0 {
		return 0
	}
	return quarters(index)
}

// quarterCenters has the middle of each quarter, from the top left of its cell.
var quarterCenters = [...]struct{ x, y float64 }{{0.25, 0.5}, {0.75, 0.5}, {0.25, 1.5}, {0.75, 1.5}}

// quartersInside returns the quarters of a cell whose middles lie in a shape.
func quartersInside(column, line int, inside func(x, y float64) bool) quarters {
	var set quarters
	for i, center := range quarterCenters {
		if inside(float64(column)+center.x, float64(line*lineHeight)+center.y) {
			set |= 1 << i
		}
	}
	return set
}

// midpoint returns the point in the middle of an area.
func (r rect) midpoint() (x, y float64) {
	x = float64(r.x) + float64(r.w)/2
	y = (float64(r.y) + float64(r.h)/2) * lineHeight
	return x, y
}
