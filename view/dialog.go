package view

import "charm.land/lipgloss/v2"

// Dialog is a box over the dimmed screen.
type Dialog struct {
	Title string
	// Text is drawn line by line, and wrapped only where it does not fit.
	Text []string
	// Table explains keys: each entry's Key, then its Label.
	Table   []Button
	Buttons []Button
	// Keys replaces the screen's key help.
	Keys []Button
	// Scroll is how many lines are scrolled away, in a window too short for all.
	Scroll int
}

// dialogLine is a line of text, with the key that it explains if any.
type dialogLine struct{ key, text string }

const (
	dialogMargin   = 4 // the border and the padding of one side
	bigButtonExtra = 6 // the border, padding and focus mark of a big button
)

func (d *Dialog) draw(c *canvas) {
	c.dim()
	space := c.rect
	if c.h > minHeight+2 {
		c.keys(space.takeBottom(1), d.Keys)
	}

	margin := dialogMargin
	if d.width()+2*margin > space.w {
		margin = 1
	}
	w := min(d.width(), space.w-2*margin)
	lines, keyWidth := d.lines(w)
	rows := fitButtons(d.Buttons, w, 1)
	// Padding goes first, then the big buttons, and only then does text scroll.
	buttonLines, padding := len(rows), 1
	if d.bigRowWidth() <= w && len(lines)+bigButtonHeight+2 <= space.h {
		buttonLines, rows = bigButtonHeight, nil
	}
	if len(lines)+buttonLines+4 > space.h {
		padding = 0
	}

	box := space.center(w+2*margin, min(len(lines)+buttonLines+2+2*padding, space.h))
	c.fill(box, " ", ink{fg: text, bg: surface})
	c.box(box, lipgloss.DoubleBorder(), ink{fg: accent})
	if d.Title != "" {
		c.centered(box, " "+d.Title+" ", ink{fg: accent, bold: true})
	}
	inside := box.inset(margin, 1)
	if buttons := inside.takeBottom(buttonLines); rows == nil {
		d.drawBigButtons(c, buttons)
	} else {
		c.buttonRows(buttons, rows)
	}
	d.drawText(c, inside.inset(0, padding), lines, keyWidth)
}

func (d *Dialog) drawText(c *canvas, area rect, lines []dialogLine, keyWidth int) {
	top := clamp(d.Scroll, 0, len(lines)-area.h)
	c.frame.Scroll.Dialog = top
	for i, line := range lines[top:min(top+area.h, len(lines))] {
		row := area.line(i)
		if line.key != "" {
			c.left(row.takeLeft(keyWidth), line.key, ink{fg: accent, bold: true})
		}
		c.left(row, line.text, ink{fg: text})
	}
	if top > 0 {
		c.put(area.right(), area.y, "▲", ink{fg: text})
	}
	if top+area.h < len(lines) {
		c.put(area.right(), area.bottom()-1, "▼", ink{fg: text})
	}
}

func (d *Dialog) drawBigButtons(c *canvas, area rect) {
	area = area.center(d.bigRowWidth(), area.h)
	for _, b := range d.Buttons {
		c.bigButton(area.takeLeft(width(b.Label)+bigButtonExtra), b, b.Focused)
		area.takeLeft(1)
	}
}

func (d *Dialog) bigRowWidth() int {
	total := len(d.Buttons) - 1
	for _, b := range d.Buttons {
		total += width(b.Label) + bigButtonExtra
	}
	return total
}

func (d *Dialog) keyWidth() int {
	widest := 0
	for _, entry := range d.Table {
		widest = max(widest, width(entry.Key)+2)
	}
	return widest
}

// width is what the content needs in order not to wrap.
func (d *Dialog) width() int {
	widest := max(d.bigRowWidth(), width(d.Title))
	for _, line := range d.Text {
		widest = max(widest, width(line))
	}
	for _, entry := range d.Table {
		widest = max(widest, d.keyWidth()+width(entry.Label))
	}
	return widest
}

func (d *Dialog) lines(columns int) (lines []dialogLine, keyWidth int) {
	for _, paragraph := range d.Text {
		for _, line := range wrap(paragraph, columns) {
			lines = append(lines, dialogLine{text: line})
		}
	}
	keyWidth = d.keyWidth()
	for _, entry := range d.Table {
		key := entry.Key
		for _, line := range wrap(entry.Label, columns-keyWidth) {
			lines, key = append(lines, dialogLine{key, line}), " "
		}
	}
	return lines, keyWidth
}

// dim greys what has been drawn so far and puts it out of the mouse's reach.
func (c *canvas) dim() {
	for i := range c.cells {
		c.cells[i].ink = ink{fg: rule, bg: page, reverse: c.cells[i].ink.reverse}
	}
	c.frame.regions, c.frame.board = nil, grid{}
}
