package view

import (
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
)

// write draws text and returns the column after it. Control codes are dropped.
func (c *canvas) write(x, y int, s string, in ink) int {
	whole := true
	for rest := s; rest != ""; {
		glyph, columns := nextGlyph(rest)
		rest = rest[len(glyph):]

		if columns > 0 && !c.writeGlyph(rect{x: x, y: y, w: columns, h: 1}, glyph, in) {
			whole = false
		}
		x += columns
	}

	if !whole {
		c.lose(s)
	}
	return x
}

// writeGlyph reports false if the glyph falls off the canvas, or covers another text.
func (c *canvas) writeGlyph(area rect, glyph string, in ink) bool {
	if !c.encloses(area) {
		return false
	}
	first := c.cellAt(area.x, area.y)
	wasFree := !first.written

	r, length := utf8.DecodeRuneInString(glyph)
	oneNarrowRune := area.w == 1 && length == len(glyph)
	if oneNarrowRune {
		c.put(area.x, area.y, r, in)
	} else {
		c.span(area.x, area.y, area.w, glyph, in)
	}

	first.written = r != ' '
	return wasFree
}

// lose notes in [Frame.Lost] that a text does not show whole.
func (c *canvas) lose(s string) {
	words := strings.TrimSpace(ansi.Strip(s))
	if words != "" {
		c.frame.Lost = append(c.frame.Lost, words)
	}
}

// forgetLossesAfter keeps only the first so many texts of [Frame.Lost].
func (c *canvas) forgetLossesAfter(count int) { c.frame.Lost = c.frame.Lost[:count] }

// fitted is [cut] for text that ought to show whole.
func (c *canvas) fitted(s string, columns int) string {
	shown := cut(s, columns)
	if shown != s {
		c.lose(s)
	}
	return shown
}

// flushLeft draws text at the left of an area's first line, cut to fit.
func (c *canvas) flushLeft(area rect, s string, in ink) {
	if area.h <= 0 {
		c.lose(s)
		return
	}
	c.write(area.x, area.y, c.fitted(s, area.w), in)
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
	if len(lines) > area.h {
		c.lose(words)
	} else if len(lines) > 1 {
		lines = wrapEvenly(words, area.w)
	}
	if area.h > 0 && len(lines) > area.h {
		// The last line that fits is made too long, so that it ends as cut text does.
		lines[area.h-1] += " " + lines[area.h]
	}
	for i := range min(len(lines), area.h) {
		c.centered(area.line(i), lines[i], in)
	}
}

// takeLinesFor draws wrapped text at the top left of an area, and takes its lines from the area.
func (c *canvas) takeLinesFor(area *rect, words string, in ink) {
	for _, line := range wrap(words, area.w) {
		c.flushLeft(area.takeTop(1), line, in)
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
		} else {
			c.lose(line)
		}
		y++
	}
}

func (c *canvas) pasteLine(x, y, room int, line string) {
	columns := ansi.StringWidthWc(line)
	if columns > room {
		c.loseBeyond(room, line)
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

// loseBeyond loses a line, unless it has only blanks beyond some columns.
func (c *canvas) loseBeyond(columns int, line string) {
	words := strings.TrimRight(ansi.Strip(line), " ")
	if width(words) > columns {
		c.lose(words)
	}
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
