package view

import "tictactoe/rules"

// Path is how far a learner has come, and the ways to go on.
type Path struct {
	Title string
	Gauge Gauge
	// Ways are clicked as the rows of a list are.
	Ways     []Way
	Selected int
	Buttons  []Button
	// Preview is drawn beside the ways where there is room.
	Preview rules.Game
}

// Way is one way to go on, and what it holds.
type Way struct{ Title, Detail string }

const (
	pathWidth = 45
	// wayLines is a title and its detail.
	wayLines = 2
)

// pathLayout is one way to stack the parts of a path.
type pathLayout struct {
	// gap is the blank lines under the title, the gauge and each way.
	gap        int
	chartLines int
	wayLines   int
}

// pathLayouts has the roomiest first.
var pathLayouts = [...]pathLayout{
	{gap: 1, chartLines: 6, wayLines: wayLines},
	{gap: 1, chartLines: 4, wayLines: wayLines},
	{gap: 1, chartLines: 2, wayLines: wayLines},
	{chartLines: 2, wayLines: wayLines},
	{wayLines: wayLines},
	{wayLines: 1},
}

func (p Path) draw(c *canvas, s *Screen) {
	const gap = 2

	space := c.rect
	c.foot(&space, s)
	message := space.takeBottom(1)

	inside := space.inset(listMargin, 0)
	previewWidth := p.previewWidth(inside, inside.w-pathWidth-gap)
	if previewWidth == 0 {
		p.drawColumn(c, inside.center(min(pathWidth, inside.w), inside.h))
	} else {
		block := inside.center(pathWidth+gap+previewWidth, min(inside.h, maxPreviewHeight))
		p.drawColumn(c, block.takeLeft(pathWidth))
		block.takeLeft(gap)
		c.preview(block, p.Preview, "")
	}
	c.messageOnTop(message, fitted(s.Message, message))
}

// previewWidth returns how much of some free columns the preview takes. It is none unless the standard board fits.
func (p Path) previewWidth(space rect, free int) int {
	side := rules.Standard().Rows()

	switch {
	case free <= minSquareWidth*side || space.h <= side+1:
		return 0
	case space.h < maxPreviewHeight:
		return min(free, shortPreviewWidth)
	}
	return min(free, maxPreviewWidth)
}

// drawColumn draws all but the preview, in the roomiest layout that fits.
func (p Path) drawColumn(c *canvas, area rect) {
	layout := pathLayouts[0]
	for _, layout = range pathLayouts {
		if p.height(layout) <= area.h {
			break
		}
	}
	area = area.center(area.w, min(p.height(layout), area.h))

	c.flushLeft(area.takeTop(1), p.Title, ink{fg: accent, bold: true})
	area.takeTop(layout.gap)

	c.gauge(area.takeTop(p.Gauge.height(layout.chartLines)), p.Gauge)
	area.takeTop(layout.gap)

	for i := range p.Ways {
		p.drawWay(c, area.takeTop(layout.wayLines), i)
		area.takeTop(layout.gap)
	}
	c.buttonRow(area.takeTop(1), p.Buttons)
}

func (p Path) height(layout pathLayout) int {
	const titleAndButtons = 2

	ways := len(p.Ways) * (layout.wayLines + layout.gap)
	return titleAndButtons + p.Gauge.height(layout.chartLines) + 2*layout.gap + ways
}

func (p Path) drawWay(c *canvas, area rect, index int) {
	way := p.Ways[index]
	selected := index == p.Selected
	pointed := c.claim(area, Target{Part: OnRow, Index: index})

	switch {
	case selected:
		c.clear(area, raised)
	case pointed:
		c.clear(area, lit)
	default:
		c.clear(area, surface)
	}

	titleInk := ink{fg: text, bold: true}
	sign := area.takeLeft(width(selectedSign) + cellPadding)
	if selected {
		titleInk.fg = accent
		c.flushLeft(sign, selectedSign, titleInk)
	}

	c.flushLeft(area.takeTop(1), way.Title, titleInk)
	if area.h > 0 {
		c.flushLeft(area, way.Detail, ink{fg: muted})
	}
}
