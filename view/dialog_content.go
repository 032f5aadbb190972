package view

import (
	"strings"

	"charm.land/bubbles/v2/viewport"
)

const (
	maxDialogWidth   = 68
	dialogFieldWidth = formWidth + 6
)

// width is what the content needs in order not to wrap, within reason.
func (d *Dialog) width() int {
	widest := max(width(d.Title), paddedRowWidth(d.Buttons))
	if len(d.Fields) > 0 {
		widest = max(widest, dialogFieldWidth)
	}
	if d.Steady {
		return widest
	}
	for _, line := range d.Text {
		widest = max(widest, width(line))
	}
	keyColumn := keyTable(d.Table).keyWidth()
	for _, entry := range d.Table {
		widest = max(widest, keyColumn+width(entry.Label))
	}

	if d.Wide {
		return widest
	}
	return min(widest, maxDialogWidth)
}

// drawContent draws what is inside the box, on a canvas that the caller releases.
// In a short window the spacing goes first, and then the text scrolls.
func (d *Dialog) drawContent(s *Screen, w, maxHeight int) *canvas {
	p := s.Look.palette()
	buttons := d.Buttons
	if rowWidth(buttons) > w {
		buttons = shortened(buttons)
	}
	rows := fitButtons(buttons, w, 1)

	room := size{w: w, h: maxHeight - d.height(0, len(rows), 0)}
	lines := d.textLines(p, room)

	gap := 1
	spacedHeight := d.height(len(lines), len(rows), gap)
	if d.Steady {
		spacedHeight = steadyHeight(s.Width)
	}
	if spacedHeight > maxHeight {
		gap = 0
	}
	h := d.height(len(lines), len(rows), gap)
	if h > maxHeight {
		h = maxHeight
		room.w-- // the last column is for the arrows
		lines = d.textLines(p, room)
	}

	c := newCanvas(s, w, h, p, surface)
	area := c.inset(0, gap)
	if d.Title != "" {
		c.flushLeft(area.takeTop(1+gap), d.Title, ink{fg: accent, bold: true})
	}
	c.centeredRows(area.takeBottom(len(rows)), rows)
	area.takeBottom(gap)
	spacing := fieldSpacing{field: gap}
	c.fields(area.takeTop(d.fieldsHeight(gap)), d.Fields, spacing)
	d.drawText(c, area, lines)
	return c
}

// steadyHeight returns what the content of a steady dialog may grow to. Its text wraps more in a narrow window.
func steadyHeight(windowWidth int) int {
	const usual, narrow = 17, 19

	if windowWidth < dialogFieldWidth+2*dialogBorder {
		return narrow
	}
	return usual
}

// height returns the lines that the content takes, with a gap under the title and each field.
func (d *Dialog) height(textLines, buttonRows, gap int) int {
	const otherGaps = 3 // at the top, above the buttons, and at the bottom

	h := d.fieldsHeight(gap) + textLines + buttonRows + otherGaps*gap
	if d.Title != "" {
		h += 1 + gap
	}
	return h
}

// fieldsHeight includes the gap under the last field.
func (d *Dialog) fieldsHeight(gap int) int {
	if len(d.Fields) == 0 {
		return 0
	}
	return fieldsHeight(d.Fields, fieldSpacing{field: gap}) + gap
}

// textLines returns the text and then the table, wrapped to a width. The
// table has two columns if one would make more lines than there is room for.
func (d *Dialog) textLines(p *palette, room size) []string {
	var lines []string
	for _, paragraph := range d.Text {
		wrapped := wrap(printable(paragraph), room.w)
		if paragraph != "" && paragraph == d.Highlight {
			highlight(p, wrapped)
		}
		lines = append(lines, wrapped...)
	}

	table := keyTable(d.Table).lines(p, room.w)
	if len(lines)+len(table) > room.h && room.w >= minWidthForTwoColumns {
		table = keyTable(d.Table).linesInTwoColumns(p, room.w)
	}
	return append(lines, table...)
}

func highlight(p *palette, lines []string) {
	style := p.style(ink{fg: accent, bg: surface, bold: true})
	for i, line := range lines {
		lines[i] = style.Render(line)
	}
}

// drawText draws the lines that are scrolled into view, with arrows if there are more.
func (d *Dialog) drawText(c *canvas, area rect, lines []string) {
	window := scrolled(lines, size{w: area.w, h: area.h}, d.Scroll)
	c.frame.Scroll.Dialog = window.YOffset()

	if len(lines) > area.h {
		c.lose(strings.Join(lines[area.h:], "\n"))
	}
	if area.h > 0 && len(lines) > area.h {
		c.scrollArrows(area.lastColumn(), !window.AtTop(), !window.AtBottom())
		area.w--
	}
	c.paste(area, window.View())
}

// scrolled returns a viewport that shows lines from the one at top, or as near to it as it can.
func scrolled(lines []string, window size, top int) viewport.Model {
	port := viewport.New(viewport.WithWidth(window.w), viewport.WithHeight(window.h))
	port.SetContentLines(lines)
	port.SetYOffset(top)
	return port
}
