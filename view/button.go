package view

import (
	"slices"

	"charm.land/lipgloss/v2"
)

// Button is a label, the key that does the same, and the action of both.
type Button struct {
	Label, Key string
	Action     Action
	// Disabled only greys the button: a click still arrives, to be told why not.
	Disabled bool
	Focused  bool
}

// buttonPadding is the columns of a button that are not its label or key.
const buttonPadding = 3

func (b Button) width() int { return width(b.Label) + width(b.Key) + buttonPadding }

func (b Button) target() Target { return Target{Part: OnButton, Action: b.Action} }

// button draws a button one line high: the label on the left, the key on the right.
// It is set off by its background, or else by brackets.
func (c *canvas) button(area rect, b Button, bracketed bool) {
	label, key, dull := ink{fg: text, bg: raised}, ink{fg: accent, bg: raised}, ink{fg: rule, bg: surface}
	if bracketed {
		label.bg, key.bg, dull.bg = page, page, page
	}
	switch {
	case b.Focused:
		label = ink{fg: accent, bg: page, bold: true, reverse: true}
		key = label
	case b.Disabled:
		label, key = dull, dull
	}
	if c.claim(area, b.target()) && !b.Focused && !b.Disabled {
		label, key = c.pointedAt(label), c.pointedAt(key)
	}
	c.fill(area, " ", label)
	if bracketed {
		c.put(area.x, area.y, "[", label)
		c.put(area.right()-1, area.y, "]", label)
	}
	if b.Focused {
		c.put(area.x, area.y, "›", label)
	}
	c.flushRight(area.inset(1, 0), b.Key, key)
	c.left(area.inset(1, 0), b.Label, label)
}

// bigButtonHeight counts a big button's border.
const bigButtonHeight = 3

// bigButton draws a button in a border of its own. The one that Enter presses stands out.
func (c *canvas) bigButton(area rect, b Button, entered bool) {
	border, edge, label, title := lipgloss.RoundedBorder(), ink{fg: rule}, ink{fg: text}, b.Label
	if entered {
		border, edge, label = lipgloss.ThickBorder(), ink{fg: accent}, ink{fg: accent, bold: true}
	}
	if b.Focused {
		title = "› " + title
	}
	if c.claim(area, b.target()) {
		edge, label = ink{fg: accent}, c.pointedAt(label)
	}
	c.box(area, border, edge)
	c.fill(area.inset(1, 1), " ", label)
	c.centered(area.inset(1, 1), title, label)
}

// flow breaks buttons into rows no wider than the given columns.
func flow(buttons []Button, columns int) [][]Button {
	var rows [][]Button
	for start := 0; start < len(buttons); {
		end := start + 1
		for end < len(buttons) && rowWidth(buttons[start:end+1]) <= columns {
			end++
		}
		rows, start = append(rows, buttons[start:end]), end
	}
	return rows
}

// fitButtons is flow, but drops the keys if that saves rows beyond those wanted.
func fitButtons(buttons []Button, columns, wanted int) [][]Button {
	rows := flow(buttons, columns)
	bare := slices.Clone(buttons)
	for i := range bare {
		bare[i].Key = ""
	}
	if fewer := flow(bare, columns); len(rows) > wanted && len(fewer) < len(rows) {
		return fewer
	}
	return rows
}

func rowWidth(buttons []Button) int {
	total := len(buttons) - 1
	for _, b := range buttons {
		total += b.width()
	}
	return max(total, 0)
}

// buttonRows draws rows of buttons from the top of an area, each centred.
func (c *canvas) buttonRows(area rect, rows [][]Button) {
	for i, row := range rows {
		line := area.line(i).center(rowWidth(row), 1)
		c.buttonRow(line.x, line.y, row)
	}
}

func (c *canvas) buttonRow(x, y int, row []Button) {
	for _, b := range row {
		c.button(rect{x, y, b.width(), 1}, b, c.palette.flat)
		x += b.width() + 1
	}
}

// pairUp puts buttons two to a row, but gives a row to any too wide for half of one.
func pairUp(buttons []Button, columns int) (rows [][]Button) {
	for len(buttons) > 0 {
		n := 1
		if len(buttons) > 1 && max(buttons[0].width(), buttons[1].width()) <= columns/2 {
			n = 2
		}
		rows, buttons = append(rows, buttons[:n]), buttons[n:]
	}
	return rows
}

// buttonGrid draws rows of buttons at the bottom of an area, with some blank
// lines between them, and removes the lines that it used.
func (c *canvas) buttonGrid(area *rect, rows [][]Button, gap int) {
	lines := area.takeBottom(len(rows)*(1+gap) - gap)
	for _, row := range rows {
		line := lines.takeTop(1 + gap).line(0)
		w := (line.w+1)/len(row) - 1
		for i, b := range row {
			c.button(rect{line.x + i*(line.w-w), line.y, w, 1}, b, c.palette.flat || gap == 0) // backgrounds that touch would run together
		}
	}
}
