package view

import "tictactoe/rules"

// Play is a board with a panel beside it, or under it in a narrow window.
type Play struct {
	Board Board
	Title string
	// Status is the state of the game, Detail says more, and Mark is whose
	// colour and picture go with them.
	Status, Detail string
	Mark           rules.Mark
	Players        []Player
	// Remark is a quiet line under the players.
	Remark string
	// Footnote has a line of its own if one can be spared, and else replaces a calm
	// message if it fits whole.
	Footnote string
	// Line is the game for the move list. It may go on past the board's.
	Line    rules.Game
	Buttons []Button
	Scroll  Scroll
}

// Player is one line of the score.
type Player struct {
	Mark rules.Mark
	Name string
	// Tag is a word after the name, such as "you".
	Tag    string
	Score  string
	ToMove bool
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
	panelWidth     = 29
	widePanelWidth = 35
	panelGap       = 2
	// The panel is as tall as the board, within these bounds.
	panelHeight    = 22
	maxPanelHeight = 36
	// In a window shorter than this the panel is dropped.
	minPanelWindow = 16
)

func (p Play) draw(c *canvas, s *Screen) {
	v := p.Board.Game.Variant()
	w, h := frameSize(v.Rows(), v.Columns(), 1)
	// The panel is dropped if the board would scroll beside it, or shrink to a dot.
	room := c.w - panelGap - panelWidth
	stacked := gutter+w > room || c.h < minPanelWindow || v.IsClassic() && p.fit(room, c.h).pitch < 3
	if p.Footnote != "" && (stacked || h+3 > c.h) {
		if s.Message.Tone == Calm && width(p.Footnote) <= c.w {
			s.Message.Text = p.Footnote
		}
		p.Footnote = ""
	}
	// The panel and the key help give way before the board has to scroll.
	if stacked {
		p.drawStacked(c, s)
		return
	}
	space := c.rect
	if h+2 > c.h {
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
	g := p.fit(space.w-panelGap-panelWidth, space.h-1)
	panel, gap := panelWidth, panelGap
	if spare := space.w - gutter - g.frame.w; spare >= widePanelWidth+4*panelGap {
		panel, gap = widePanelWidth, 2*panelGap
	}
	boardHeight := g.frame.h
	if g.ruled() && boardHeight+1 < space.h {
		boardHeight++ // the labels get a line of their own
	}
	h := max(boardHeight, min(panelHeight, space.h-1))
	messageGap := min((space.h-h-1)/2, 1)
	block := space.center(gutter+g.frame.w+gap+panel, h+messageGap+1)
	c.message(rect{space.x, block.takeBottom(1).y, space.w, 1}, message)
	block.takeBottom(messageGap)

	p.drawBoard(c, g, block.takeLeft(gutter+g.frame.w).center(gutter+g.frame.w, boardHeight))
	block.takeLeft(gap)
	if h == boardHeight {
		block.takeTop(boardHeight - g.frame.h) // level with the board's frame
	}
	p.drawPanel(c, block.center(block.w, min(block.h, maxPanelHeight)))
}

// drawStacked puts the state, the message and the buttons under the board.
func (p Play) drawStacked(c *canvas, s *Screen) {
	const minBoardHeight = 5
	space, v := c.rect, p.Board.Game.Variant()
	_, wanted := frameSize(v.Rows(), v.Columns(), 1)
	rows := fitButtons(withKeys(p.Buttons, s.Keys), space.w, space.h-wanted-2)
	if most := space.h - minBoardHeight - 2; len(rows) > most {
		// Whatever else is cut, the way back stays; it is the last of the keys.
		rows = fitButtons(append(withKeys(nil, s.Keys[max(len(s.Keys)-1, 0):]), p.Buttons...), space.w, 0)
		rows = rows[:min(len(rows), most)]
	}
	c.buttonRows(space.takeBottom(len(rows)), rows)
	c.message(space.takeBottom(clamp(space.h-wanted-1, 1, 2)), s.Message)
	p.drawStatusLine(c, space.takeBottom(1))
	g := p.fit(space.w, space.h)
	p.drawBoard(c, g, space.center(gutter+g.frame.w, g.frame.h))
}

func (p Play) fit(w, h int) grid {
	focus := p.Board.Cursor
	if focus == (rules.Square{}) {
		focus = p.Board.Game.Last()
	}
	return fitGrid(p.Board.Game.Variant(), w-gutter, h, p.Scroll.First, focus)
}

// drawBoard draws the labelled board in an area made for it.
func (p Play) drawBoard(c *canvas, g grid, area rect) {
	g.frame.x, g.frame.y = area.x+gutter, area.bottom()-g.frame.h
	c.board(g, p.Board, p.Board.Game.Last())
	c.labels(g, p.Board, area.y)
	c.edges(g, p.Board)
	c.frame.board = g
	c.frame.Scroll.First, c.frame.Scroll.Last = g.first, g.last
}
