package view

import (
	"strconv"

	"tictactoe/rules"
)

// labels draws the row numbers in the gutter and the column names on the given
// line. Those of the cursor stand out on a ruled board. On the densest they do
// not: a change at both ends of a line has the whole line sent again, which
// triples the bytes of a cursor step.
func (c *canvas) labels(g grid, b Board, y int) {
	label := func(current bool) ink {
		if current && g.ruled() {
			return ink{fg: text, bold: true}
		}
		return ink{fg: muted}
	}
	if !g.ruled() {
		c.fill(rect{g.frame.x + 1, y, g.frame.w - 2, 1}, " ", label(false))
	}
	for s := g.first; s.Column <= g.last.Column; s.Column++ {
		name := string(rune('A' + s.Column - 1))
		if b.Game.Variant().IsClassic() {
			name = strconv.Itoa(s.Column)
		}
		x, _ := g.middle(s)
		c.put(x, y, name, label(s.Column == b.Cursor.Column))
	}
	for s := g.first; s.Row <= g.last.Row; s.Row++ {
		_, y := g.middle(s)
		c.flushRight(rect{g.frame.x - gutter, y, gutter - 1, 1}, strconv.Itoa(s.Row), label(s.Row == b.Cursor.Row))
	}
}

// edges draws an arrow wherever more of the board lies out of view.
func (c *canvas) edges(g grid, b Board) {
	row, column := clamp(b.Cursor.Row, g.first.Row, g.last.Row), clamp(b.Cursor.Column, g.first.Column, g.last.Column)
	frame, middle := g.frame, g.frame.center(1, 1)
	for _, edge := range [...]struct {
		glyph  string
		x, y   int
		beyond rules.Square
	}{
		{"▲", frame.right() - 1, frame.y, rules.Square{Row: g.first.Row - 1, Column: column}},
		{"▼", frame.right() - 1, frame.bottom() - 1, rules.Square{Row: g.last.Row + 1, Column: column}},
		{"◀", frame.x, middle.y, rules.Square{Row: row, Column: g.first.Column - 1}},
		{"▶", frame.right() - 1, middle.y, rules.Square{Row: row, Column: g.last.Column + 1}},
	} {
		if b.Game.Variant().Contains(edge.beyond) {
			c.put(edge.x, edge.y, edge.glyph, ink{fg: accent, bold: true})
			c.claim(rect{edge.x, edge.y, 1, 1}, Target{Part: OnEdge, Square: edge.beyond})
		}
	}
}
