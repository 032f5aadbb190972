package view

import (
	"math"

	"tictactoe/rules"
)

// quadrants is indexed by a bit for each quarter of a cell, in reading order.
var quadrants = [16]string{" ", "▘", "▝", "▀", "▖", "▌", "▞", "▛", "▗", "▚", "▐", "▜", "▄", "▙", "▟", "█"}

// art is a mark drawn over several cells: a glyph for each, in reading order.
type art struct {
	w      int
	glyphs []string
}

// newArt draws a mark to fill w by h cells. It is computed from the mark's
// shape, so that marks grow smoothly with the window.
func newArt(mark rules.Mark, w, h int, ascii bool) art {
	a := art{w: w, glyphs: make([]string, w*h)}
	r := float64(h - h/linesForMargin)
	for i := range a.glyphs {
		if ascii {
			a.glyphs[i] = asciiCell(mark, i%w, i/w, w, h)
			continue
		}
		bits := 0
		for quarter := range 4 {
			// Measured from the centre, in columns; a line is two columns high.
			x := float64(i%w) + 0.25 + 0.5*float64(quarter%2) - float64(w)/2
			y := 2*float64(i/w) + 0.5 + float64(quarter/2) - float64(h)
			if covers(mark, x, y, r, max(r/2.7, 1)) {
				bits |= 1 << quarter
			}
		}
		a.glyphs[i] = quadrants[bits]
	}
	return a
}

// linesForMargin is the height from which a mark leaves a margin. Smaller ones
// need every quarter that they can get.
const linesForMargin = 4

// covers reports whether a point lies on a mark of the given radius and stroke.
func covers(mark rules.Mark, x, y, r, stroke float64) bool {
	if mark == rules.O {
		distance := math.Hypot(x, y)
		return distance <= r+0.05 && distance >= r-stroke
	}
	return max(math.Abs(x), math.Abs(y)) <= r && math.Abs(math.Abs(x)-math.Abs(y)) <= stroke*0.6
}

// asciiCell draws a mark out of its own letter, or as one letter where there
// are too few lines for a shape.
func asciiCell(mark rules.Mark, column, line, w, h int) string {
	x, y := float64(column)-float64(w-1)/2, float64(2*line-h+1)
	drawn := covers(mark, x, y, float64(h-h/7*2)-0.5, 2)
	if h < linesForMargin {
		drawn = line == (h-1)/2 && column == w/2
	}
	if drawn {
		return mark.String()
	}
	return " "
}

func (c *canvas) art(x, y int, a art, in ink) {
	for i, glyph := range a.glyphs {
		if glyph != " " {
			c.put(x+i%a.w, y+i/a.w, glyph, in)
		}
	}
}
