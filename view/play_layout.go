package view

import (
	"slices"
	"strings"
)

const (
	minPanelWidth = 28
	maxPanelWidth = 36
	minPanelGap   = 2
	maxPanelGap   = 4
	// The panel is as tall as the board with its labels, but no less than this.
	panelHeight       = 16
	reviewPanelHeight = 20
	// In a window shorter than this the panel is dropped.
	minHeightWithPanel = 16
	// arrowColumns is kept free on the right of a board, for the arrows that show that it scrolls.
	arrowColumns = 1
)

// draw gives up the footnote's line, and then the key help's, before the board has to scroll.
func (p Play) draw(c *canvas, s *Screen) {
	smallest := c.wholeGrid(p.variant(), size{w: minSquareWidth, h: 1}).labelled()
	if !p.hasRoomForPanel(c, smallest) {
		p.drawStacked(c, s)
		return
	}

	if g, better := p.tallGrid(c, s); better {
		p.drawTall(c, s, g)
		return
	}

	const messageLine, keyLine, footnoteLine = 1, 1, 1
	spareLines := c.h - smallest.h - messageLine
	if s.Offer != nil {
		spareLines -= offerLines
	}

	space := c.rect
	if spareLines >= keyLine {
		c.keyHelp(space.takeBottom(keyLine), s.Keys)
	} else {
		p.Buttons = slices.Concat(p.Buttons, clickableKeys(s.Keys))
	}

	message := s.Message
	switch {
	case s.Offer != nil:
		p.drawOfferLine(c, space.takeBottom(offerLines), *s.Offer)
	case p.Footnote != "" && spareLines >= keyLine+footnoteLine:
		p.drawFootnote(c, space.takeBottom(footnoteLine))
	default:
		message = p.withFootnote(message, c.w)
	}
	p.drawBeside(c, space, message)
}

// widthBesidePanel returns what the narrowest panel leaves of a window for the labelled board.
func widthBesidePanel(windowWidth int) int {
	return windowWidth - minPanelWidth - minPanelGap - arrowColumns
}

// hasRoomForPanel is false if the board would scroll sideways beside the panel, or classic shrink to a dot.
func (p Play) hasRoomForPanel(c *canvas, smallestBoard size) bool {
	const minClassicSquareHeight = 3

	room := widthBesidePanel(c.w)
	if smallestBoard.w > room || c.h < minHeightWithPanel {
		return false
	}
	if p.variant().IsClassic() {
		return p.fit(c, room, c.h).h >= minClassicSquareHeight
	}
	return true
}

// drawFootnote draws the footnote whole, or else its short form, or else nothing.
func (p Play) drawFootnote(c *canvas, area rect) {
	for _, words := range []string{p.Footnote, p.ShortFootnote} {
		if len(wrap(words, area.w)) <= area.h {
			c.paragraph(area, words, ink{fg: muted})
			return
		}
	}
}

// withFootnote returns the footnote in place of a calm message, if it fits whole.
func (p Play) withFootnote(m Message, columns int) Message {
	if m.Tone == Calm && p.Footnote != "" && width(p.Footnote) <= columns {
		m.Text = p.Footnote
	}
	return m
}

// withText returns the panel's paragraphs in place of a calm message.
func (p Play) withText(c *canvas, m Message) Message {
	paragraphs := strings.Join(p.Text, "  ")
	if p.Study != nil {
		paragraphs = p.inBrief(c)
	}
	if m.Tone == Calm && paragraphs != "" {
		m.Text = paragraphs
	}
	return m
}

// drawBeside centres the board and the panel, with the message under them.
func (p Play) drawBeside(c *canvas, space rect, message Message) {
	const maxMessageLines = 3

	// The reasons of a review take two lines, and classic can shrink to leave them.
	minMessageLines := 1
	if p.Review != nil && p.variant().IsClassic() {
		minMessageLines = 2
	}

	maxHeight := space.h - minMessageLines
	g := p.fit(c, widthBesidePanel(space.w), maxHeight)
	board := g.labelled()
	gap, panelWidth := panelColumns(space.w - board.w)
	h := max(board.h, min(p.wantedPanelHeight(), maxHeight))
	messageLines := clamp(space.h-h, minMessageLines, maxMessageLines)
	block := space.center(board.w+gap+panelWidth, h+messageLines)

	overflow := c.messageUnderGap(block.takeBottom(messageLines).across(space), message)

	left := block.takeLeft(board.w)
	p.drawBoard(c, g, left.takeTop(board.h))

	underBoard := left
	underBoard.takeLeft(gutter)
	block.takeLeft(gap)
	p.drawPanel(c, block, underBoard, overflow)
}

// panelColumns shares out the columns that the board leaves. Of those to spare, the gap
// gets a tenth, the panel about half, and the margins the rest.
func panelColumns(columns int) (gap, panelWidth int) {
	spare := columns - minPanelGap - minPanelWidth
	gap = clamp(minPanelGap+spare/10, minPanelGap, maxPanelGap)
	panelWidth = clamp(minPanelWidth+(spare-gap)/2, minPanelWidth, maxPanelWidth)
	return gap, panelWidth
}

func (p Play) wantedPanelHeight() int {
	if p.Review != nil || p.Study != nil || p.Exploring {
		return reviewPanelHeight
	}
	return panelHeight
}

// The lines under a board that has no panel.
const (
	statusLines            = 1
	minStackedMessageLines = 1
	maxStackedMessageLines = 2
)

// drawStacked puts the state, the message and the buttons under the board.
func (p Play) drawStacked(c *canvas, s *Screen) {
	space := c.rect
	wholeBoard := labelLines + p.variant().Rows()

	// An offer's line is the last, since the rows of buttons vary in number.
	message := s.Message
	if s.Offer != nil {
		p.drawOfferLine(c, space.takeBottom(offerLines), *s.Offer)
	} else {
		message = p.withFootnote(message, c.w)
	}

	p.Buttons = p.withPractise()
	rows := p.stackedButtonRows(space, wholeBoard, s.Keys)
	c.centeredRows(space.takeBottom(len(rows)), rows)

	messageLines := clamp(space.h-wholeBoard-statusLines, minStackedMessageLines, maxStackedMessageLines)
	c.message(space.takeBottom(messageLines), p.withText(c, message))

	p.drawStatusLine(c, space.takeBottom(statusLines))

	g := p.fit(c, space.w-arrowColumns, space.h)
	board := g.labelled()
	p.drawBoard(c, g, space.center(board.w, board.h))
}

// stackedButtonRows returns the buttons and the keys, in as few rows as leave the board enough.
func (p Play) stackedButtonRows(space rect, wholeBoard int, keys []Button) [][]Button {
	const minBoardHeight, maxWantedRows = 5, 2

	free := space.h - statusLines - minStackedMessageLines
	wantedRows := min(free-wholeBoard, maxWantedRows)
	maxRows := free - minBoardHeight

	rows := fitButtons(slices.Concat(p.Buttons, clickableKeys(keys)), space.w, wantedRows)
	if len(rows) <= maxRows {
		return rows
	}

	// Whatever else is cut, the most important key stays: it is the way back.
	if len(keys) > 0 {
		keys = keys[len(keys)-1:]
	}
	rows = fitButtons(slices.Concat(clickableKeys(keys), p.Buttons), space.w, 0)
	return rows[:min(len(rows), maxRows)]
}
