package view

// A cell that two squares share has a colour for each half. The first half, on
// the left or above, is the glyph; the second is the background.
const (
	leftHalf  = '▌'
	upperHalf = '▀'
)

func (c *cell) setFirstHalf(glyph rune, first role) { *c = halves(glyph, first, c.ink.bg) }

func (c *cell) setSecondHalf(glyph rune, second role) {
	first := c.ink.bg
	if c.glyph == leftHalf || c.glyph == upperHalf {
		first = c.ink.fg
	}
	*c = halves(glyph, first, second)
}

func halves(glyph rune, first, second role) cell {
	if first == second {
		return cell{glyph: ' ', ink: ink{fg: text, bg: second}}
	}
	return cell{glyph: glyph, ink: ink{fg: first, bg: second}}
}
