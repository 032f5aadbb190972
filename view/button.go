package view

import (
	"slices"
	"strings"

	"charm.land/lipgloss/v2"
)

// Button is a label, the key that does the same, and the action of both.
type Button struct {
	Label, Key string
	Action     Action
	// Disabled only greys the button: a click still arrives, to be told why not.
	Disabled bool
	// Focused makes it the screen's main button, the one that Enter presses.
	Focused bool
}

// shortKey is the key as a button has room for it.
func (b Button) shortKey() string {
	if letter, ok := strings.CutPrefix(b.Key, "ctrl+"); ok {
		return "^" + strings.ToUpper(letter)
	}
	if b.Key == "enter" {
		return "" // the main button's look says so
	}
	return b.Key
}

func (b Button) width() int { return width(strings.TrimSpace(b.Label+" "+b.shortKey())) + 2 }

func (b Button) target() Target { return Target{Part: OnButton, Action: b.Action} }

type buttonKey struct {
	Button
	w       int
	pointed bool
}

var buttonBlocks memo[buttonKey]

// button draws the one kind of button: a filled line, or without colour one in brackets.
func (c *canvas) button(area rect, b Button) {
	pointed := c.claim(area, b.target()) && !b.Disabled
	c.paste(area, buttonBlocks.get(c, buttonKey{b, area.w, pointed}, func() string {
		label, key := ink{fg: text, bg: raised}, ink{fg: muted, bg: raised}
		switch {
		case b.Disabled:
			label = ink{fg: rule, bg: surface}
			key = label
		case b.Focused:
			label = ink{fg: accent, bg: page, bold: true, reverse: true, underline: pointed && c.palette.flat}
			if pointed && !c.palette.flat {
				label.fg = text
			}
			key = label
			key.bold = false
		case pointed:
			label, key = c.pointedAt(label), c.pointedAt(key)
		}
		face := c.styled(b.Label, label)
		if b.shortKey() != "" {
			face += c.styled(" "+b.shortKey(), key)
		}
		label.underline = false
		left, right := " ", " "
		if c.palette.flat || c.ascii {
			left, right = "[", "]"
		}
		return c.styled(left, label) + lipgloss.PlaceHorizontal(area.w-2, lipgloss.Center, face, lipgloss.WithWhitespaceStyle(c.palette.style(label))) + c.styled(right, label)
	}))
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

// buttonRow draws buttons that share a line between them, equally if that leaves each enough.
func (c *canvas) buttonRow(line rect, row []Button) {
	equal := !slices.ContainsFunc(row, func(b Button) bool { return b.width() > (line.w+1)/len(row)-1 })
	for i, spare := 0, max(line.w-rowWidth(row), 0); i < len(row); i++ {
		extra := spare / (len(row) - i)
		if equal {
			extra = (line.w+1)/(len(row)-i) - 1 - row[i].width()
		}
		c.button(line.takeLeft(row[i].width()+extra), row[i])
		line.takeLeft(1)
		spare -= extra
	}
}

// centeredRows draws rows of buttons from the top of an area, each no wider than it needs.
func (c *canvas) centeredRows(area rect, rows [][]Button) {
	for i, row := range rows[:min(len(rows), area.h)] {
		c.buttonRow(area.line(i).center(min(rowWidth(row)+2*len(row), area.w), 1), row)
	}
}

// buttonGrid draws rows of buttons across the bottom of an area, with some blank
// lines between them, and removes the lines that it used.
func (c *canvas) buttonGrid(area *rect, rows [][]Button, gap int) {
	lines := area.takeBottom(len(rows)*(1+gap) - gap)
	for _, row := range rows {
		if line := lines.takeTop(1 + gap); line.h > 0 {
			c.buttonRow(line.line(0), row)
		}
	}
}
