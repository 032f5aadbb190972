package view

import "tictactoe/rules"

// Play is a board with a panel beside it, or under it in a narrow window.
type Play struct {
	Board Board
	Title string
	// ShortTitle, if set, replaces a title that would be cut.
	ShortTitle string
	// Status is the state of the game, and Detail says more. Both are on the card of the player with Mark.
	Status, Detail string
	Mark           rules.Mark
	// Over shows the status large.
	Over    bool
	Players []Player
	// NoScore is set if the players have no score, so that a window without a panel shows Detail in its place.
	NoScore bool
	// Remark is a quiet line under the players.
	Remark string
	// Text is paragraphs under the players. Without a panel they replace a calm message.
	Text []string
	// Footnote has a line of its own if one can be spared, and else replaces a calm
	// message if it fits whole. It shares the line of an [Offer].
	Footnote string
	// ShortFootnote, if set, replaces a footnote that is too long for its line.
	ShortFootnote string
	// Line is the game for the move list, which is left out at 3x3 unless this is a
	// review. It may go on past the board's.
	Line rules.Game
	// NoMoveList leaves the move list out on any board.
	NoMoveList bool
	Buttons    []Button
	Scroll     Scroll
	// Review, if set, gives the move list most of the panel.
	Review *Review
	// Study, if set, adds variations and comments to that list, and lines of play above it.
	Study *Study
	// Exploring lays the screen out as a review's, so that the board stays where it was.
	Exploring bool
}

// Player is one card of the panel.
type Player struct {
	Mark rules.Mark
	Name string
	// IsTask is set if Name is not a person's, which may be shortened, but says what to do.
	IsTask bool
	// Tag is a word about the player, such as "you".
	Tag    string
	Score  string
	ToMove bool
	// Clock is the time left, and Hurry is set when that is little.
	Clock string
	Hurry bool
	// Rating is what a finished game has made of the player's, as "1516 (+16)". A narrow
	// window has only the RatingChange, as "+16".
	Rating, RatingChange string
}

func (p Play) variant() rules.Variant { return p.Board.Game.Variant() }

// fit returns the grid for a space that its labels must share.
func (p Play) fit(c *canvas, w, h int) grid {
	focus := p.Board.Cursor
	if focus == (rules.Square{}) {
		focus = p.Board.Game.Last()
	}
	space := size{w: w - gutter, h: h - labelLines}
	return c.fitGrid(p.variant(), space, p.Scroll.First, focus)
}

// drawBoard draws the labelled board in an area made for it.
func (p Play) drawBoard(c *canvas, g grid, area rect) {
	g.area.x = area.x + gutter
	g.area.y = area.y + labelLines
	if g.labelsInside {
		g.area.y = area.y
	}

	board := p.Board
	if p.Over {
		board.Cursor = rules.Square{}
	}

	c.board(g, board, board.Game.Last())
	c.labels(g, board)
	c.edgeArrows(g, board)

	c.frame.board = g
	c.frame.Scroll.First = g.first
	c.frame.Scroll.Last = g.last
}
