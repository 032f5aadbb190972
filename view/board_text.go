package view

import (
	"slices"
	"strconv"

	"tictactoe/rules"
)

// From this height marks are computed, and only a winning square is filled.
const largeSquare = 4

func (p *boardPainter) drawText() {
	p.drawSquares()
	for _, s := range p.strokes() {
		p.drawStroke(s)
	}
	p.drawNotes()
	p.drawCursor()
}

func (p *boardPainter) drawSquares() {
	if p.grid.gap > 0 && (p.palette.flat || p.ascii) {
		p.drawRules()
	}
	for s := range p.Game.Variant().Squares() {
		if p.grid.shows(s) {
			p.drawSquare(s)
		}
	}
}

func (p *boardPainter) drawSquare(s rules.Square) {
	mark, emphasis := p.markOn(s)
	in := p.inkOf(s, mark, emphasis)
	p.drawTile(s, in)
	p.drawMark(s, mark, emphasis, in)
}

// drawRules draws the four lines of classic, where no colour parts its squares.
func (p *boardPainter) drawRules() {
	area, in := p.grid.area, ink{fg: rule}
	for n := 1; n <= 2; n++ {
		corner := p.grid.square(rules.Square{Row: n, Column: n})
		p.fill(rect{area.x, corner.bottom(), area.w, 1}, '─', in)
		p.fill(rect{corner.right(), area.y, 1, area.h}, '│', in)
	}
	for s := range rules.Classic().Squares() {
		if corner := p.grid.square(s); s.Row < 3 && s.Column < 3 {
			p.put(corner.right(), corner.bottom(), '┼', in)
		}
	}
}

func (p *boardPainter) ground(s rules.Square) role {
	if (s.Row+s.Column)%2 == 0 || p.grid.gap > 0 || p.pictures {
		return paleSquare
	}
	return darkSquare
}

func (p *boardPainter) inkOf(s rules.Square, mark rules.Mark, e emphasis) ink {
	in, large := ink{fg: boardCross.of(mark), bg: p.ground(s), bold: true}, p.grid.h >= largeSquare && !p.Numbered
	switch {
	case mark == rules.None:
		return ink{fg: gridLine, bg: in.bg}
	case e == faded, e == ghostly:
		in.fg, in.bold = fadedCross.of(mark), false
	case e == plain && !p.grid.lettered() && !p.Numbered:
	case large && (e != winning || p.palette.flat), e == plain, e == latest && (p.Landing > 1 || !p.grid.lettered() && !p.Numbered && (p.grid.w > 4 || !p.palette.flat)):
		in.bg = crossTile.of(mark)
	case p.palette.flat:
		in.reverse = true
	default:
		in.fg, in.bg = onFill, in.fg
	}
	in.underline = p.grid.lettered() && slices.Contains(p.Threats, s)
	return in
}

// drawTile fills a square. What it shares gets half blocks.
func (p *boardPainter) drawTile(s rules.Square, in ink) {
	area := p.grid.square(s)
	in.underline = false
	p.fill(area.inset(p.grid.shared(), p.grid.sharedLines), ' ', in)
	if p.palette.flat || p.ascii || !p.contains(area.x, area.y) || !p.contains(area.right()-1, area.bottom()-1) {
		return
	}
	share := func(near, far *cell, glyph rune) {
		*near, *far = halves(glyph, near.firstHalf(), in.bg), halves(glyph, in.bg, far.ink.bg)
	}
	top, bottom := p.cells[area.y*p.w:], p.cells[(area.bottom()-1)*p.w:]
	if p.grid.shared() > 0 {
		share(&top[area.x], &top[area.right()-1], '▌')
	}
	for x := area.x; x < area.right() && p.grid.sharedLines > 0; x++ {
		share(&top[x], &bottom[x], '▀')
	}
}

func halves(glyph rune, first, second role) cell {
	if first == second {
		return cell{' ', ink{fg: text, bg: second}}
	}
	return cell{glyph, ink{fg: first, bg: second}}
}

// firstHalf returns the colour of the left or upper half of a cell that is blank or a half block.
func (c cell) firstHalf() role {
	if c.glyph == '▌' || c.glyph == '▀' {
		return c.ink.fg
	}
	return c.ink.bg
}

func (p *boardPainter) drawMark(s rules.Square, mark rules.Mark, e emphasis, in ink) {
	area := p.grid.square(s)
	x, y := p.grid.middle(s)
	switch number := p.numbers[s]; {
	case mark == rules.None && p.grid.gap == 0 && (p.palette.flat || p.ascii || p.grid.h == 1 || p.palette.colors[paleSquare] == p.palette.colors[darkSquare]):
		p.put(x, y, '·', in)
	case mark == rules.None:
	case number > 0:
		digits := strconv.Itoa(number)
		digits = digits[max(len(digits)-p.grid.w, 0):]
		in.underline = p.palette.flat && mark == rules.X
		p.write(x-len(digits)/2, y, digits, in)
	case p.grid.lettered():
		p.write(x, y, mark.String(), in)
	default:
		p.art(area, mark, p.size(s), in)
	}
	if e == latest && !p.grid.lettered() && p.palette.flat && area.w > 4 {
		p.put(area.x, y, '(', in)
		p.put(area.right()-1, y, ')', in)
	}
	if !p.grid.lettered() && slices.Contains(p.Threats, s) {
		p.put(area.x, y, '!', in)
	}
}

