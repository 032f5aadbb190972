package view

// A board of 15 rows has squares of two lines only if it takes all of a window of 30, which is
// a common size. So where that makes the difference, all else moves beside the board.

const (
	// minTallHeight leaves a whole panel above the message and the keys.
	minTallHeight    = 28
	tallSquareHeight = 2

	tallKeyLines     = 2
	tallMessageLines = 4
	tallOfferLines   = 2
)

// tallGrid returns a grid for the window's whole height, and whether it has larger squares than the usual one.
func (p Play) tallGrid(c *canvas, s *Screen) (grid, bool) {
	v := p.variant()
	if c.h < minTallHeight || c.h < v.Rows()*tallSquareHeight {
		return grid{}, false
	}

	linesUnderBoard := 2 // the message and the keys
	if s.Offer != nil || p.Footnote != "" {
		linesUnderBoard++
	}
	room := widthBesidePanel(c.w)
	if p.fit(c, room, c.h-linesUnderBoard).h >= tallSquareHeight {
		return grid{}, false
	}

	for _, w := range c.squareWidths(tallSquareHeight) {
		g := c.wholeGrid(v, size{w: w, h: tallSquareHeight})
		g.labelsInside = g.labelled().h > c.h
		if g.labelled().w <= room {
			return g, true
		}
	}
	return grid{}, false
}

// drawTall puts the message, the offer and the keys under the panel.
func (p Play) drawTall(c *canvas, s *Screen, g grid) {
	board := g.labelled()
	gap, panelWidth := panelColumns(c.w - board.w)
	panelWidth = max(panelWidth, min(c.w-board.w-gap-1, maxPanelWidth))
	side := c.center(board.w+gap+panelWidth, c.h)

	p.drawBoard(c, g, side.takeLeft(board.w))
	side.takeLeft(gap)

	c.keyHelpOnTwoLines(side.takeBottom(tallKeyLines), s.Keys)
	if s.Offer != nil || p.Footnote != "" {
		p.drawTallOffer(c, side.takeBottom(tallOfferLines), s.Offer)
	}

	overflow := c.messageUnderGap(side.takeBottom(tallMessageLines+1), s.Message)
	p.drawPanel(c, side, rect{}, overflow)
}

// drawTallOffer draws the offer with its buttons under it, or else the footnote.
func (p Play) drawTallOffer(c *canvas, area rect, o *Offer) {
	if o == nil || len(o.Buttons) == 0 {
		p.drawFootnote(c, area)
		return
	}

	c.offer(area.takeTop(1), Offer{Wordings: o.Wordings})
	c.offer(area, Offer{Buttons: o.Buttons})
}

// keyHelpOnTwoLines puts as many of the most important keys as fit on the second line, and others on the first.
func (c *canvas) keyHelpOnTwoLines(area rect, keys []Button) {
	split := 0
	for keyHelpWidth(keys[split:]) > area.w {
		split++
	}
	c.keyHelp(area.line(0), keys[:split])
	c.keyHelp(area.line(1), keys[split:])
}
