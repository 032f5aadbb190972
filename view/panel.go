package view

import (
	"cmp"
	"slices"
)

// The heights of a panel from which its cards are tall.
const (
	roomyPanel             = 26
	roomyPanelWithoutMoves = 19
	roomyStudyPanel        = 44
)

// drawPanel draws the players, the result, the move list and the buttons. In a short
// panel the moves go first, and then the spacing. A review's graph goes under the board if it can.
// The overflow is a message that had no room in its own place, if there is one.
func (p Play) drawPanel(c *canvas, area, underBoard rect, overflow Message) {
	title := cmp.Or(firstThatFits(area.w, p.Title), p.ShortTitle, p.Title)
	c.takeLinesFor(&area, title, ink{fg: muted})
	p.drawPlayers(c, &area)

	rows := p.buttonRows(area.w)
	gap := p.buttonRowGap(area.h, rows)
	c.buttonGrid(area.takeBottom(gridHeight(rows, gap)), rows, gap)

	// The options and a review's graph have their lines first, so that they keep still from move to move.
	if p.Study != nil {
		p.drawOptions(c, &area)
	}
	if p.Review != nil {
		p.drawGraph(c, &area, underBoard, overflow.linesAt(area.w))
	}
	c.overflow(&area, overflow)
	p.drawSummaryAboveMoves(c, &area)
	p.drawResult(c, &area)
	p.drawParagraphs(c, &area)

	area.takeBottom(gap)
	if p.Study != nil {
		if gap == 0 && area.h > 2*minMoveLines {
			area.takeBottom(1) // the buttons go without gaps, but not without one above them
		}
		p.drawComment(c, &area)
	}
	if p.listsMoves() && area.h >= minMoveLines {
		p.drawMoves(c, area)
	}
}

func (p Play) listsMoves() bool {
	if p.NoMoveList {
		return false
	}
	return p.Review != nil || p.Study != nil || !p.variant().IsClassic()
}

// drawPlayers draws the cards and the lines under them, and takes those from the top of the panel.
func (p Play) drawPlayers(c *canvas, panel *rect) {
	cardLines := p.cardHeight(panel.h)
	var detail string
	for _, player := range p.Players {
		leftOver := p.drawCard(c, panel.takeTop(cardLines), player)
		detail = cmp.Or(detail, leftOver)
	}

	compact := cardLines == compactCard
	statusIsOnACard := !compact && slices.ContainsFunc(p.Players, p.isAbout)
	if !statusIsOnACard {
		line := panel.takeTop(1)
		c.flushRight(line, p.Detail, ink{fg: muted})
		c.flushLeft(line, p.Status, markInk(p.Mark))
	}

	// Under larger cards the line is kept even when it is blank, so that nothing moves when a remark comes.
	if p.Remark != "" || !compact {
		p.drawRemark(c, panel, detail)
	}
}

// drawRemark draws the remark after any detail that its card had no room for, and takes their lines from the panel.
func (p Play) drawRemark(c *canvas, panel *rect, detail string) {
	words := detail + p.Remark
	if detail != "" && p.Remark != "" {
		words = detail + ", " + p.Remark
	}
	for _, line := range wrap(words, panel.w) {
		c.flushRight(panel.takeTop(1), line, ink{fg: muted})
	}
}

// overflow draws a message at the bottom of a panel, and takes its lines.
func (c *canvas) overflow(panel *rect, m Message) {
	if m.Text == "" {
		return
	}

	lines := m.linesAt(panel.w)
	if panel.h > lines {
		panel.takeBottom(1) // a blank line above the buttons
	}
	area := panel.takeBottom(lines)
	c.takeLinesFor(&area, m.words(), m.Tone.ink())
}

func (p Play) cardHeight(panelLines int) int {
	switch {
	case p.Study != nil && panelLines < roomyStudyPanel:
		return compactCard
	case panelLines >= roomyPanel:
		return tallCard
	case p.Review != nil:
		return compactCard
	case !p.listsMoves() && panelLines >= roomyPanelWithoutMoves:
		return tallCard
	default:
		return normalCard
	}
}

// buttonRows gives the main button a row of its own.
func (p Play) buttonRows(columns int) [][]Button {
	const wantedRows = 3

	if len(p.Buttons) > 0 && p.Buttons[0].Focused {
		mainRow := p.Buttons[:1]
		otherRows := fitButtons(p.Buttons[1:], columns, 1)
		return append([][]Button{mainRow}, otherRows...)
	}
	return fitButtons(p.Buttons, columns, wantedRows)
}

// buttonRowGap returns the blank lines between rows of buttons: one, unless the result or a review's moves need them.
func (p Play) buttonRowGap(panelLines int, rows [][]Button) int {
	needed := gridHeight(rows, 1)
	switch {
	case p.Study != nil:
		needed += p.Study.Options.height() + minGraphHeight + maxCommentLines + reviewMoveLines
	case p.Review != nil:
		needed += 1 + reviewMoveLines
	case p.hasLargeResult():
		needed += letterHeight
	}

	if needed > panelLines {
		return 0
	}
	return 1
}

func (p Play) hasLargeResult() bool {
	if !p.Over || p.Review != nil {
		return false
	}
	_, hasLetters := lettering(p.Status)
	return hasLetters
}

// drawResult draws the status of a finished game large, and takes its lines from the top of the panel.
func (p Play) drawResult(c *canvas, panel *rect) {
	const maxMargins = 2

	if !p.hasLargeResult() || panel.h < letterHeight {
		return
	}
	area := panel.takeTop(clamp(panel.h/3, letterHeight, letterHeight+maxMargins))
	c.headline(area.center(area.w, letterHeight), p.Status, markInk(p.Mark))
}

// drawParagraphs draws the text and a blank line, and takes those from the top of the panel.
func (p Play) drawParagraphs(c *canvas, panel *rect) {
	if len(p.Text) == 0 {
		return
	}
	for _, paragraph := range p.Text {
		c.takeLinesFor(panel, paragraph, ink{fg: text})
	}
	panel.takeTop(1)
}
