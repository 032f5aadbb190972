package view

import (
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

// Note is a character on an empty square, in the colour of a mark.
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
	// stones puts each letter on a block of its colour, where a square has room for
	// that but not for a drawn mark.
	stones bool
	arts   map[rules.Mark]art // only where marks are drawn large
}

// board draws a board without labels, and marks the given move as the last.
func (c *canvas) board(g grid, b Board, last rules.Square) {
	p := boardPainter{canvas: c, Board: b, grid: g, last: last, winning: b.Game.Outcome().Squares()}
	p.stones = g.pitch == 2 && !c.palette.flat && !c.ascii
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
	p.drawLast()
	p.drawPointer()
	p.drawWin()
	p.drawNotes()
	p.drawCursor()
}

// solid reports whether marks are more than bare letters.
func (p *boardPainter) solid() bool { return p.arts != nil || p.stones }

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
	case mark != rules.None && p.stones:
		p.put(x-1, y, "▐", in)
		p.put(x+1, y, "▌", in)
		in.bg, in.reverse = surface, true
		p.put(x, y, mark.String(), in)
	case mark != rules.None:
		p.put(x, y, mark.String(), in)
	case !p.grid.ruled():
		p.put(x, y, "·", in)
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
