package view

import (
	"fmt"
	"slices"

	"charm.land/bubbles/v2/table"
	"charm.land/lipgloss/v2"

	"tictactoe/rules"
)

// List is a table to choose a row from, a page at a time.
type List struct {
	Title string
	// Remark is a quiet text beside the title.
	Remark string
	// Bars, if any, are drawn above the table.
	Bars    []Bar
	Columns []Column
	// Row returns the cells of one of Count rows. Only rows in view are asked for.
	Row      func(index int) []string
	Count    int
	Selected int
	// Empty is shown in place of no rows.
	Empty   string
	Buttons []Button
	// Preview, if any, is drawn beside the table where there is room.
	Preview *rules.Game
}

// Column is a heading and its width. A width of 0 takes what the others leave.
// In a narrow window the last columns are dropped.
type Column struct {
	Title string
	Width int
}

const (
	maxListWidth = 78
	// A list is as tall as its rows and listExtra more, within these bounds.
	minListHeight, maxListHeight = 23, 48
	listExtra                    = 11
)

func (l List) draw(c *canvas, s *Screen) {
	space := c.rect
	c.keys(space.takeBottom(1), s.Keys)
	previewWidth, height := 0, clamp(l.Count+len(l.Bars)+listExtra, minListHeight, maxListHeight)
	if l.Preview != nil && space.w >= 72+minPreviewWidth && space.h > rules.MaxSide+4 {
		previewWidth, height = min(space.w-72, maxPreviewWidth+3), max(height, min(maxPreviewHeight+4, space.h-2))
	}
	block := space.center(min(space.w-2, maxListWidth+previewWidth), min(space.h, height))
	defer c.lastMessage(rect{space.x, block.takeBottom(1).y, space.w, 1}, s.Message)
	gap := clamp(block.h-minPanelWindow, 0, 1)
	block.takeBottom(gap)
	left := block.takeLeft(block.w - previewWidth)
	if block.takeLeft(2); previewWidth > 0 {
		c.preview(block, *l.Preview, "")
	}
	c.buttonGrid(&left, fitButtons(l.Buttons, left.w, 1), 0)
	left.takeBottom(gap)

	heading := left.takeTop(1)
	c.flushRight(heading, cut(l.Remark, heading.w-width(l.Title)-2), ink{fg: muted})
	c.left(heading, l.Title, ink{fg: accent, bold: true})
	const leastTable = 6
	if lines := min(len(l.Bars)+1, left.h-leastTable); lines > 1 {
		c.bars(left.takeTop(lines), l.Bars)
		left.takeTop(1)
	}
	l.drawTable(c, left)
}

// drawTable gives Bubbles' table one page of rows, and does the mouse for it.
func (l List) drawTable(c *canvas, area rect) {
	c.fill(area, ' ', ink{fg: text, bg: surface})
	if l.Count == 0 {
		c.paragraph(area.center(area.w-4, min(len(wrap(l.Empty, area.w-4)), area.h)), l.Empty, ink{fg: muted})
		return
	}
	page := max(area.h-1, 1)
	if l.Count > page && page > 2 {
		page--
		c.flushRight(area.inset(1, 0).line(area.h-1), fmt.Sprintf("%d of %d", l.Selected+1, l.Count), ink{fg: muted})
	}
	top, columns := l.Selected/page*page, l.fitColumns(area.w)
	c.frame.Scroll.Page = page
	var rows []table.Row
	for i := top; i < min(top+page, l.Count); i++ {
		row, line := table.Row{""}, area.line(1+i-top)
		if i == l.Selected {
			row[0] = " ›"
		}
		for _, cell := range l.Row(i) {
			row = append(row, printable(cell))
		}
		if rows = append(rows, row[:min(len(row), len(columns))]); c.claim(line, Target{Part: OnRow, Index: i}) {
			c.fill(line, ' ', ink{fg: text, bg: lit})
		}
	}
	shown := table.New(table.WithColumns(columns), table.WithStyles(table.Styles{
		Header: c.palette.style(ink{fg: muted}).PaddingRight(1), Cell: lipgloss.NewStyle().PaddingRight(1),
		Selected: c.palette.style(ink{fg: accent, bg: raised, bold: true}),
	}), table.WithWidth(area.w), table.WithHeight(len(rows)+1), table.WithRows(rows))
	shown.SetCursor(l.Selected - top)
	c.paste(area, shown.View())
}

func (l List) fitColumns(w int) []table.Column {
	const marker, leastFlexible = 2, 10
	flexible := w - marker - 1
	for _, column := range l.Columns {
		flexible -= column.Width + 2
	}
	columns, left := []table.Column{{Width: marker}}, w-marker-1
	for _, column := range l.Columns {
		if column.Width == 0 {
			column.Width = max(flexible, leastFlexible)
		}
		columns = append(columns, table.Column{Title: printable(column.Title), Width: min(column.Width+1, left-1)})
		left -= column.Width + 2
	}
	return slices.DeleteFunc(columns, func(c table.Column) bool { return c.Title != "" && c.Width < min(len(c.Title), leastFlexible/2) })
}
