package view

import "tictactoe/rules"

// List is a table to choose a row from, a page at a time.
type List struct {
	Title string
	// Remark is a quiet text beside the title.
	Remark string
	// Search, if set, takes the remark's place.
	Search *Prompt
	// Bars, if any, are drawn above the table.
	Bars    []Bar
	Columns []Column
	// Wide lets it take more of a large window, for long names.
	Wide bool
	// Row returns the cells of one of Count rows. Only rows in view are asked for.
	Row      func(index int) []string
	Count    int
	Selected int
	// Pinned, if set, is a row that stays in view under the other pages.
	Pinned *int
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
	// Names is set if the cells hold names that people chose, which may be shortened.
	Names bool
	// Between is what stands between two names in a cell, which are then shortened one by one.
	Between string
}

const (
	maxListWidth     = 78
	maxWideListWidth = 98
	// listMargin is the least that is left free on each side of the window.
	listMargin = 1

	// A list is as tall as its rows and bars and listExtraLines more, within these bounds.
	minListHeight  = 23
	maxListHeight  = 48
	listExtraLines = 11
	// minSpacedListHeight is the least in which there are blank lines above and below the buttons.
	minSpacedListHeight = 17
	// minTableHeight is what the bars must leave.
	minTableHeight = 6

	// A preview is shown only if it leaves widthBesidePreview, and the largest board fits.
	widthBesidePreview   = 72
	minHeightWithPreview = rules.MaxSide + 5
	listPreviewGap       = 2
	maxListPreviewWidth  = maxPreviewWidth + 3
	maxHeightForPreview  = maxPreviewHeight + 4
)

func (l List) draw(c *canvas, s *Screen) {
	space := c.rect
	c.foot(&space, s)

	previewWidth := l.previewWidth(space)
	block := l.block(space, previewWidth)
	message := block.takeBottom(1).across(space)
	gap := 0
	if block.h >= minSpacedListHeight {
		gap = 1
	}
	block.takeBottom(gap)

	left := block.takeLeft(block.w - previewWidth)
	if previewWidth > 0 {
		block.takeLeft(listPreviewGap)
		c.preview(block, *l.Preview, "")
	}

	rows := fitButtons(l.Buttons, left.w, 1)
	c.buttonGrid(left.takeBottom(len(rows)), rows, 0)
	left.takeBottom(gap)
	l.drawContent(c, left)

	c.messageOnTop(message, s.Message)
}

// previewWidth returns the columns for the preview and the gap before it, or 0 if it is left out.
func (l List) previewWidth(space rect) int {
	spare := space.w - widthBesidePreview
	fits := spare >= minPreviewWidth && space.h >= minHeightWithPreview
	if l.Preview == nil || !fits {
		return 0
	}
	return min(spare, maxListPreviewWidth)
}

// block returns the middle of a space, where the list, its preview and the message go.
func (l List) block(space rect, previewWidth int) rect {
	inside := space.inset(listMargin, listMargin)
	widest := maxListWidth
	if l.Wide {
		widest = maxWideListWidth
	}

	w := min(widest+previewWidth, inside.w)
	h := clamp(l.Count+len(l.Bars)+listExtraLines, minListHeight, maxListHeight)
	if previewWidth > 0 {
		h = max(h, min(maxHeightForPreview, inside.h))
	}
	return space.center(w, min(h, space.h))
}

// drawContent draws the heading, as many of the bars as fit, and the table.
func (l List) drawContent(c *canvas, area rect) {
	const remarkGap = 2

	heading := area.takeTop(1)
	c.writeOn(&heading, l.Title, ink{fg: accent, bold: true})
	heading.takeLeft(remarkGap)
	if l.Search != nil {
		c.prompt(heading, *l.Search)
	} else {
		c.flushRight(heading, c.fitted(l.Remark, heading.w), ink{fg: muted})
	}

	shownBars := min(len(l.Bars), area.h-minTableHeight-chartHeadingLines)
	if shownBars > 0 {
		c.chart(area.takeTop(chartHeadingLines+shownBars), l.Bars)
		area.takeTop(1)
	}
	l.drawTable(c, area)
}
