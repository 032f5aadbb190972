package view

import (
	"fmt"
	"slices"

	"charm.land/bubbles/v2/table"
	"charm.land/lipgloss/v2"
)

const (
	tableHeadingLines = 1
	// selectedSign stands in a column of its own, before the selected row.
	selectedSign = " ›"
	// cellPadding is the blank column after each cell.
	cellPadding = 1
)

// drawTable gives Bubbles' table one page of rows, and does the mouse for it.
func (l List) drawTable(c *canvas, area rect) {
	c.clear(area, surface)
	if l.Count == 0 {
		l.drawEmpty(c, area)
		return
	}

	page := l.pageIn(area.h - tableHeadingLines)
	c.frame.Scroll.Page = page.size

	lines := l.linesOf(page)
	for i, row := range lines {
		line := area.line(tableHeadingLines + i)
		pointed := row != noRow && c.claim(line, Target{Part: OnRow, Index: row})
		if pointed {
			c.clear(line, lit)
		}
	}
	c.paste(area, l.renderRows(c, area.w, lines))

	if page.hasCounter {
		counter := fmt.Sprintf("%d of %d", l.Selected+1, l.Count)
		c.flushRight(area.line(tableHeadingLines+page.size).inset(1, 0), counter, ink{fg: muted})
	}
}

// listPage is how a table's lines are shared out: so many rows, then the counter, and then the pinned row.
type listPage struct {
	size                  int
	hasCounter, hasPinned bool
}

func (l List) pageIn(lines int) listPage {
	const minRows = 2

	page := listPage{size: max(lines, 1)}
	if l.Count > page.size && page.size > minRows {
		page.size--
		page.hasCounter = true
	}
	if page.hasCounter && l.Pinned != nil && page.size > minRows {
		page.size--
		page.hasPinned = true
	}
	return page
}

// noRow is a blank line of a table.
const noRow = -1

// linesOf returns which row each line has, on the page of the selected one.
func (l List) linesOf(page listPage) []int {
	first := l.Selected / page.size * page.size

	var lines []int
	for row := first; row < min(first+page.size, l.Count); row++ {
		lines = append(lines, row)
	}
	if !page.hasPinned || slices.Contains(lines, *l.Pinned) {
		return lines
	}

	const counterLine = 1
	blanks := slices.Repeat([]int{noRow}, page.size+counterLine-len(lines))
	return slices.Concat(lines, blanks, []int{*l.Pinned})
}

func (l List) drawEmpty(c *canvas, area rect) {
	const margin = 2

	area = area.inset(margin, 0)
	lines := min(len(wrap(l.Empty, area.w)), area.h)
	c.paragraph(area.center(area.w, lines), l.Empty, ink{fg: muted})
}

// renderRows returns the headings, and the rows of some lines.
func (l List) renderRows(c *canvas, w int, lines []int) string {
	p := c.palette
	columns := l.fitColumns(w)
	var rows []table.Row
	for _, index := range lines {
		if index == noRow {
			rows = append(rows, table.Row{})
			continue
		}

		row := l.tableRow(index)
		l.noteCutCells(c, row[1:], columns[1:]) // after the sign
		l.cutNames(row[1:], columns[1:])
		rows = append(rows, row[:min(len(row), len(columns))])
	}

	styles := table.Styles{
		Header:   p.style(ink{fg: muted}).PaddingRight(cellPadding),
		Cell:     lipgloss.NewStyle().PaddingRight(cellPadding),
		Selected: p.style(ink{fg: accent, bg: raised, bold: true}),
	}
	shown := table.New(
		table.WithColumns(columns),
		table.WithStyles(styles),
		table.WithWidth(w),
		table.WithHeight(tableHeadingLines+len(rows)),
		table.WithRows(rows),
	)
	shown.SetCursor(slices.Index(lines, l.Selected))
	return shown.View()
}

// noteCutCells tells the canvas what Bubbles' table will cut from a row, or has no column for.
func (l List) noteCutCells(c *canvas, cells []string, columns []table.Column) {
	for i, cell := range cells {
		dropped := i >= len(columns)
		if dropped || (width(cell) > columns[i].Width && !l.Columns[i].Names) {
			c.lose(cell)
		}
	}
}

// cutNames shortens those that Bubbles' table would cut at the end.
func (l List) cutNames(cells []string, columns []table.Column) {
	for i := range min(len(cells), len(columns)) {
		if l.Columns[i].Names {
			cells[i] = cutPair(cells[i], l.Columns[i].Between, columns[i].Width)
		}
	}
}

func (l List) tableRow(index int) table.Row {
	row := table.Row{""}
	if index == l.Selected {
		row[0] = selectedSign
	}
	for _, cell := range l.Row(index) {
		row = append(row, printable(cell))
	}
	return row
}

// fitColumns returns the column of the sign, and those of the list that have room in a width.
func (l List) fitColumns(w int) []table.Column {
	const (
		// spacing is the gap between two columns: the padding, and a spare column in the cell.
		spacing          = 2
		minFlexibleWidth = 10
		// A column is dropped if neither its heading nor this much of it shows.
		minCutWidth = 5
	)

	sign := table.Column{Width: width(selectedSign)}
	free := w - sign.Width - cellPadding
	flexible := free
	for _, column := range l.Columns {
		flexible -= column.Width + spacing
	}

	columns := []table.Column{sign}
	for _, column := range l.Columns {
		wanted := column.Width + spacing
		if column.Width == 0 {
			wanted = max(flexible, minFlexibleWidth) + spacing
		}
		fitted := table.Column{Title: printable(column.Title), Width: min(wanted, free) - cellPadding}
		free -= wanted

		if fitted.Width >= min(len(fitted.Title), minCutWidth) {
			columns = append(columns, fitted)
		}
	}
	return columns
}
