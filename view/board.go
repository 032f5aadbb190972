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

// Note is a character on an empty square.
type Note struct {
	Square rules.Square
	Text   string
	// Mark is the side whose colour the note has. A note for neither side has the accent.
	Mark rules.Mark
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
	// last is the move that is marked as the last, if any is.
	last rules.Square
	// winningLine is the winning squares, and struck those that the stroke has reached.
	winningLine, struck []rules.Square
	// numbers is the number of each move, if they are shown.
	numbers map[rules.Square]int
}

// board draws a board without labels, and marks the given move as the last.
func (c *canvas) board(g grid, b Board, last rules.Square) {
	defer c.forgetLossesAfter(len(c.frame.Lost)) // a square is painted in layers, which cover each other

	p := boardPainter{canvas: c, Board: b, grid: g, last: last}
	p.winningLine = b.Game.Outcome().Squares()
	p.struck = upTo(p.winningLine, b.Gleam)
	if b.Numbered {
		p.numbers = moveNumbers(b.Game)
	}

	if c.pictures {
		p.placePictures()
	} else {
		p.drawText()
	}
}

// upTo returns a line as far as one of its squares, or all of it if that square is not on it.
func upTo(line []rules.Square, end rules.Square) []rules.Square {
	index := slices.Index(line, end)
	if index < 0 {
		return line
	}
	return line[:index+1]
}

func moveNumbers(game rules.Game) map[rules.Square]int {
	numbers := map[rules.Square]int{}
	for i, move := range game.Moves() {
		numbers[move] = i + 1
	}
	return numbers
}

// preview draws a whole board, unlabelled, in the middle of an area, with a caption under it.
// It returns where the board is.
func (c *canvas) preview(area rect, game rules.Game, caption string) rect {
	const captionLines = 1

	space := size{w: area.w, h: area.h - captionLines}
	g := c.fitGrid(game.Variant(), space, rules.Square{}, game.Last())
	g.area = area.center(g.area.w, g.area.h+captionLines)
	c.centered(g.area.takeBottom(captionLines).across(area), caption, ink{fg: muted})
	c.board(g, Board{Game: game}, rules.Square{})
	return g.area
}

// markOn returns what to draw on a square.
func (p *boardPainter) markOn(s rules.Square) (rules.Mark, emphasis) {
	mark := p.Game.At(s)
	if mark != rules.None {
		return mark, p.emphasisOn(s)
	}

	pointed := p.pointer.Part == OnSquare && p.pointer.Square == s
	if pointed && !p.noted(s) {
		return p.Ghost, ghostly
	}
	return rules.None, plain
}

// emphasisOn is for a square that has a mark.
func (p *boardPainter) emphasisOn(s rules.Square) emphasis {
	won := len(p.winningLine) > 0
	switch {
	case slices.Contains(p.struck, s):
		return winning
	case won && !slices.Contains(p.winningLine, s):
		return faded
	case s == p.last:
		return latest
	default:
		return plain
	}
}

// noteOn returns the last of a square's notes, which is the one that shows.
func (p *boardPainter) noteOn(s rules.Square) (Note, bool) {
	for _, note := range slices.Backward(p.Notes) {
		if note.Square == s {
			return note, true
		}
	}
	return Note{}, false
}

func (p *boardPainter) noted(s rules.Square) bool {
	_, noted := p.noteOn(s)
	return noted
}

func (p *boardPainter) isThreat(s rules.Square) bool { return slices.Contains(p.Threats, s) }

// markPercent returns how large a square's mark is. The last move grows as it lands.
func (p *boardPainter) markPercent(s rules.Square) int {
	const growthPerFrame = 25

	if s != p.last {
		return fullSize
	}
	return fullSize - growthPerFrame*clamp(p.Landing, 0, LandingFrames)
}
