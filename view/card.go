package view

import (
	"slices"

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
	// letterWidth is a mark's letter, and the space after it.
	letterWidth = 2
	// minNameWidth is what a long name may be shortened to. It holds "Computer" and "Player 1".
	minNameWidth = 8
	// emblemPercent is the size of a card's mark in pixels. It needs less margin than one on a square.
	emblemPercent = 115
)

// emblemSize is that of the mark on a tall card.
var emblemSize = size{w: 5, h: 2}

// card is what a player's card says.
type card struct {
	Player
	// status and detail are set on the card of the player whom they are about, which is then lit.
	status, detail string
}

func (k card) lit() bool { return k.status != "" }

// isAbout reports whether the status is about a player. One who has no mark yet may still be to move.
func (p Play) isAbout(player Player) bool {
	if player.Mark == rules.None {
		return player.ToMove
	}
	return player.Mark == p.Mark
}

// drawCard returns the detail if that is the card's, and has no room on it.
func (p Play) drawCard(c *canvas, area rect, player Player) (leftOver string) {
	k := card{Player: player}
	if p.isAbout(player) {
		k.status = p.Status
		k.detail = p.Detail
	}

	bar := area.takeLeft(cardBarWidth)
	c.clear(bar.union(area), surface)
	if k.lit() {
		c.clear(bar.union(area), crossCard.of(k.Mark))
		c.fill(bar, '▌', ink{fg: markInk(k.Mark).fg})
	}

	lines := area.center(area.w, min(area.h, normalCard))
	hasPieces := !c.ascii && !c.palette.goban && !c.palette.colorless()
	canDrawMark := c.pictures || hasPieces
	besideEmblem := lines.inset(cardPadding, 0).w - emblemSize.w
	if c.palette.goban {
		besideEmblem -= letterWidth
	}
	roomy := area.h > normalCard && p.namesFit(besideEmblem)
	hasEmblem := roomy && canDrawMark && k.Mark != rules.None
	if hasEmblem {
		c.emblem(lines.takeLeft(emblemSize.w), k.Mark)
	}

	lines = lines.inset(cardPadding, 0)
	k.drawNameLine(c, lines.takeTop(1), hasEmblem)
	if area.h == compactCard {
		return ""
	}
	return k.drawStatusLine(c, lines.takeTop(1))
}

// namesFit reports whether each player's name and score can do with some columns.
func (p Play) namesFit(columns int) bool {
	tooLong := func(player Player) bool { return player.leastNameWidth() > player.roomForName(columns) }
	return !slices.ContainsFunc(p.Players, tooLong)
}

// emblem draws the mark on a tall card.
func (c *canvas) emblem(area rect, mark rules.Mark) {
	switch {
	case !c.pictures:
		c.pieceEmblem(area, mark)
	case c.palette.goban:
		c.stoneEmblem(area, mark)
	default:
		c.pictureFilling(area, Sprite{Shape: shapeOf(mark), Size: emblemPercent}, markInk(mark).fg)
	}
}

// pieceEmblem has its letter on the name's line, so it reaches into the line above.
func (c *canvas) pieceEmblem(area rect, mark rules.Mark) {
	area.y--
	area.h++

	color := markInk(mark).fg
	c.drawDisc(area, float64(emblemSize.h), color)
	c.centered(area.line(1).center(1, 1), mark.String(), c.faceInk(piece{color: color, face: page}))
}

// smallStone draws a stone on wood, and takes its columns from a line.
func (c *canvas) smallStone(line *rect, mark rules.Mark) {
	if c.pictures {
		c.stoneEmblem(line.takeLeft(lineHeight), mark)
		return
	}
	c.writeOn(line, " ● ", ink{fg: boardCross.of(mark), bg: paleSquare})
}

// drawNameLine begins with the mark's letter, unless an emblem shows the mark.
func (k card) drawNameLine(c *canvas, line rect, hasEmblem bool) {
	// Only this tells which colour of stone the phrases' X and O are.
	if c.palette.goban && !hasEmblem && !c.ascii && k.Mark != rules.None {
		c.smallStone(&line, k.Mark)

		canSpareGap := k.roomForName(line.w-letterWidth) > k.leastNameWidth()
		if canSpareGap {
			line.takeLeft(1)
		}
	}

	if !hasEmblem || c.palette.goban {
		c.writeOn(&line, k.Mark.String()+" ", markInk(k.Mark))
	}

	room := k.roomForName(line.w)
	if room < k.leastNameWidth() {
		c.lose(k.Name)
	}

	c.flushRight(line, k.Score, ink{fg: text, bold: true})
	c.writeOn(&line, cutName(k.Name, room), ink{fg: text, bold: k.lit()})
	c.writeOn(&line, k.tag(), ink{fg: muted})
}

// roomForName returns what the tag and the score leave of some columns.
func (p Player) roomForName(columns int) int {
	if p.Score != "" {
		columns -= width(" " + p.Score)
	}
	return columns - width(p.tag())
}

// leastNameWidth returns what the name may be shortened to.
func (p Player) leastNameWidth() int {
	if p.IsTask {
		return width(p.Name)
	}
	return min(width(p.Name), minNameWidth)
}

// drawStatusLine returns the detail if that does not fit whole.
func (k card) drawStatusLine(c *canvas, line rect) (leftOver string) {
	switch {
	case k.Rating != "": // the clock has stopped, and there is no room for both
		c.flushRight(line, k.Rating, ink{fg: text})
		line.w -= width(k.Rating) + 1
	case k.Clock != "":
		c.flushRight(line, k.Clock, k.clockInk())
		line.w -= width(k.Clock) + 1
	}
	c.writeOn(&line, k.status, markInk(k.Mark))

	detail := "  " + k.detail
	if width(detail) > line.w {
		return k.detail
	}
	c.writeOn(&line, detail, ink{fg: muted})
	return ""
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
