package view

import (
	"fmt"
	"strconv"

	"tictactoe/rules"
)

// The size of the mark on the status card.
const cardArtWidth, cardArtHeight = 7, 4

// drawPanel draws the status card, the score, the move list and the buttons.
// In a short panel the spacing goes first, then the card, then the moves.
func (p Play) drawPanel(c *canvas, area rect) {
	const cardHeight, someMoves = cardArtHeight + 2, 3
	fixed := len(p.Players) + 1 + someMoves
	rows, gap := pairUp(p.Buttons, area.w), 0
	if area.h >= cardHeight+fixed+1+2*len(rows) {
		gap = 1
	}
	c.buttonGrid(&area, rows, gap)
	if area.h >= cardHeight+len(p.Players)+1 {
		p.drawCard(c, area.takeTop(cardHeight))
	} else {
		p.drawStatusLine(c, area.takeTop(1))
	}
	area = area.inset(1, 0)
	if area.h > fixed {
		area.takeTop(1)
	}
	for _, player := range p.Players {
		c.player(area.takeTop(1), player)
	}
	c.flushRight(area.takeTop(1), p.Remark, ink{fg: muted})
	if area.h > someMoves {
		area.takeBottom(1)
	}
	if area.h >= 2 {
		p.drawMoves(c, area)
	}
}

func (p Play) drawCard(c *canvas, area rect) {
	c.titledBox(area, p.Title)
	inside := area.inset(2, 1)
	if p.Mark == rules.None {
		c.centered(inside.line(1), p.Status, markInk(p.Mark))
		c.centered(inside.line(2), p.Detail, ink{fg: muted})
		return
	}
	picture := inside.takeLeft(cardArtWidth + 2)
	c.art(picture.x, picture.y, newArt(p.Mark, cardArtWidth, cardArtHeight, c.ascii), markInk(p.Mark))
	detail := wrap(p.Detail, inside.w)
	inside.takeTop(1)
	c.left(inside.takeTop(1), p.Status, markInk(p.Mark))
	for i := range min(len(detail), inside.h) {
		c.left(inside.line(i), detail[i], ink{fg: text})
	}
}

// drawStatusLine stands in for the card, with as much of the score as fits.
func (p Play) drawStatusLine(c *canvas, line rect) {
	full, short := "", ""
	for _, player := range p.Players {
		if player.Score == "" {
			full = "  " + p.Detail
			break
		}
		full += fmt.Sprintf("  %s %s%s: %s", player.Mark, player.Name, player.tag(), player.Score)
		short += fmt.Sprintf("  %s: %s", player.Mark, player.Score)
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

func (p Player) tag() string {
	if p.Tag == "" {
		return ""
	}
	return " (" + p.Tag + ")"
}

func (c *canvas) player(line rect, p Player) {
	name := ink{fg: text, bold: p.ToMove}
	if marker := line.takeLeft(2); p.ToMove {
		c.left(marker, "›", markInk(p.Mark))
	}
	c.left(line.takeLeft(2), p.Mark.String(), markInk(p.Mark))
	c.flushRight(line, p.Score, ink{fg: text, bold: true})
	x := c.write(line.x, line.y, cut(p.Name, line.w-width(p.Score+p.tag())-1), name)
	c.write(x, line.y, p.tag(), ink{fg: muted})
}

// drawMoves lists a move of each player to a line, keeping the board's move in view.
func (p Play) drawMoves(c *canvas, area rect) {
	const numberWidth, entryWidth = 5, 9
	c.claim(area, Target{Part: OnMoves})
	heading := area.takeTop(1)
	c.heading(heading, "Moves")
	moves, played := p.Line.Moves(), p.Board.Game.Len()
	lines := (len(moves) + 1) / 2
	natural := clamp((played+1)/2-area.h/2, 0, lines-area.h)
	top := clamp(natural-p.Scroll.Moves, 0, lines-area.h)
	c.frame.Scroll.Moves = natural - top
	if top > 0 {
		c.put(heading.right()-2, heading.y, "▲", ink{fg: muted})
	}
	if top+area.h < lines {
		c.put(heading.right()-1, heading.y, "▼", ink{fg: muted})
	}

	for i := 2 * top; i < min(len(moves), 2*(top+area.h)); i++ {
		line := area.line(i/2 - top)
		c.flushRight(rect{line.x, line.y, numberWidth - 2, 1}, strconv.Itoa(i/2+1), ink{fg: muted})
		entry := rect{line.x + numberWidth + i%2*(entryWidth+1), line.y, entryWidth - 1, 1}
		c.claim(entry, Target{Part: OnMoves, Index: i + 1})
		mark, name := markInk(p.Line.At(moves[i])), ink{fg: text}
		switch {
		case i >= played:
			mark, name = ink{fg: rule}, ink{fg: rule}
		case i == played-1:
			c.fill(entry, " ", ink{fg: text, bg: raised})
			name.bold, name.underline = true, c.palette.flat
		}
		c.put(entry.x+1, entry.y, p.Line.At(moves[i]).String(), mark)
		c.write(entry.x+3, entry.y, squareName(p.Line.Variant(), moves[i]), name)
	}
}

// squareName writes a square as the board's labels would have it read.
func squareName(v rules.Variant, s rules.Square) string {
	if v.IsClassic() {
		return fmt.Sprintf("%d,%d", s.Row, s.Column)
	}
	return s.String()
}
