package view

import (
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
)

// write draws text and returns the column after it. Control codes are dropped.
func (c *canvas) write(x, y int, s string, in ink) int {
	for s != "" {
		glyph, columns := nextGlyph(s)
		s = s[len(glyph):]

		r, length := utf8.DecodeRuneInString(glyph)
		oneNarrowRune := columns == 1 && length == len(glyph)
		if oneNarrowRune {
			c.put(x, y, r, in)
		} else if columns > 0 && c.encloses(rect{x: x, y: y, w: columns, h: 1}) {
			c.span(x, y, columns, glyph, in)
		}
		x += columns
	}
	return x
}

// flushLeft draws text at the left of an area's first line, cut to fit.
func (c *canvas) flushLeft(area rect, s string, in ink) {
	if area.h > 0 {
		c.write(area.x, area.y, cut(s, area.w), in)
	}
}

// writeOn draws text at the left of a line, cut to fit, and takes its columns from the line.
func (c *canvas) writeOn(line *rect, s string, in ink) {
	c.flushLeft(line.takeLeft(width(s)), s, in)
}

// centered draws text in the middle of an area's first line, cut to fit.
func (c *canvas) centered(area rect, s string, in ink) {
	area.takeLeft((area.w - width(s)) / 2)
	c.flushLeft(area, s, in)
}

// flushRight draws text at the right of an area's first line, cut to fit.
func (c *canvas) flushRight(area rect, s string, in ink) {
	area.takeLeft(area.w - width(s))
	c.flushLeft(area, s, in)
}

// paragraph draws wrapped, centred text.
func (c *canvas) paragraph(area rect, words string, in ink) {
	lines := wrap(words, area.w)
	if area.h > 0 && len(lines) > area.h {
		// The last line that fits is made too long, so that it ends as cut text does.
		lines[area.h-1] += " " + lines[area.h]
	}
	for i := range min(len(lines), area.h) {
		c.centered(area.line(i), lines[i], in)
	}
}

// paste draws a block of text that Lip Gloss or Bubbles has styled. Where the block
// has no background, the one that is there shows.
func (c *canvas) paste(area rect, block string) {
	x := max(area.x, 0)
	y := area.y
	room := min(area.right(), c.w) - x
	for line := range strings.SplitSeq(block, "\n") {
		if y < area.bottom() && c.contains(x, y) {
			c.pasteLine(x, y, room, line)
		}
		y++
	}
}

func (c *canvas) pasteLine(x, y, room int, line string) {
	columns := ansi.StringWidthWc(line)
	if columns > room {
		line = ansi.TruncateWc(line, room, "")
		columns = ansi.StringWidthWc(line)
	}
	if columns == 0 {
		return
	}

	// A reset would fall back on the terminal's own colours.
	behind := ink{fg: text, bg: c.cellAt(x, y).ink.bg}
	line = strings.ReplaceAll(line, ansi.ResetStyle, c.palette.sequence(behind))
	c.span(x, y, columns, line, behind)
}

// scrollArrows shows at the ends of a column whether there is more above, and below.
func (c *canvas) scrollArrows(column rect, above, below bool) {
	if above {
		c.put(column.x, column.y, '▲', ink{fg: accent})
	}
	if below {
		c.put(column.x, column.bottom()-1, '▼', ink{fg: accent})
	}
}
