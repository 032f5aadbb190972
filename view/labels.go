package view

import (
	"strconv"

	"tictactoe/rules"
)

// The room that a board's labels take: a gutter for the row numbers, and a line for the column names.
const (
	gutter     = 3
	labelLines = 1
)

// labelled returns the size of a grid with its labels.
func (g grid) labelled() size { return size{w: gutter + g.area.w, h: labelLines + g.area.h} }

// labels draws the column names above a board and the row numbers in its gutter.
// Those of the cursor light up.
func (c *canvas) labels(g grid, b Board) {
	for s := g.first; s.Column <= g.last.Column; s.Column++ {
		x, _ := g.middle(s)
		name := columnName(b.Game.Variant(), s.Column)
		atCursor := s.Column == b.Cursor.Column

		switch {
		case !g.labelsInside && c.picturesLabels(g):
			c.placeLabel(g.square(s).line(-labelLines), string(name), atCursor)
		case !g.labelsInside:
			c.put(x, g.area.y-labelLines, name, labelInk(atCursor))
		case b.Game.At(s) != rules.None: // the mark has the label's place
		case c.pictures:
			c.placeInsideLabel(g, b, s.Column)
		case g.sharedLines > 0:
			c.put(x, g.area.y, name, labelInk(atCursor))
		default:
			c.put(x, g.area.y, name, ink{fg: boardCursor, bold: atCursor})
		}
	}

	for s := g.first; s.Row <= g.last.Row; s.Row++ {
		_, y := g.middle(s)
		area := rect{x: g.area.x - gutter, y: y, w: gutter - 1, h: 1}
		name := strconv.Itoa(c.numbering.Row(b.Game.Variant(), s.Row))
		atCursor := s.Row == b.Cursor.Row

		if c.picturesLabels(g) {
			area.w = gutter
			c.placeLabel(g.square(s).across(area), name, atCursor)
		} else {
			c.flushRight(area, name, labelInk(atCursor))
		}
	}
}

func columnName(v rules.Variant, column int) rune {
	if v.IsClassic() {
		return rune('0' + column)
	}
	return rune('A' + column - 1)
}

func labelInk(atCursor bool) ink {
	if atCursor {
		return ink{fg: text, bold: true}
	}
	return ink{fg: rule}
}

// edgeArrows draws an arrow wherever more of the board lies out of view.
// A click on one leads to the nearest square that way from the cursor.
func (c *canvas) edgeArrows(g grid, b Board) {
	arrow := func(glyph rune, x, y int, beyond rules.Square) {
		if b.Game.Variant().Contains(beyond) {
			c.put(x, y, glyph, ink{fg: accent, bold: true})
			c.claim(oneCell(x, y), Target{Part: OnEdge, Square: beyond})
		}
	}

	row := clamp(b.Cursor.Row, g.first.Row, g.last.Row)
	column := clamp(b.Cursor.Column, g.first.Column, g.last.Column)
	area := g.area
	halfway := area.center(1, 1).y

	arrow('▲', area.right(), area.y, rules.Square{Row: g.first.Row - 1, Column: column})
	arrow('▼', area.right(), area.bottom()-1, rules.Square{Row: g.last.Row + 1, Column: column})
	arrow('◀', area.x-1, halfway, rules.Square{Row: row, Column: g.first.Column - 1})
	arrow('▶', area.right(), halfway, rules.Square{Row: row, Column: g.last.Column + 1})
}
