package view

import (
	"slices"
	"sync"
	"unicode/utf8"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"
)

// cell is one column of one line. It holds no pointer, which makes drawing fast.
type cell struct {
	// glyph is a rune, rightHalf, or minus the place in clusters, from 1.
	glyph rune
	ink   ink
}

// rightHalf stands in the second column of a wide glyph.
const rightHalf = 0

// canvas is the window being drawn. Whatever falls outside it is dropped.
type canvas struct {
	rect
	cells    []cell
	clusters []string // glyphs of several runes
	buffer   []byte
	palette  *palette
	ascii    bool
	pointer  Target
	frame    Frame
}

// canvases spares each frame the allocation of its cells.
var canvases = sync.Pool{New: func() any { return new(canvas) }}

func newCanvas(s Screen) *canvas {
	c, _ := canvases.Get().(*canvas)
	area := rect{w: max(s.Width, 0), h: max(s.Height, 0)}
	*c = canvas{
		rect:    area,
		cells:   slices.Grow(c.cells[:0], area.w*area.h)[:area.w*area.h],
		buffer:  c.buffer,
		palette: s.Look.palette(),
		ascii:   s.Look.ASCII,
		pointer: s.Pointer,
	}
	for i := range c.cells {
		c.cells[i] = cell{' ', ink{fg: text, bg: page}}
	}
	return c
}

func (c *canvas) release() { canvases.Put(c) }

// put draws a glyph that is one column wide.
func (c *canvas) put(x, y int, glyph string, in ink) { c.fill(rect{x, y, 1, 1}, glyph, in) }

// fill repeats a glyph that is one column wide. An ink with no background keeps
// the one that is there.
func (c *canvas) fill(area rect, glyph string, in ink) {
	from, to := max(area.x, 0), min(area.right(), c.w)
	code := c.encode(glyph)
	for y := max(area.y, 0); y < min(area.bottom(), c.h) && from < to; y++ {
		line := c.cells[y*c.w : (y+1)*c.w]
		// Half a wide glyph would shift the rest of the line.
		if line[from].glyph == rightHalf {
			line[from-1].glyph = ' '
		}
		if to < c.w && line[to].glyph == rightHalf {
			line[to].glyph = ' '
		}
		for x := from; x < to; x++ {
			behind := line[x].ink.bg
			line[x] = cell{code, in}
			if in.bg == unchanged {
				line[x].ink.bg = behind
			}
		}
	}
}

func (c *canvas) encode(glyph string) rune {
	r, size := utf8.DecodeRuneInString(glyph)
	if size == len(glyph) {
		return r
	}
	c.clusters = append(c.clusters, glyph)
	return -rune(len(c.clusters))
}

// write draws text and returns the column after it. Control codes are dropped.
func (c *canvas) write(x, y int, s string, in ink) int {
	for s != "" {
		glyph, columns := nextGlyph(s)
		s = s[len(glyph):]
		switch {
		case columns == 1:
			c.put(x, y, glyph, in)
		case columns == 2 && c.contains(x, y) && c.contains(x+1, y):
			c.fill(rect{x, y, 2, 1}, glyph, in)
			c.cells[y*c.w+x+1].glyph = rightHalf
		}
		x += columns
	}
	return x
}

// left, centered and flushRight draw text on an area's first line, cut to fit.
func (c *canvas) left(area rect, s string, in ink) { c.write(area.x, area.y, cut(s, area.w), in) }

func (c *canvas) centered(area rect, s string, in ink) {
	s = cut(s, area.w)
	c.write(area.x+(area.w-width(s))/2, area.y, s, in)
}

func (c *canvas) flushRight(area rect, s string, in ink) {
	s = cut(s, area.w)
	c.write(area.right()-width(s), area.y, s, in)
}

// box draws a border along the inside edge of an area.
func (c *canvas) box(area rect, b lipgloss.Border, in ink) {
	right, bottom := area.right()-1, area.bottom()-1
	c.fill(area.line(0), b.Top, in)
	c.fill(area.line(area.h-1), b.Bottom, in)
	c.fill(rect{area.x, area.y, 1, area.h}, b.Left, in)
	c.fill(rect{right, area.y, 1, area.h}, b.Right, in)
	c.put(area.x, area.y, b.TopLeft, in)
	c.put(right, area.y, b.TopRight, in)
	c.put(area.x, bottom, b.BottomLeft, in)
	c.put(right, bottom, b.BottomRight, in)
}

// titledBox draws an empty rounded box with a title in its top edge.
func (c *canvas) titledBox(area rect, title string) {
	c.fill(area, " ", ink{fg: text, bg: surface})
	c.box(area, lipgloss.RoundedBorder(), ink{fg: rule})
	if title != "" {
		c.write(area.x+2, area.y, " "+cut(title, area.w-6)+" ", ink{fg: text, bold: true})
	}
}

// heading draws a title followed by a rule.
func (c *canvas) heading(line rect, title string) {
	c.fill(line, "─", ink{fg: rule})
	c.left(line, title+" ", ink{fg: muted})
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
			if cell.ink != current && (cell.glyph != ' ' || !cell.ink.sameWhenBlank(current)) {
				current = cell.ink
				out = append(out, c.palette.sequence(current)...)
			}
			switch {
			case cell.glyph < 0 && c.ascii:
				out = append(out, inASCII([]rune(c.clusters[-cell.glyph-1])[0]))
			case cell.glyph < 0:
				out = append(out, c.clusters[-cell.glyph-1]...)
			case c.ascii:
				out = append(out, inASCII(cell.glyph))
			case cell.glyph != rightHalf:
				out = utf8.AppendRune(out, cell.glyph)
			}
		}
		out = append(out, ansi.ResetStyle...)
	}
	c.buffer = out
	return string(out)
}
