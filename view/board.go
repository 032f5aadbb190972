package view

import (
	"slices"

	"tictactoe/rules"
)

// Board is a game and what is marked on it. A zero Square marks nothing.
type Board struct {
	Game   rules.Game
	Cursor rules.Square
	// Notes label empty squares, such as a hint or the moves of a line of play.
	Notes []Note
	// Gleam is as far as the stroke through the winning line has come; without one it is whole.
	Gleam rules.Square
	// Landing counts the frames, up to [LandingFrames], until the last move is at rest.
	Landing int
	// Ghost is the mark that a click would place, which shows under the pointer.
	Ghost rules.Mark
	// Numbered shows each mark as the number of its move.
	Numbered bool
	// Threats are marks to be pointed out.
	Threats []rules.Square
}

// LandingFrames is how many frames a mark takes to land.
const LandingFrames = 2

// Note is a character on an empty square, in the colour of a mark.
type Note struct {
	Square rules.Square
	Text   string
	Mark   rules.Mark
	// Quiet leaves the square's own colour.
	Quiet bool
}

// emphasis is how much a mark stands out.
type emphasis uint8

const (
	plain   emphasis = iota
	faded            // beside a winning line
	ghostly          // not yet played
	latest
	winning
)

// boardPainter draws one board on its grid, in text or in pictures.
type boardPainter struct {
	*canvas
	Board
	grid grid
	last rules.Square
	// line is the winning squares, and struck those that the stroke has reached.
	line, struck []rules.Square
	numbers      map[rules.Square]int
}

// board draws a board without labels, and marks the given move as the last.
func (c *canvas) board(g grid, b Board, last rules.Square) {
	p := boardPainter{canvas: c, Board: b, grid: g, last: last, line: b.Game.Outcome().Squares()}
	if p.struck = p.line; slices.Contains(p.line, b.Gleam) {
		p.struck = p.line[:slices.Index(p.line, b.Gleam)+1]
	}
	if b.Numbered {
		p.numbers = map[rules.Square]int{}
		for i, move := range b.Game.Moves() {
			p.numbers[move] = i + 1
		}
	}
	if c.pictures {
		p.placePictures()
	} else {
		p.drawText()
	}
}

// markOn returns what to draw on a square.
func (p *boardPainter) markOn(s rules.Square) (rules.Mark, emphasis) {
	switch mark := p.Game.At(s); {
	case mark == rules.None && p.pointer.Part == OnSquare && p.pointer.Square == s && !p.noted(s):
		return p.Ghost, ghostly
	case mark == rules.None:
		return mark, plain
	case slices.Contains(p.struck, s):
		return mark, winning
	case p.line != nil && !slices.Contains(p.line, s):
		return mark, faded
	case s == p.last:
		return mark, latest
	default:
		return mark, plain
	}
}

func (p *boardPainter) noted(s rules.Square) bool {
	return slices.ContainsFunc(p.Notes, func(n Note) bool { return n.Square == s })
}

// size returns how large a square's mark is, in percent of its full size.
func (p *boardPainter) size(s rules.Square) int {
	if s == p.last {
		return 100 - 25*clamp(p.Landing, 0, LandingFrames)
	}
	return 100
}

// stroke is a step of the winning line, from one square to its neighbour.
type stroke struct{ from, to rules.Square }

// strokes returns the steps that join the struck squares. One move can complete several lines.
func (p *boardPainter) strokes() (all []stroke) {
	goal := min(p.Game.Variant().Rows(), rules.MinSide)
	for _, from := range p.struck {
		for _, d := range [...][2]int{{0, 1}, {1, 0}, {1, 1}, {1, -1}} {
			along := func(n int) rules.Square { return rules.Square{Row: from.Row + n*d[0], Column: from.Column + n*d[1]} }
			behind, ahead := 0, 0
			for slices.Contains(p.line, along(-behind-1)) {
				behind++
			}
			for slices.Contains(p.line, along(ahead+1)) {
				ahead++
			}
			if to := along(1); behind+1+ahead >= goal && slices.Contains(p.struck, to) && p.grid.shows(from) && p.grid.shows(to) {
				all = append(all, stroke{from, to})
			}
		}
	}
	return all
}

// preview draws a whole board, unlabelled, in the middle of an area, with a caption under it.
func (c *canvas) preview(area rect, game rules.Game, caption string) {
	g := c.fitGrid(game.Variant(), area.w, area.h-1, rules.Square{}, game.Last())
	g.area = area.center(g.area.w, g.area.h+1)
	c.centered(g.area.takeBottom(1), caption, ink{fg: muted})
	pointer := c.pointer
	c.pointer = Target{}
	c.board(g, Board{Game: game}, rules.Square{})
	c.pointer = pointer
}
