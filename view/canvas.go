package view

import (
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"

	"tictactoe/rules"
)

// cell is one column of one line. It holds no pointer, which makes drawing fast.
type cell struct {
	// glyph is a rune if it is positive. A span has a negative number in its
	// first column, -1 for the canvas's first span, and covered in the others.
	glyph rune
	ink   ink
	// written is set for a glyph of a text, which no other text should cover.
	written bool
}

// covered stands in every column of a span but the first.
const covered = 0

// canvas is an area being drawn. Whatever falls outside it is dropped. It paints
// boards, and places the blocks that Lip Gloss and Bubbles render.
type canvas struct {
	rect
	cells []cell
	// spans is what is more than one narrow rune: a wide glyph, or a line of a block.
	spans []string
	// buffer is kept from one frame to the next for the line in hand.
	buffer []byte

	palette *palette
	ascii   bool
	// outlined is set where there are no blocks of colour, so that lines and brackets must show the shapes.
	outlined  bool
	pictures  bool
	pointer   Target
	numbering rules.Numbering

	// frame collects the targets, pictures and scroll positions.
	frame Frame
}

// canvases spares each frame the allocation of its cells.
var canvases = sync.Pool{New: func() any { return new(canvas) }}

// newCanvas returns a blank canvas, which must be released.
func newCanvas(s *Screen, w, h int, p *palette, background role) *canvas {
	area := rect{w: max(w, 0), h: max(h, 0)}
	count := area.w * area.h
	outlined := p.flat || s.Look.ASCII

	c, _ := canvases.Get().(*canvas)
	*c = canvas{
		rect:      area,
		cells:     slices.Grow(c.cells[:0], count)[:count],
		buffer:    c.buffer,
		numbering: s.Look.Numbering,
		frame:     Frame{regions: c.frame.regions[:0]},
		palette:   p,
		ascii:     s.Look.ASCII,
		outlined:  outlined,
		pictures:  s.Look.Pictures && !outlined,
		pointer:   s.Pointer,
	}
	for i := range c.cells {
		c.cells[i] = cell{glyph: ' ', ink: ink{fg: text, bg: background}}
	}
	return c
}

func (c *canvas) release() { canvases.Put(c) }

// cellsOf returns a line of the canvas.
func (c *canvas) cellsOf(y int) []cell { return c.cells[y*c.w : (y+1)*c.w] }

// cellAt returns a cell that lies on the canvas.
func (c *canvas) cellAt(x, y int) *cell { return &c.cells[y*c.w+x] }

// put draws a glyph that is one column wide.
func (c *canvas) put(x, y int, glyph rune, in ink) { c.fill(oneCell(x, y), glyph, in) }

// clear blanks an area, and gives it a background.
func (c *canvas) clear(area rect, background role) { c.fill(area, ' ', ink{fg: text, bg: background}) }

// fill repeats a glyph that is one column wide. An ink with no background keeps
// the one that is there.
func (c *canvas) fill(area rect, glyph rune, in ink) {
	from := max(area.x, 0)
	to := min(area.right(), c.w)
	if from >= to {
		return
	}

	for y := max(area.y, 0); y < min(area.bottom(), c.h); y++ {
		line := c.cellsOf(y)
		blankCutSpans(line, from, to)
		for x := from; x < to; x++ {
			behind := line[x].ink.bg
			line[x] = cell{glyph: glyph, ink: in}
			if in.bg == unchanged {
				line[x].ink.bg = behind
			}
		}
	}
}

// blankCutSpans blanks what would be left of a span on either side of line[from:to].
// A part of a span would shift the rest of the line.
func blankCutSpans(line []cell, from, to int) {
	inSpan := line[from].glyph == covered
	for x := from - 1; inSpan; x-- {
		inSpan = line[x].glyph == covered
		line[x].glyph = ' '
	}
	for x := to; x < len(line) && line[x].glyph == covered; x++ {
		line[x].glyph = ' '
	}
}

// span draws text that lies wholly on the canvas as one piece.
func (c *canvas) span(x, y, columns int, s string, in ink) {
	c.spans = append(c.spans, s)
	c.fill(rect{x: x, y: y, w: columns, h: 1}, covered, in)
	c.cellAt(x, y).glyph = -rune(len(c.spans))
}

// finish returns all that has been drawn. A line that is the same as before is not
// made again, which spares the collector most of each frame.
func (c *canvas) finish(before []string) Frame {
	frame := c.frame
	frame.regions = slices.Clone(frame.regions) // the canvas keeps its room for them
	frame.lines = make([]string, c.h)
	copy(frame.lines, before)

	for y := range frame.lines {
		c.buffer = c.appendLine(c.buffer[:0], y)
		if string(c.buffer) != frame.lines[y] {
			frame.lines[y] = string(c.buffer)
		}
	}
	return frame
}

// appendLine joins cells of one ink into runs, and styles each run once.
func (c *canvas) appendLine(out []byte, y int) []byte {
	var current ink
	for _, cell := range c.cellsOf(y) {
		if cell.glyph == covered {
			continue
		}
		if !cell.looksRightIn(current) {
			current = cell.ink
			out = append(out, c.palette.sequence(current)...)
		}
		if cell.glyph > 0 {
			out = utf8.AppendRune(out, cell.glyph)
			continue
		}

		span := c.spans[-cell.glyph-1]
		out = append(out, span...)
		if strings.IndexByte(span, ansi.ESC) >= 0 {
			current = ink{} // the span has left the terminal in a style of its own
		}
	}
	return append(out, ansi.ResetStyle...)
}

func (c cell) looksRightIn(in ink) bool {
	if c.ink == in {
		return true
	}
	return c.glyph == ' ' && c.ink.sameWhenBlank(in)
}
