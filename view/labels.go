package view

import (
	"strconv"

	"tictactoe/rules"
)

// labels draws the column names above a board and the row numbers in its gutter.
// Those of the cursor light up.
func (c *canvas) labels(g grid, b Board) {
	label := func(current bool) ink {
		if current {
			return ink{fg: text, bold: true}
		}
		return ink{fg: rule}
	}
	for s := g.first; s.Column <= g.last.Column; s.Column++ {
		name := rune('A' + s.Column - 1)
		if b.Game.Variant().IsClassic() {
			name = rune('0' + s.Column)
		}
		x, _ := g.middle(s)
		c.put(x, g.area.y-1, name, label(s.Column == b.Cursor.Column))
	}
	for s := g.first; s.Row <= g.last.Row; s.Row++ {
		_, y := g.middle(s)
		c.flushRight(rect{g.area.x - gutter, y, gutter - 1, 1}, strconv.Itoa(s.Row), label(s.Row == b.Cursor.Row))
	}
}

// edges draws an arrow wherever more of the board lies out of view.
func (c *canvas) edges(g grid, b Board) {
	row, column := clamp(b.Cursor.Row, g.first.Row, g.last.Row), clamp(b.Cursor.Column, g.first.Column, g.last.Column)
	area, middle := g.area, g.area.center(1, 1)
	for _, edge := range [...]struct {
		glyph  rune
		x, y   int
		beyond rules.Square
	}{
		{'▲', area.right(), area.y, rules.Square{Row: g.first.Row - 1, Column: column}},
		{'▼', area.right(), area.bottom() - 1, rules.Square{Row: g.last.Row + 1, Column: column}},
		{'◀', area.x - 1, middle.y, rules.Square{Row: row, Column: g.first.Column - 1}},
		{'▶', area.right(), middle.y, rules.Square{Row: row, Column: g.last.Column + 1}},
	} {
		if b.Game.Variant().Contains(edge.beyond) {
			c.put(edge.x, edge.y, edge.glyph, ink{fg: accent, bold: true})
			c.claim(rect{edge.x, edge.y, 1, 1}, Target{Part: OnEdge, Square: edge.beyond})
		}
	}
}
