package view

import (
	"fmt"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"tictactoe/rules"
)

// drawPanel draws the players, the result, the move list and the buttons. In a short
// panel the moves go first, and then the spacing. Under the board there may be room too.
func (p Play) drawPanel(c *canvas, area, underBoard rect) {
	const roomy = 26
	c.left(area.takeTop(1), p.Title, ink{fg: muted})
	lists := p.Review != nil || !p.Line.Variant().IsClassic()
	cardLines := 2
	if area.h >= roomy || !lists && area.h >= panelHeight+3 {
		cardLines = 4
	}
	if p.Review != nil && area.h < roomy {
		cardLines = 1
	}
	for _, player := range p.Players {
		p.drawCard(c, area.takeTop(cardLines), player)
	}
	if cardLines == 1 || !slices.ContainsFunc(p.Players, p.features) {
		line := area.takeTop(1)
		c.flushRight(line, p.Detail, ink{fg: muted})
		c.left(line, p.Status, markInk(p.Mark))
	}
	if p.Remark != "" || cardLines > 1 {
		c.flushRight(area.takeTop(1), p.Remark, ink{fg: muted})
	}

	large := 0
	if _, can := lettering(p.Status); p.Over && can && p.Review == nil {
		large = letterHeight
	}
	rows, gap := p.buttonRows(area.w), 1
	if area.h < large+2*len(rows)-1 || p.Review != nil && area.h < 2*len(rows)+leastMoves {
		gap = 0
	}
	c.buttonGrid(&area, rows, gap)
	if large > 0 && area.h >= large {
		banner := area.takeTop(clamp(area.h/3, large, large+2))
		c.headline(banner.center(banner.w, large), p.Status, markInk(p.Mark))
	}
	for _, paragraph := range p.Text {
		for _, line := range wrap(paragraph, area.w) {
			c.left(area.takeTop(1), line, ink{fg: text})
		}
	}
	if area.takeTop(min(len(p.Text), 1)); p.Review != nil {
		p.drawGraph(c, &area, underBoard)
	}
	if area.takeBottom(gap); lists && area.h >= 2 {
		p.drawMoves(c, area)
	}
}

// buttonRows gives the main button a row of its own.
func (p Play) buttonRows(columns int) [][]Button {
	if len(p.Buttons) > 0 && p.Buttons[0].Focused {
		return append([][]Button{p.Buttons[:1]}, fitButtons(p.Buttons[1:], columns, 1)...)
	}
	return fitButtons(p.Buttons, columns, 3)
}

type cardKey struct {
	Player
	status, detail string
	w, h           int
	// drawn has the mark as a picture beside the text.
	drawn, inPixels bool
}

var cards memo[cardKey]

// features reports whether the status is about a player. One who has no mark yet may still be to move.
func (p Play) features(player Player) bool {
	if player.Mark == rules.None {
		return player.ToMove
	}
	return player.Mark == p.Mark
}

// drawCard draws a player. The one whom the status is about has it, and is lit.
func (p Play) drawCard(c *canvas, area rect, player Player) {
	key := cardKey{Player: player, w: area.w, h: area.h, drawn: area.h > 2 && !c.ascii && player.Mark != rules.None}
	if p.features(player) {
		key.status, key.detail = p.Status, p.Detail
	}
	if key.inPixels = c.pictures && key.drawn; key.inPixels {
		c.picture(Sprite{Shape: shapeOf(player.Mark), Size: 115, SquareColumns: 5, SquareLines: 2}, markInk(player.Mark).fg, rect{area.x + 1, area.y + 1, 5, 2})
	}
	ground := surface
	if key.status != "" {
		ground = crossCard.of(player.Mark)
	}
	c.fill(area, ' ', ink{fg: text, bg: ground})
	c.paste(area, cards.get(c, key, func() string { return key.render(c) }))
}

func (k cardKey) render(c *canvas) string {
	inside, lit := k.w-3, k.status != ""
	mark, picture := c.styled(k.Mark.String()+" ", markInk(k.Mark)), ""
	if k.drawn {
		art := smallArt[[2]int{5, 2}][k.Mark-rules.X]
		mark, picture, inside = "", c.palette.style(markInk(k.Mark)).Render(art[0][1:]+" \n"+art[1][1:]), inside-5
	}
	if k.inPixels {
		picture = "     "
	}
	spread := func(left, right string) string {
		left = lipgloss.NewStyle().MaxWidth(inside - lipgloss.Width(right) - 1).Render(left)
		return left + lipgloss.PlaceHorizontal(inside-lipgloss.Width(left), lipgloss.Right, right)
	}
	name := c.styled(cut(k.Name, inside-width(k.Score+k.tag())-3), ink{fg: text, bold: lit}) + c.styled(k.tag(), ink{fg: muted})
	lines := []string{spread(mark+name, c.styled(k.Score, ink{fg: text, bold: true}))}
	if k.h > 1 {
		clock := ink{fg: muted}
		if k.Hurry {
			clock = ink{fg: warning, bold: true}
		} else if k.ToMove {
			clock = ink{fg: text, bold: true}
		}
		status := c.styled(k.status, markInk(k.Mark))
		if width(k.status+k.detail+k.Clock)+3 <= inside {
			status += c.styled("  "+k.detail, ink{fg: muted})
		}
		lines = append(lines, spread(status, c.styled(k.Clock, clock)))
	}
	bar := " "
	if lit {
		bar = "▌"
	}
	card := lipgloss.NewStyle().Padding((k.h-len(lines))/2, 1).Border(lipgloss.Border{Left: bar}, false, false, false, true)
	if colour := c.palette.colors[markInk(k.Mark).fg]; colour != nil {
		card = card.BorderForeground(colour)
	}
	return card.Render(lipgloss.JoinHorizontal(lipgloss.Top, picture, strings.Join(lines, "\n")))
}

func (p Player) tag() string {
	if p.Tag == "" {
		return ""
	}
	return " (" + p.Tag + ")"
}

// drawStatusLine stands in for the panel, with as much of the score as fits.
func (p Play) drawStatusLine(c *canvas, line rect) {
	full, short := "", ""
	for _, player := range p.Players {
		if player.Score == "" {
			full = "  " + p.Detail
			break
		}
		figure := player.Score
		if player.Clock != "" {
			figure = player.Clock
		}
		full += fmt.Sprintf("  %s %s%s: %s", player.Mark, player.Name, player.tag(), figure)
		short += fmt.Sprintf("  %s %s", player.Mark, figure)
	}
	rest := ""
	for _, candidate := range [...]string{short, "  " + p.Detail + " " + short, full} {
		if width(p.Status+candidate) <= line.w {
			rest = candidate
		}
	}
	line = line.center(width(p.Status+rest), 1)
	c.write(c.write(line.x, line.y, p.Status, markInk(p.Mark)), line.y, rest, ink{fg: muted})
}
