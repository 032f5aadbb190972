package view

import (
	"strings"

	"charm.land/lipgloss/v2"

	"tictactoe/rules"
)

// The heights of a player's card.
const (
	compactCard = 1 // the name and the score
	normalCard  = 2 // and the status and the clock
	tallCard    = 4 // and a drawing of the mark, with a blank line above and below
)

const (
	cardBarWidth = 1
	cardPadding  = 1
	// emblemPercent is the size of a card's mark in pixels. It needs less margin than one on a square.
	emblemPercent = 115
)

// emblemSize is that of the mark on a tall card.
var emblemSize = size{w: 5, h: 2}

// emblem is how a card shows its player's mark.
type emblem uint8

const (
	letterEmblem emblem = iota
	drawnEmblem
	pictureEmblem
)

// card is all that the look of a player's card depends on.
type card struct {
	Player
	size
	palette *palette
	emblem  emblem
	// status and detail are set on the card of the player whom they are about, which is then lit.
	status, detail string
	lit            bool
}

var cardCache = newCache[card, string](blockCacheSize)

// isAbout reports whether the status is about a player. One who has no mark yet may still be to move.
func (p Play) isAbout(player Player) bool {
	if player.Mark == rules.None {
		return player.ToMove
	}
	return player.Mark == p.Mark
}

func (p Play) drawCard(c *canvas, area rect, player Player) {
	k := card{
		Player:  player,
		size:    size{w: area.w, h: area.h},
		palette: c.palette,
		emblem:  c.emblemFor(player.Mark, area.h),
	}
	if p.isAbout(player) {
		k.status = p.Status
		k.detail = p.Detail
		k.lit = p.Status != ""
	}

	background := surface
	if k.lit {
		background = crossCard.of(player.Mark)
	}
	c.clear(area, background)
	c.paste(area, cardCache.get(k, k.render))

	if k.emblem == pictureEmblem {
		c.placeEmblem(area, player.Mark)
	}
}

func (c *canvas) emblemFor(mark rules.Mark, cardLines int) emblem {
	switch {
	case cardLines <= normalCard || c.ascii || mark == rules.None:
		return letterEmblem
	case c.pictures:
		return pictureEmblem
	default:
		return drawnEmblem
	}
}

func (c *canvas) placeEmblem(cardArea rect, mark rules.Mark) {
	area := rect{x: cardArea.x + cardBarWidth, y: cardArea.y + 1, w: emblemSize.w, h: emblemSize.h}
	sprite := Sprite{Shape: shapeOf(mark), Size: emblemPercent, SquareColumns: area.w, SquareLines: area.h}
	c.picture(area, sprite, markInk(mark).fg)
}

func (k card) render() string {
	columns := k.w - cardBarWidth - 2*cardPadding
	if k.emblem != letterEmblem {
		columns -= emblemSize.w
	}

	lines := []string{k.nameLine(columns)}
	if k.h > compactCard {
		lines = append(lines, k.statusLine(columns))
	}

	content := lipgloss.JoinHorizontal(lipgloss.Top, k.emblemBlock(), strings.Join(lines, "\n"))
	blankLines := (k.h - len(lines)) / 2
	return k.barStyle().Padding(blankLines, cardPadding).Render(content)
}

// emblemBlock returns what stands on the left of the card's lines.
func (k card) emblemBlock() string {
	switch k.emblem {
	case pictureEmblem:
		return strings.Repeat(" ", emblemSize.w)
	case drawnEmblem:
		// The drawing's blank first column moves to its right, since the card has padding on the left.
		drawing := smallArt[emblemSize].of(k.Mark)
		top := drawing[0][1:]
		bottom := drawing[1][1:]
		return k.palette.style(markInk(k.Mark)).Render(top + " \n" + bottom)
	default:
		return ""
	}
}

func (k card) nameLine(columns int) string {
	const letterAndGap = 3 // the mark's letter, a space after it, and one before the score

	left := ""
	if k.emblem == letterEmblem {
		left = k.palette.styled(k.Mark.String()+" ", markInk(k.Mark))
	}
	name := cut(k.Name, columns-width(k.Score+k.tag())-letterAndGap)
	left += k.palette.styled(name, ink{fg: text, bold: k.lit})
	left += k.palette.styled(k.tag(), ink{fg: muted})

	score := k.palette.styled(k.Score, ink{fg: text, bold: true})
	return spread(left, score, columns)
}

// statusLine has the detail only if that fits whole.
func (k card) statusLine(columns int) string {
	const gaps = 3 // two columns before the detail, and one before the clock

	left := k.palette.styled(k.status, markInk(k.Mark))
	if width(k.status+k.detail+k.Clock)+gaps <= columns {
		left += k.palette.styled("  "+k.detail, ink{fg: muted})
	}
	return spread(left, k.palette.styled(k.Clock, k.clockInk()), columns)
}

// barStyle has a bar in the mark's colour down the left of a lit card.
func (k card) barStyle() lipgloss.Style {
	bar := " "
	if k.lit {
		bar = "▌"
	}
	style := lipgloss.NewStyle().BorderStyle(lipgloss.Border{Left: bar}).BorderLeft(true)

	markColor := k.palette.colors[markInk(k.Mark).fg]
	if markColor == nil {
		return style
	}
	return style.BorderForeground(markColor)
}

// spread puts two styled texts at the ends of a line. The left one is cut to leave a column between them.
func spread(left, right string, columns int) string {
	left = lipgloss.NewStyle().MaxWidth(columns - lipgloss.Width(right) - 1).Render(left)
	return left + lipgloss.PlaceHorizontal(columns-lipgloss.Width(left), lipgloss.Right, right)
}

func (p Player) clockInk() ink {
	switch {
	case p.Hurry:
		return ink{fg: warning, bold: true}
	case p.ToMove:
		return ink{fg: text, bold: true}
	default:
		return ink{fg: muted}
	}
}

// tag returns what follows the name, such as " (you)".
func (p Player) tag() string {
	if p.Tag == "" {
		return ""
	}
	return " (" + p.Tag + ")"
}