// drawStroke strikes a step of the winning line through. Small marks would be lost
// under a stroke, so there it runs beside them.
func (p *boardPainter) drawStroke(s stroke) {
	from, to := p.grid.square(s.from), p.grid.square(s.to)
	if p.grid.h >= largeSquare && !p.Numbered {
		p.strike(from, to, ink{fg: boardCross.of(p.Game.At(s.from)), bold: true})
		for _, square := range [...]rules.Square{s.from, s.to} {
			if _, e := p.markOn(square); e == winning && !p.palette.flat { // the stroke passes behind a filled square
				p.drawSquare(square)
			}
		}
		return
	}
	glyph := map[[2]int]rune{{0, 1}: '━', {1, 0}: '┃', {1, 1}: '╲', {1, -1}: '╱'}[[2]int{s.to.Row - s.from.Row, s.to.Column - s.from.Column}]
	for _, square := range [...]rules.Square{s.from, s.to} {
		area, in := p.grid.square(square).inset(0, p.grid.sharedLines), p.inkOf(square, p.Game.At(square), winning)
		left, right := rect{area.x, area.y, 1, area.h}, rect{area.right() - 1, area.y, 1, area.h}
		switch {
		case p.grid.lettered() && (glyph == '━' || p.palette.flat && p.grid.shared() == 0):
			left.w = (area.w - 1) / 2
			right.x, right.w = area.right()-left.w, left.w
			p.fill(left, glyph, in)
			p.fill(right, glyph, in)
		case p.grid.h == 3 && glyph == '━':
			p.fill(left.line(1), glyph, in)
			p.fill(right.line(1), glyph, in)
		}
	}
}

func (p *boardPainter) drawNotes() {
	for _, note := range p.Notes {
		if !p.grid.shows(note.Square) || p.Game.At(note.Square) != rules.None {
			continue
		}
		in := ink{fg: boardCross.of(note.Mark), bg: crossTile.of(note.Mark), underline: p.palette.flat}
		switch {
		case note.Quiet:
			in = ink{fg: boardCross.of(note.Mark), bg: p.ground(note.Square), bold: true}
		case note.Mark == rules.None:
			in = ink{fg: accent, bg: page, bold: true, reverse: p.palette.flat}
			if !p.palette.flat {
				in.fg, in.bg = page, accent
			}
		}
		p.drawTile(note.Square, in)
		x, y := p.grid.middle(note.Square)
		p.write(x-width(note.Text)/2, y, note.Text, in)
	}
}

// drawCursor draws in a square's outer columns, beside its mark. Its colour tells whose turn it is.
func (p *boardPainter) drawCursor() {
	if !p.grid.shows(p.Cursor) {
		return
	}
	if p.grid.sharedLines > 0 && !p.palette.flat && !p.ascii {
		p.drawCursorRing()
		return
	}
	area := p.grid.square(p.Cursor).inset(0, p.grid.sharedLines)
	in := p.inkAt(area.x+p.grid.shared(), area.y)
	if filled := in.reverse || in.bg == boardCross || in.bg == boardNought || in.bg == accent; !filled {
		in.fg = boardCross.of(p.Game.Turn())
	}
	if in.bold, in.underline = true, false; p.grid.lettered() {
		area = area.center(3+2*p.grid.sharedLines, 1)
		p.put(area.x, area.y, '[', in)
		p.put(area.right()-1, area.y, ']', in)
		return
	}
	if p.Game.At(p.Cursor) == rules.None && area.h > 2 {
		for _, edge := range [...]rect{area.line(0), area.line(area.h - 1)} {
			p.fill(edge, '━', in)
		}
		p.fill(rect{area.x, area.y, 1, area.h}, '┃', in)
		p.fill(rect{area.right() - 1, area.y, 1, area.h}, '┃', in)
	}
	corners := [...]string{"┏", "┓", "┗", "┛"}
	if p.grid.h > largeSquare {
		corners = [...]string{"┏━", "━┓", "┗━", "━┛"}
	}
	for i, corner := range corners {
		p.write(area.x+i%2*(area.w-width(corner)), area.y+i/2*(area.h-1), corner, in)
	}
}

// drawCursorRing colours the rim of a square that shares its lines, and leaves the inside.
func (p *boardPainter) drawCursorRing() {
	inside := p.grid.square(p.Cursor).inset(1, 1)
	if !p.contains(inside.x, inside.y) || !p.contains(inside.right(), inside.y) {
		return
	}
	cells := p.cells[inside.y*p.w:][inside.x:inside.right()]
	kept := slices.Clone(cells)
	p.drawTile(p.Cursor, ink{fg: text, bg: boardCross.of(p.Game.Turn())})
	copy(cells, kept)
}

func (c *canvas) inkAt(x, y int) ink {
	if !c.contains(x, y) {
		return ink{fg: text, bg: page}
	}
	return c.cells[y*c.w+x].ink
}
