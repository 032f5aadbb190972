package view

import (
	"slices"

	"charm.land/lipgloss/v2"

	"tictactoe/rules"
)

// Board is a game and what is marked on it. A zero Square marks nothing.
type Board struct {
	Game   rules.Game
	Cursor rules.Square
	// Notes label empty squares, such as a hint or the moves of a line of play.
	Notes []Note
	// Gleam is the square of the winning line that the sweep has reached.
	Gleam rules.Square
}

// Note is up to two characters on an empty square, in the colour of a mark.
type Note struct {
	Square rules.Square
	Text   string
	Mark   rules.Mark
}

// boardPainter draws one board on its grid.
type boardPainter struct {
	*canvas
	Board
	grid    grid
	last    rules.Square
	winning []rules.Square
	arts    map[rules.Mark]art // only where marks are drawn large
}

// board draws a board without labels, and marks the given move as the last.
func (c *canvas) board(g grid, b Board, last rules.Square) {
	p := boardPainter{canvas: c, Board: b, grid: g, last: last, winning: b.Game.Outcome().Squares()}
	if size := g.inside(g.first); size.h > 1 {
		p.arts = map[rules.Mark]art{
			rules.X: newArt(rules.X, size.w, size.h, c.ascii),
			rules.O: newArt(rules.O, size.w, size.h, c.ascii),
		}
	}
	p.drawLines()
	for s := range b.Game.Variant().Squares() {
		if g.shows(s) {
			p.drawMark(s, p.ink(s))
		}
	}
	// Later marks win the gaps that unruled squares share.
	if c.pointer.Part == OnSquare && g.shows(c.pointer.Square) {
		p.drawFilled(c.pointer.Square, c.pointedAt(p.ink(c.pointer.Square)), "", "")
	}
	p.drawLast()
	p.drawWin()
	p.drawNotes()
	p.drawCursor()
}

func (p *boardPainter) ink(s rules.Square) ink {
	if mark := p.Game.At(s); mark != rules.None {
		return markInk(mark)
	}
	if s == p.Cursor {
		return markInk(p.Game.Turn())
	}
	return ink{fg: rule}
}

func (p *boardPainter) drawLines() {
	frame, in, b := p.grid.frame, ink{fg: rule, bg: surface}, lipgloss.RoundedBorder()
	p.fill(frame, " ", in)
	p.box(frame, b, in)
	if !p.grid.ruled() {
		return
	}
	for y := frame.y + p.grid.pitch; y < frame.bottom()-1; y += p.grid.pitch {
		p.fill(rect{frame.x, y, frame.w, 1}, b.Top, in)
		p.put(frame.x, y, b.MiddleLeft, in)
		p.put(frame.right()-1, y, b.MiddleRight, in)
	}
	for x := frame.x + 2*p.grid.pitch; x < frame.right()-1; x += 2 * p.grid.pitch {
		p.fill(rect{x, frame.y, 1, frame.h}, b.Left, in)
		for y := frame.y; y < frame.bottom(); y += p.grid.pitch {
			p.put(x, y, b.Middle, in)
		}
		p.put(x, frame.y, b.MiddleTop, in)
		p.put(x, frame.bottom()-1, b.MiddleBottom, in)
	}
}

func (p *boardPainter) drawMark(s rules.Square, in ink) {
	x, y := p.grid.middle(s)
	switch mark := p.Game.At(s); {
	case mark != rules.None && p.arts != nil:
		area := p.grid.inside(s)
		p.art(area.x, area.y, p.arts[mark], in)
	case mark != rules.None:
		p.put(x, y, mark.String(), in)
	case !p.grid.ruled():
		p.put(x, y, "·", in)
	}
}

// drawFilled redraws a square on the ink's background. A mark that is one
// letter stands between the given glyphs, so that it needs no colour.
func (p *boardPainter) drawFilled(s rules.Square, in ink, before, after string) {
	area := p.grid.inside(s)
	p.fill(area, " ", in)
	p.drawMark(s, in)
	if p.arts == nil && before != "" {
		p.put(area.x, area.y, before, in)
		p.put(area.right()-1, area.y, after, in)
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
		// A drawn mark with no margin is lost in reverse video, so it is framed instead.
		if area := p.grid.inside(s); p.arts != nil && area.h < linesForMargin {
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
				p.fill(p.grid.inside(note.Square), " ", in)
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
		if p.grid.ruled() {
			p.box(area.inset(-1, -1), lipgloss.ThickBorder(), in)
		} else {
			if slices.Contains(p.winning, p.Cursor) {
				in = markInk(p.Game.At(p.Cursor))
				in.reverse = true
			}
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
	if p.arts != nil {
		p.put(x, p.grid.inside(p.last).bottom(), "▲", p.ink(p.last))
	} else if p.contains(x, y) {
		p.cells[y*p.w+x].ink.underline = true
	}
}

// preview draws a whole board, unlabelled, in the middle of an area.
func (c *canvas) preview(area rect, game rules.Game, caption string) {
	g := fitGrid(game.Variant(), area.w, area.h, rules.Square{}, game.Last())
	if g.ruled() {
		g = fitGrid(game.Variant(), area.w-4, area.h-2, rules.Square{}, game.Last()) // leave a margin
	}
	g.frame = area.center(g.frame.w, g.frame.h)
	c.board(g, Board{Game: game}, rules.Square{})
	if caption != "" && width(caption)+4 <= g.frame.w {
		c.centered(g.frame.line(g.frame.h-1), " "+caption+" ", ink{fg: muted})
	}
}
