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
)

// offer draws a band with its buttons at the right end, where no wording moves them.
func (c *canvas) offer(line rect, o Offer) {
	const bar = "┃ "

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
