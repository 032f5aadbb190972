package view

import "tictactoe/rules"

// backing is what lies behind a mark in text.
type backing uint8

const (
	bare   backing = iota // the square's own colour
	tinted                // a hint of the mark's colour, which a flat palette does not have
	filled                // the mark's colour itself, or reverse video
)

// inkOf returns the ink of a square and of the mark on it.
func (p *boardPainter) inkOf(s rules.Square, mark rules.Mark, e emphasis) ink {
	if mark == rules.None {
		return ink{fg: gridLine, bg: p.squareColor(s)}
	}

	in := ink{fg: boardCross.of(mark), bg: p.squareColor(s), bold: true}
	if e == faded || e == ghostly {
		in.fg = fadedCross.of(mark)
		in.bold = false
	}
	// A drawn mark has a sign beside it instead.
	in.underline = p.grid.lettered() && p.isThreat(s)

	switch p.backingFor(e) {
	case tinted:
		in.bg = crossTile.of(mark)
	case filled:
		in = p.palette.filled(in, onFill)
	}
	return in
}

func (p *boardPainter) backingFor(e emphasis) backing {
	switch e {
	case plain:
		return p.plainBacking()
	case latest:
		return p.latestBacking()
	case winning:
		return p.winningBacking()
	default:
		return bare
	}
}

// plainBacking tints the square of a letter or number, which is too weak by itself.
func (p *boardPainter) plainBacking() backing {
	if p.marksAreDrawn() {
		return bare
	}
	return tinted
}

// latestBacking makes the last move one step stronger than a plain mark, once it has landed.
func (p *boardPainter) latestBacking() backing {
	stillLanding := p.Landing >= LandingFrames
	tintIsEnough := !p.palette.flat || p.bracketsLastMove()
	if stillLanding || (p.marksAreDrawn() && tintIsEnough) {
		return tinted
	}
	return filled
}

// winningBacking fills a square, unless the stroke through it is all that can show the line.
func (p *boardPainter) winningBacking() backing {
	if p.marksAreLarge() && p.palette.flat {
		return tinted
	}
	return filled
}

// marksAreDrawn reports whether a mark is a drawing over several cells, and no letter or number.
func (p *boardPainter) marksAreDrawn() bool { return !p.grid.lettered() && !p.Numbered }

func (p *boardPainter) marksAreLarge() bool { return p.marksAreDrawn() && p.grid.large() }

// bracketsLastMove reports whether brackets stand in for the last move's tint. They need a free column on each side.
func (p *boardPainter) bracketsLastMove() bool {
	const minBracketedWidth = 5
	return p.palette.flat && !p.grid.lettered() && p.grid.w >= minBracketedWidth
}

// chequered is false where gaps or pictured lines part the squares, and where a cell would be shared by four.
func (p *boardPainter) chequered() bool {
	return !p.grid.hasGaps() && !p.pictures && !p.grid.sharesCorners()
}

func (p *boardPainter) squareColor(s rules.Square) role {
	if p.chequered() && (s.Row+s.Column)%2 != 0 {
		return darkSquare
	}
	return paleSquare
}

func (p *boardPainter) noteInk(note Note) ink {
	switch {
	case note.Quiet:
		return ink{fg: boardCross.of(note.Mark), bg: p.squareColor(note.Square), bold: true}
	case note.Mark == rules.None:
		return p.palette.filled(ink{fg: accent, bg: page, bold: true}, page)
	default:
		return ink{fg: boardCross.of(note.Mark), bg: crossTile.of(note.Mark), underline: p.palette.flat}
	}
}

// filled returns an ink as a solid block of its colour, with the glyph in another.
func (p *palette) filled(in ink, glyph role) ink {
	if p.flat {
		in.reverse = true
		return in
	}
	in.bg = in.fg
	in.fg = glyph
	return in
}

// isFilled reports whether an ink is that of a filled square.
func (i ink) isFilled() bool {
	return i.reverse || i.bg == boardCross || i.bg == boardNought || i.bg == accent
}
