package view

import (
	"fmt"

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

	const minRowsWithCounter = 2
	pageSize := max(area.h-tableHeadingLines, 1)
	if l.Count > pageSize && pageSize > minRowsWithCounter {
		pageSize--
		counter := fmt.Sprintf("%d of %d", l.Selected+1, l.Count)
		c.flushRight(area.lastLine().inset(1, 0), counter, ink{fg: muted})
	}
	c.frame.Scroll.Page = pageSize

	first := l.Selected / pageSize * pageSize
	end := min(first+pageSize, l.Count)
	for i := first; i < end; i++ {
		line := area.line(tableHeadingLines + i - first)
		pointed := c.claim(line, Target{Part: OnRow, Index: i})
		if pointed {
			c.clear(line, lit)
		}
	}
	c.paste(area, l.renderRows(c, area.w, first, end))
}

func (l List) drawEmpty(c *canvas, area rect) {
	const margin = 2

	area = area.inset(margin, 0)
	lines := min(len(wrap(l.Empty, area.w)), area.h)
	c.paragraph(area.center(area.w, lines), l.Empty, ink{fg: muted})
}

// renderRows returns the headings, and the rows from first to before end.
func (l List) renderRows(c *canvas, w, first, end int) string {
	p := c.palette
	columns := l.fitColumns(w)
	var rows []table.Row
	for i := first; i < end; i++ {
		row := l.tableRow(i)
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
	shown.SetCursor(l.Selected - first)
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
			cells[i] = cutName(cells[i], columns[i].Width)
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
