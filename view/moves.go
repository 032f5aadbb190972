package view

import (
	"fmt"
	"strings"

	"charm.land/bubbles/v2/viewport"

	"tictactoe/rules"
)

// leastMoves is the lines of moves that a review keeps, whatever else must go.
const leastMoves = 8

type movesKey struct {
	line              rules.Game
	remarks           string
	played, top, w, h int
}

var moveLists memo[movesKey]

// drawMoves lists two moves to a line, each with its number, and keeps the board's move in view.
func (p Play) drawMoves(c *canvas, area rect) {
	c.claim(area, Target{Part: OnMoves})
	played, lines, column := p.Board.Game.Len(), (p.Line.Len()+1)/2, (area.w-2)/2
	natural := clamp((played+1)/2-area.h/2-1, 0, lines-area.h)
	top := clamp(natural-p.Scroll.Moves, 0, lines-area.h)
	c.frame.Scroll.Moves = natural - top
	for i := 2 * top; i < min(p.Line.Len(), 2*(top+area.h)); i++ {
		c.claim(rect{area.x + i%2*column, area.y + i/2 - top, column, 1}, Target{Part: OnMoves, Index: i + 1})
	}
	c.scrollArrows(rect{area.right() - 1, area.y, 1, area.h}, top > 0, top+area.h < lines)
	area.w--
	var remarks []string
	if p.Review != nil {
		remarks = p.Review.Remarks
	}
	c.paste(area, moveLists.get(c, movesKey{p.Line, strings.Join(remarks, ","), played, top, area.w, area.h}, func() string {
		content := make([]string, lines)
		for i, move := range p.Line.Moves() {
			if i/2 >= top && i/2 < top+area.h { // only what shows is worth styling
				remark := ""
				if i < len(remarks) {
					remark = remarks[i]
				}
				content[i/2] += p.moveEntry(c, i, move, remark, column)
			}
		}
		list := viewport.New(viewport.WithWidth(area.w), viewport.WithHeight(area.h))
		list.SetContentLines(content)
		list.SetYOffset(top)
		return list.View()
	}))
}

func (p Play) moveEntry(c *canvas, i int, move rules.Square, remark string, columns int) string {
	number, name := ink{fg: rule}, ink{fg: crosses.of(p.Line.At(move))}
	switch played := p.Board.Game.Len(); {
	case i >= played && p.Review == nil:
		name = number
	case i == played-1:
		number, name.bg, name.bold, name.underline = ink{fg: text, bg: raised}, raised, true, c.palette.flat
	}
	square := fmt.Sprintf(" %-3s ", squareName(p.Line.Variant(), move))
	return c.styled(fmt.Sprintf("%4d", i+1), number) + c.styled(square, name) +
		c.styled(fmt.Sprintf("%-*s", columns-4-len(square), remark), ink{fg: warning, bold: true})
}

// squareName writes a square as the board's labels would have it read.
func squareName(v rules.Variant, s rules.Square) string {
	if v.IsClassic() {
		return fmt.Sprintf("%d,%d", s.Row, s.Column)
	}
	return s.String()
}
