package view

import (
	"fmt"

	"tictactoe/rules"
)

// List is a table to choose a row from, a page at a time.
type List struct {
	Title string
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
	maxListWidth = 84
	// A list is as tall as its rows and listExtra more, within these bounds.
	minListHeight, maxListHeight = 27, 48
	listExtra                    = 9
)

func (l List) draw(c *canvas, s *Screen) {
	space := c.rect
	c.keys(space.takeBottom(1), s.Keys)
	previewWidth := 0
	if l.Preview != nil && space.w >= 76+minPreviewWidth && space.h > rules.MaxSide+6 {
		previewWidth = min(space.w-76, maxPreviewWidth)
	}
	block := space.center(min(space.w, maxListWidth+previewWidth), min(space.h, clamp(l.Count+len(l.Bars)+listExtra, minListHeight, maxListHeight)))
	c.message(rect{space.x, block.takeBottom(1).y, space.w, 1}, s.Message)
	rows := fitButtons(l.Buttons, block.w, 1)
	c.buttonRows(block.takeBottom(len(rows)), rows)
	if block.h > minPanelWindow {
		block.takeBottom(1)
	}
	table := block.takeLeft(block.w - previewWidth)
	if table.w > 2*minWidth {
		table = table.inset(1, 0)
	}
	const leastTable = 7
	if lines := min(len(l.Bars)+barsExtra, table.h-leastTable); lines > barsExtra {
		c.bars(table.takeTop(lines), l.Bars)
	}
	l.drawTable(c, table)
	if previewWidth > 0 {
		c.preview(block, *l.Preview, "")
	}
}

func (l List) drawTable(c *canvas, area rect) {
	c.titledBox(area, l.Title)
	inside := area.inset(1, 1)
	if l.Count == 0 {
		lines := min(len(wrap(l.Empty, inside.w-2)), inside.h)
		c.paragraph(inside.center(inside.w-2, lines), l.Empty, ink{fg: muted})
		return
	}
	titles := make([]string, len(l.Columns))
	for i, column := range l.Columns {
		titles[i] = column.Title
	}
	l.drawCells(c, inside.takeTop(1), titles, ink{fg: muted})

	page := max(inside.h, 1)
	top := l.Selected / page * page
	c.frame.Scroll.Page = page
	for i := top; i < min(top+inside.h, l.Count); i++ {
		line, in := inside.line(i-top), ink{fg: text, bg: surface}
		pointed := c.claim(line, Target{Part: OnRow, Index: i})
		if i == l.Selected {
			in = ink{fg: accent, bg: raised, bold: true}
		}
		if pointed {
			in = c.pointedAt(in)
		}
		c.fill(line, " ", in)
		if i == l.Selected {
			c.put(line.x, line.y, "›", in)
		}
		l.drawCells(c, line, l.Row(i), in)
	}
	if l.Count > page {
		c.flushRight(area.inset(2, 0).line(area.h-1), fmt.Sprintf(" %d of %d ", l.Selected+1, l.Count), ink{fg: muted})
	}
}

func (l List) drawCells(c *canvas, line rect, cells []string, in ink) {
	const gap, leastFlexible = 2, 10
	line.takeLeft(gap)
	flexible := line.w
	for _, column := range l.Columns {
		flexible -= column.Width + gap
	}
	for i, column := range l.Columns {
		w := column.Width
		if w == 0 {
			w = max(flexible+1, leastFlexible)
		}
		if line.w < min(w, leastFlexible/2) {
			return
		}
		c.left(line.takeLeft(w), cells[i], in)
		line.takeLeft(gap)
	}
}
