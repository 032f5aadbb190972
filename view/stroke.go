package view

import (
	"slices"

	"tictactoe/rules"
)

// direction is a way in which a line can run: the step to its next square, and the glyph that leans so.
type direction struct {
	rows, columns int
	glyph         rune
}

var (
	across  = direction{rows: 0, columns: 1, glyph: '━'}
	down    = direction{rows: 1, columns: 0, glyph: '┃'}
	falling = direction{rows: 1, columns: 1, glyph: '╲'}
	rising  = direction{rows: 1, columns: -1, glyph: '╱'}

	directions = [...]direction{across, down, falling, rising}
)

// step returns the square that lies n steps on, or back if n is negative.
func (d direction) step(from rules.Square, n int) rules.Square {
	return rules.Square{Row: from.Row + n*d.rows, Column: from.Column + n*d.columns}
}

// stroke is a step of the winning line, from one square to its neighbour.
type stroke struct {
	from, to  rules.Square
	direction direction
}

// strokes returns the steps that join the struck squares in view. One move can complete several lines.
func (p *boardPainter) strokes() []stroke {
	var all []stroke
	for _, from := range p.struck {
		for _, d := range directions {
			to := d.step(from, 1)
			inView := p.grid.shows(from) && p.grid.shows(to)
			if inView && slices.Contains(p.struck, to) && p.winsAlong(from, d) {
				all = append(all, stroke{from: from, to: to, direction: d})
			}
		}
	}
	return all
}

// winsAlong reports whether a whole winning line runs through a square in a direction.
// Squares of two different lines can be neighbours too.
func (p *boardPainter) winsAlong(s rules.Square, d direction) bool {
	length := 1
	for n := 1; slices.Contains(p.winningLine, d.step(s, n)); n++ {
		length++
	}
	for n := -1; slices.Contains(p.winningLine, d.step(s, n)); n-- {
		length++
	}

	// A line is as long as the side of the smallest board of its game.
	goal := min(p.Game.Variant().Rows(), rules.MinSide)
	return length >= goal
}
