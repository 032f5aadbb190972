package view

import (
	"fmt"
	"slices"
)

// Table is one of a [Lobby]. Hundreds of lobbies may be drawn each second, so it is
// painted directly, and not by Bubbles as a [List] is.
type Table struct {
	// Columns have the least widths. One that has no names grows to hold the cells in view.
	Columns []Column
	// Row returns one of Count rows. Only rows in view are asked for.
	Row      func(index int) TableRow
	Count    int
	Selected int
	// Empty is shown in place of no rows.
	Empty string

	// page takes the place of Row once the size is known, and first is the index of its first row.
	page  []TableRow
	first int
}

// TableRow is the cells of one row.
type TableRow struct {
	Cells []string
	// Quiet greys a row that has nothing for the player.
	Quiet bool
}

func pageSize(area rect) int { return max(area.h-tableHeadingLines, 1) }

// withPage returns the table with the rows that an area shows.
func (t Table) withPage(area rect) Table {
	row := t.Row
	t.Row = nil
	if row == nil || area.h == 0 {
		return t
	}

	size := pageSize(area)
	t.first = t.Selected / size * size
	for i := t.first; i < min(t.first+size, t.Count); i++ {
		t.page = append(t.page, row(i))
	}
	return t
}

func (t Table) draw(c *canvas, area rect, number int, focused bool) {
	c.clear(area, surface)
	widths := t.widths(area.w)
	t.drawHeading(c, area.takeTop(tableHeadingLines), widths)
	if t.Count == 0 {
		List{Empty: t.Empty}.drawEmpty(c, area)
		return
	}

	for i, row := range t.page {
		line := area.line(i)
		index := t.first + i
		in := ink{fg: text}
		if row.Quiet {
			in.fg = muted
		}

		if c.claim(line, Target{Part: OnRow, Index: index, Value: number}) {
			c.clear(line, lit)
		}
		if focused && index == t.Selected {
			in = ink{fg: accent, bold: true}
			c.clear(line, raised)
			c.flushLeft(line, selectedSign, in)
		}
		t.drawCells(c, line, row.Cells, widths, in)
	}
}

// drawHeading says after the first title which rows are in view, unless all are.
func (t Table) drawHeading(c *canvas, line rect, widths []int) {
	titles := make([]string, len(t.Columns))
	for i, column := range t.Columns {
		titles[i] = column.Title
	}

	if t.Count > len(t.page) {
		pages := fmt.Sprintf("%s %d-%d of %d", titles[0], t.first+1, t.first+len(t.page), t.Count)
		count := fmt.Sprintf("%s (%d)", titles[0], t.Count)
		titles[0] = firstThatFits(widths[0], pages, count, titles[0])
	}
	if t.Count == 0 {
		titles = titles[:1]
	}
	t.drawCells(c, line, titles, widths, ink{fg: muted})
}

func (t Table) drawCells(c *canvas, line rect, cells []string, widths []int, in ink) {
	line.takeLeft(width(selectedSign) + cellPadding)

	for i, cell := range cells {
		if i >= len(widths) {
			c.lose(cell)
			continue
		}

		if t.Columns[i].Names {
			cell = cutName(cell, widths[i])
		}
		c.flushLeft(line.takeLeft(widths[i]), cell, in)
		line.takeLeft(cellPadding)
	}
}

// widths returns those of the columns that have room.
func (t Table) widths(w int) []int {
	columns := slices.Clone(t.Columns)
	for _, row := range t.page {
		for i, cell := range row.Cells {
			if !columns[i].Names {
				columns[i].Width = max(columns[i].Width, width(cell))
			}
		}
	}

	var widths []int
	for _, column := range (List{Columns: columns}).fitColumns(w)[1:] { // after the sign
		widths = append(widths, column.Width)
	}
	return widths
}
