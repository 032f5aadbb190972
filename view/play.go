package view

import (
	"strings"

	"tictactoe/rules"
)

// Play is a board with a panel beside it, or under it in a narrow window.
type Play struct {
	Board Board
	Title string
	// Status is the state of the game, Detail says more, and Mark is on whose card they stand.
	Status, Detail string
	Mark           rules.Mark
	// Over shows the status large.
	Over    bool
	Players []Player
	// Remark is a quiet line under the players.
	Remark string
	// Text is paragraphs under the players. Without a panel they replace a calm message.
	Text []string
	// Footnote has a line of its own if one can be spared, and else replaces a calm
	// message if it fits whole.
	Footnote string
	// Line is the game for the move list, which is left out at 3x3 unless this is a
	// review. It may go on past the board's.
	Line    rules.Game
	Buttons []Button
	Scroll  Scroll
	// Review, if set, gives the move list most of the panel.
	Review *Review
	// Exploring lays the screen out as a review's, so that the board stays where it was.
	Exploring bool
}

// Player is one card of the panel.
type Player struct {
	Mark rules.Mark
	Name string
	// Tag is a word about the player, such as "you".
	Tag    string
	Score  string
	ToMove bool
	// Clock is the time left, and Hurry is set when that is little.
	Clock string
	Hurry bool
}

// Scroll is how far the parts of a screen are scrolled.
type Scroll struct {
	// First and Last are the corners of the part of the board in view. A zero
	// First centres the cursor.
	First, Last rules.Square
	// Moves is how many lines the move list is scrolled back from the board's move.
	Moves int
	// Dialog is how many lines of a dialog's text are scrolled away.
	Dialog int
	// Page is how many rows of a list are in view.
	Page int
}

const (
	minPanelWidth, maxPanelWidth = 28, 36
	panelGap                     = 2
	// The panel is as tall as the board with its labels, but no less than this.
	panelHeight, reviewPanelHeight = 16, 20
	// In a window shorter than this the panel is dropped.
	minPanelWindow = 16
)

func (p Play) draw(c *canvas, s *Screen) {
	least := newGrid(p.Board.Game.Variant(), 2, 1).area
	// The panel is dropped if the board would scroll beside it, or shrink to a dot.
	room := c.w - panelGap - minPanelWidth - 1
	stacked := gutter+least.w > room || c.h < minPanelWindow || p.Board.Game.Variant().IsClassic() && p.fit(c, room, c.h).h < 3
	if p.Footnote != "" && (stacked || least.h+4 > c.h) {
		if s.Message.Tone == Calm && width(p.Footnote) <= c.w {
			s.Message.Text = p.Footnote
		}
		p.Footnote = ""
	}
	if stacked {
		if text := strings.Join(p.Text, "  "); text != "" && s.Message.Tone == Calm {
			s.Message.Text = text
		}
		p.drawStacked(c, s)
		return
	}
	// The key help gives way before the board has to scroll.
	space := c.rect
	if least.h+3 > c.h {
		p.Buttons = withKeys(p.Buttons, s.Keys)
	} else {
		c.keys(space.takeBottom(1), s.Keys)
	}
	if p.Footnote != "" {
		c.centered(space.takeBottom(1), p.Footnote, ink{fg: muted})
	}
	p.drawBeside(c, space, s.Message)
}

// drawBeside centres the board and the panel, with the message under them.
func (p Play) drawBeside(c *canvas, space rect, message Message) {
	g := p.fit(c, space.w-panelGap-minPanelWidth-1, space.h-1)
	spare := space.w - gutter - g.area.w - panelGap - minPanelWidth
	gap := panelGap + clamp(spare/10, 0, 2)
	panel := clamp(minPanelWidth+(spare-gap)/2, minPanelWidth, maxPanelWidth)
	wanted := panelHeight
	if p.Review != nil || p.Exploring { // exploring keeps the board where the review had it
		wanted = reviewPanelHeight
	}
	h := max(g.area.h+1, min(wanted, space.h-1))
	messageLines := clamp(space.h-h, 1, 3)
	block := space.center(gutter+g.area.w+gap+panel, h+messageLines)
	under := block.takeBottom(messageLines)
	under.takeTop(min(messageLines-1, 1))
	c.message(rect{space.x, under.y, space.w, under.h}, message)

	left := block.takeLeft(gutter + g.area.w)
	p.drawBoard(c, g, left.takeTop(g.area.h+1))
	block.takeLeft(gap)
	left.takeLeft(gutter)
	p.drawPanel(c, block, left)
}

// drawStacked puts the state, the message and the buttons under the board.
func (p Play) drawStacked(c *canvas, s *Screen) {
	const minBoardHeight = 5
	space, wanted := c.rect, p.Board.Game.Variant().Rows()+1
	rows := fitButtons(withKeys(p.Buttons, s.Keys), space.w, min(space.h-wanted-2, 2))
	if most := space.h - minBoardHeight - 2; len(rows) > most {
		// Whatever else is cut, the way back stays; it is the last of the keys.
		rows = fitButtons(append(withKeys(nil, s.Keys[max(len(s.Keys)-1, 0):]), p.Buttons...), space.w, 0)
		rows = rows[:min(len(rows), most)]
	}
	c.centeredRows(space.takeBottom(len(rows)), rows)
	c.message(space.takeBottom(clamp(space.h-wanted-1, 1, 2)), s.Message)
	p.drawStatusLine(c, space.takeBottom(1))
	g := p.fit(c, space.w-1, space.h)
	p.drawBoard(c, g, space.center(gutter+g.area.w, g.area.h+1))
}

// fit returns the grid for a space that its labels must share.
func (p Play) fit(c *canvas, w, h int) grid {
	focus := p.Board.Cursor
	if focus == (rules.Square{}) {
		focus = p.Board.Game.Last()
	}
	return c.fitGrid(p.Board.Game.Variant(), w-gutter, h-1, p.Scroll.First, focus)
}

// drawBoard draws the labelled board in an area made for it.
func (p Play) drawBoard(c *canvas, g grid, area rect) {
	g.area.x, g.area.y = area.x+gutter, area.y+1
	if p.Over {
		p.Board.Cursor = rules.Square{}
	}
	c.board(g, p.Board, p.Board.Game.Last())
	c.labels(g, p.Board)
	c.edges(g, p.Board)
	c.frame.board = g
	c.frame.Scroll.First, c.frame.Scroll.Last = g.first, g.last
}
