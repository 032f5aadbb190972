package view

import (
	"slices"

	"charm.land/lipgloss/v2"

	"tictactoe/rules"
)

// drawFilled redraws a square on the ink's background. A mark that is one
// letter stands between the given glyphs, so that it needs no colour.
func (p *boardPainter) drawFilled(s rules.Square, in ink, before, after string) {
	area := p.grid.inside(s)
	p.fill(area, " ", in)
	p.drawMark(s, in)
	if !p.solid() && before != "" {
		p.put(area.x, area.y, before, in)
		p.put(area.right()-1, area.y, after, in)
	}
}

func (p *boardPainter) drawPointer() {
	switch s := p.pointer.Square; {
	case p.pointer.Part != OnSquare || !p.grid.shows(s):
	case p.palette.flat && p.arts != nil:
		// Reverse video would glare at this size, and look like a win.
		p.fill(p.grid.inside(s), "░", ink{fg: rule})
		p.drawMark(s, p.ink(s))
	case s == p.last:
		p.drawFilled(s, p.pointedAt(p.ink(s)), "(", ")")
	default:
		p.drawFilled(s, p.pointedAt(p.ink(s)), "", "")
	}
}

func (p *boardPainter) drawLast() {
	if !p.grid.shows(p.last) || p.winning != nil {
		return
	}
	in := p.ink(p.last)
	in.bg = raised
	p.drawFilled(p.last, in, "(", ")")
}

func (p *boardPainter) drawWin() {
	flank := " "
	if p.palette.flat || p.ascii {
		flank = "*"
	}
	for _, s := range p.winning {
		if !p.grid.shows(s) {
			continue
		}
		in := ink{fg: markRole(p.Game.At(s)), bg: surface, bold: true, reverse: true}
		if s == p.Gleam {
			in.fg, in.reverse = text, !p.palette.flat
		}
		// A solid mark with no margin is lost in reverse video, so it is framed instead.
		if area := p.grid.inside(s); p.solid() && area.h < linesForMargin {
			in.reverse = false
			p.box(area.inset(-1, -1), lipgloss.DoubleBorder(), in)
			in.bg = raised
		}
		p.drawFilled(s, in, flank, flank)
	}
}

func (p *boardPainter) drawNotes() {
	for _, note := range p.Notes {
		if p.grid.shows(note.Square) {
			x, y := p.grid.middle(note.Square)
			in := ink{fg: markRole(note.Mark), bg: lit, underline: p.palette.flat}
			if note.Mark == rules.None {
				in = ink{fg: accent, bg: surface, bold: true, reverse: true}
			}
			if p.grid.ruled() {
				p.fill(p.grid.inside(note.Square), " ", ink{fg: text, bg: raised})
				p.fill(rect{x - 1, y, 3, 1}, " ", in)
			}
			p.write(x, y, note.Text, in)
		}
	}
}

// drawCursor brackets an unruled square, and thickens the lines round a ruled
// one. Its colour tells whose turn it is.
func (p *boardPainter) drawCursor() {
	if p.grid.shows(p.Cursor) {
		area, in := p.grid.inside(p.Cursor), markInk(p.Game.Turn())
		if slices.Contains(p.winning, p.Cursor) {
			in = markInk(p.Game.At(p.Cursor))
			in.reverse = !p.grid.ruled()
		}
		if p.grid.ruled() {
			p.box(area.inset(-1, -1), lipgloss.ThickBorder(), in)
		} else {
			p.put(area.x, area.y, "[", in)
			p.put(area.right()-1, area.y, "]", in)
		}
	}
	p.pinLast()
}

// pinLast marks the last move in a way that neither the cursor nor a lack of
// colour can hide.
func (p *boardPainter) pinLast() {
	if !p.grid.shows(p.last) {
		return
	}
	x, y := p.grid.middle(p.last)
	if p.solid() {
		p.put(x, p.grid.inside(p.last).bottom(), "▲", p.ink(p.last))
	} else if p.contains(x, y) {
		p.cells[y*p.w+x].ink.underline = true
	}
}
