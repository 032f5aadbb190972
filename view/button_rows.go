package view

import (
	"cmp"
	"slices"
)

// buttonGap is the columns between two buttons.
const buttonGap = 1

// rowWidth returns the least that a row of buttons needs.
func rowWidth(row []Button) int {
	if len(row) == 0 {
		return 0
	}

	total := (len(row) - 1) * buttonGap
	for _, b := range row {
		total += b.width()
	}
	return total
}

// paddedRowWidth returns what a row needs for a spare column on each side of each label.
func paddedRowWidth(row []Button) int { return rowWidth(row) + 2*len(row) }

// wrapButtons breaks buttons into rows no wider than the given columns.
func wrapButtons(buttons []Button, columns int) [][]Button {
	var rows [][]Button
	for len(buttons) > 0 {
		count := 1
		for count < len(buttons) && rowWidth(buttons[:count+1]) <= columns {
			count++
		}
		rows = append(rows, buttons[:count])
		buttons = buttons[count:]
	}
	return rows
}

// fitButtons is wrapButtons, but drops the keys if there are more rows than wanted and that saves some.
func fitButtons(buttons []Button, columns, wantedRows int) [][]Button {
	rows := wrapButtons(buttons, columns)
	if len(rows) <= wantedRows {
		return rows
	}

	keyless := slices.Clone(buttons)
	for i := range keyless {
		keyless[i].Key = ""
	}
	keylessRows := wrapButtons(keyless, columns)
	if len(keylessRows) < len(rows) {
		return keylessRows
	}
	return rows
}

// shortened returns buttons with their short labels, where they have one.
func shortened(buttons []Button) []Button {
	short := slices.Clone(buttons)
	for i, b := range short {
		short[i].Label = cmp.Or(b.Short, b.Label)
	}
	return short
}

// buttonRow draws buttons that share a line between them: equally if that leaves
// each enough, and else each with an equal part of what is spare.
func (c *canvas) buttonRow(line rect, row []Button) {
	tooWide := func(b Button) bool { return b.width() > equalWidth(line.w, len(row)) }
	equal := !slices.ContainsFunc(row, tooWide)
	spare := max(line.w-rowWidth(row), 0)

	for i, b := range row {
		remaining := len(row) - i
		var w int
		if equal {
			w = equalWidth(line.w, remaining)
		} else {
			extra := spare / remaining
			spare -= extra
			w = b.width() + extra
		}
		c.button(line.takeLeft(w), b)
		line.takeLeft(buttonGap)
	}
}

// equalWidth returns what each of several buttons gets of some columns.
func equalWidth(columns, buttons int) int { return (columns+buttonGap)/buttons - buttonGap }

// centeredRows draws rows of buttons from the top of an area, each no wider than it needs.
func (c *canvas) centeredRows(area rect, rows [][]Button) {
	for _, row := range rows {
		line := area.takeTop(1)
		w := min(paddedRowWidth(row), area.w)
		c.buttonRow(line.center(w, line.h), row)
	}
}

// gridHeight returns the lines that rows of buttons take, with some blank lines between them.
func gridHeight(rows [][]Button, gap int) int { return len(rows)*(1+gap) - gap }

// buttonGrid draws rows of buttons from the top of an area and right across it.
func (c *canvas) buttonGrid(area rect, rows [][]Button, gap int) {
	for _, row := range rows {
		c.buttonRow(area.takeTop(1), row)
		area.takeTop(gap)
	}
}
