package view

// Offer is a question from somebody else, which may come at any moment. It has a
// line that is kept for it even while there is none. So it moves and hides
// nothing, and a click that was meant for something else cannot land on it.
type Offer struct {
	// Wordings has the fullest first. The first that fits is shown.
	Wordings []string
	// Buttons is empty while there is no offer.
	Buttons []Button
}

const (
	offerLines    = 1
	maxOfferWidth = 78
	// In a narrower line, buttons have their short labels.
	minWidthForLabels = 60
	// minHeightForOfferLine is the shortest window in which a form or a list can spare the line.
	minHeightForOfferLine = 16
)

// footLines returns how many lines [canvas.foot] takes.
func (s *Screen) footLines() int {
	const keyLine = 1

	if s.Offer != nil && s.Height >= minHeightForOfferLine {
		return keyLine + offerLines
	}
	return keyLine
}

// foot draws the key help and the offer's line above it, and takes their lines from a
// space. In a short window an offer stands in place of the keys, which still work.
func (c *canvas) foot(space *rect, s *Screen) {
	area := space.takeBottom(s.footLines())

	asks := s.Offer != nil && len(s.Offer.Buttons) > 0
	if asks {
		c.offer(area.takeTop(offerLines), *s.Offer)
	}
	if area.h > 0 {
		c.keyHelp(area.lastLine(), s.Keys)
	}
}

// offer draws a band with its buttons at the right end, where no wording moves them.
func (c *canvas) offer(line rect, o Offer) {
	const bar = "┃ "

	if line.w < minWidthForLabels && len(o.Wordings) > 0 {
		o.Buttons = shortened(o.Buttons)
	}

	band := line.center(min(line.w, maxOfferWidth), 1)
	c.clear(band, surface)
	words := band.takeLeft(band.w - rowWidth(o.Buttons))
	c.buttonRow(band, o.Buttons)

	wording := firstThatFits(words.w, o.Wordings...)
	if wording == "" && len(o.Wordings) > 0 {
		c.lose(o.Wordings[0])
	}
	if width(bar+wording) < words.w {
		c.flushLeft(words.takeLeft(width(bar)), bar, ink{fg: accent})
	}
	c.flushLeft(words, wording, ink{fg: accent, bold: true})
}

// drawOfferLine draws the offer, or else the footnote.
func (p Play) drawOfferLine(c *canvas, line rect, o Offer) {
	if len(o.Buttons) == 0 {
		p.drawFootnote(c, line)
		return
	}
	c.offer(line, o)
}
