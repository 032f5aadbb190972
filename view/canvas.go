package view

import (
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
)

// cell is one column of one line. It holds no pointer, which makes drawing fast.
type cell struct {
	// glyph is a rune, covered, or minus the place in spans, from 1.
	glyph rune
	ink   ink
}

// covered stands in every column of a span but the first.
const covered = 0

// canvas is an area being drawn. Whatever falls outside it is dropped. It paints
// boards, and places the blocks that Lip Gloss and Bubbles render.
type canvas struct {
	rect
	cells []cell
	// spans is what is more than one narrow rune: a wide glyph, or a line of a block.
	spans    []string
	buffer   []byte
	palette  *palette
	ascii    bool
	pictures bool
	pointer  Target
	frame    Frame
}

// canvases spares each frame the allocation of its cells.
var canvases = sync.Pool{New: func() any { return new(canvas) }}

func newCanvas(s *Screen, w, h int, p *palette, background role) *canvas {
	c, _ := canvases.Get().(*canvas)
	area := rect{w: max(w, 0), h: max(h, 0)}
	*c = canvas{
		rect: area, cells: slices.Grow(c.cells[:0], area.w*area.h)[:area.w*area.h], buffer: c.buffer,
		palette: p, ascii: s.Look.ASCII, pictures: s.Look.Pictures && !s.Look.ASCII && !p.flat, pointer: s.Pointer,
	}
	for i := range c.cells {
		c.cells[i] = cell{' ', ink{fg: text, bg: background}}
	}
	return c
}

func (c *canvas) release() { canvases.Put(c) }

// put draws a glyph that is one column wide.
func (c *canvas) put(x, y int, glyph rune, in ink) { c.fill(rect{x, y, 1, 1}, glyph, in) }

// fill repeats a glyph that is one column wide. An ink with no background keeps
// the one that is there.
func (c *canvas) fill(area rect, glyph rune, in ink) {
	from, to := max(area.x, 0), min(area.right(), c.w)
	for y := max(area.y, 0); y < min(area.bottom(), c.h) && from < to; y++ {
		line := c.cells[y*c.w : (y+1)*c.w]
		// A part of a span would shift the rest of the line.
		for x, inSpan := from, line[from].glyph == covered; inSpan; {
			x--
			inSpan, line[x].glyph = line[x].glyph == covered, ' '
		}
		for x := to; x < c.w && line[x].glyph == covered; x++ {
			line[x].glyph = ' '
		}
		for x := from; x < to; x++ {
			behind := line[x].ink.bg
			line[x] = cell{glyph, in}
			if in.bg == unchanged {
				line[x].ink.bg = behind
			}
		}
	}
}

// span draws text that lies wholly on the canvas as one piece.
func (c *canvas) span(x, y, columns int, s string, in ink) {
	c.spans = append(c.spans, s)
	c.fill(rect{x, y, columns, 1}, covered, in)
	c.cells[y*c.w+x].glyph = -rune(len(c.spans))
}

// write draws text and returns the column after it. Control codes are dropped.
func (c *canvas) write(x, y int, s string, in ink) int {
	for s != "" {
		glyph, columns := nextGlyph(s)
		s = s[len(glyph):]
		if r, size := utf8.DecodeRuneInString(glyph); columns == 1 && size == len(glyph) {
			c.put(x, y, r, in)
		} else if columns > 0 && c.contains(x, y) && c.contains(x+columns-1, y) {
			c.span(x, y, columns, glyph, in)
		}
		x += columns
	}
	return x
}

// left, centered and flushRight draw text on an area's first line, cut to fit.
func (c *canvas) left(area rect, s string, in ink) {
	if area.h > 0 {
		c.write(area.x, area.y, cut(s, area.w), in)
	}
}

func (c *canvas) centered(area rect, s string, in ink) {
	area.takeLeft((area.w - width(s)) / 2)
	c.left(area, s, in)
}

func (c *canvas) flushRight(area rect, s string, in ink) {
	area.takeLeft(area.w - width(s))
	c.left(area, s, in)
}

// String joins cells of one ink into runs and styles each run once.
func (c *canvas) String() string {
	out := c.buffer[:0]
	for y := range c.h {
		if y > 0 {
			out = append(out, '\n')
		}
		var current ink
		for _, cell := range c.cells[y*c.w : (y+1)*c.w] {
			if cell.glyph != covered && cell.ink != current && (cell.glyph != ' ' || !cell.ink.sameWhenBlank(current)) {
				current = cell.ink
				out = append(out, c.palette.sequence(current)...)
			}
			if cell.glyph > 0 {
				out = utf8.AppendRune(out, cell.glyph)
			} else if cell.glyph < 0 {
				span := c.spans[-cell.glyph-1]
				if out = append(out, span...); strings.IndexByte(span, ansi.ESC) >= 0 {
					current = ink{}
				}
			}
		}
		out = append(out, ansi.ResetStyle...)
	}
	c.buffer = out
	return string(out)
}
