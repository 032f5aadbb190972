package view

import (
	"math"

	"tictactoe/rules"
)

// drawText gives the middle a line of its own, with the mistakes on it. Bars grow away from it.
func (g graph) drawText() {
	barLines := (g.area.h - 1) / 2
	g.area.h = 2*barLines + 1
	middle := g.area.line(barLines)
	g.clear(g.area.across(g.ground), g.colors.ground)
	g.fill(middle.across(g.ground), '─', ink{fg: g.colors.middle})
	g.nameHalves()

	current := -1
	if g.played > 0 {
		current = g.columnOf(g.played)
		g.drawMarker(g.area.column(current))
	}

	curve := NewCurve(g.Chances)
	for x := range g.area.w {
		if chance, known := g.chanceIn(x, x == current, curve); known {
			g.drawBar(middle.column(x), barLines, chance, x == current)
		}

		if move := g.moveAt(x); g.columnOf(move) == x {
			g.drawFlaw(middle.column(x), g.flawOf(move), x == current)
		}
	}
}

// nameHalves says in the margin whose each half is, since one of them is often empty.
func (g graph) nameHalves() {
	name := func(mark rules.Mark, y int) {
		g.write(g.ground.x, y, mark.String(), ink{fg: g.colors.curve.of(mark)})
	}
	name(rules.O, g.area.y)
	name(rules.X, g.area.bottom()-1)
}

// chanceIn follows the curve between the moves, and is exact at each.
func (g graph) chanceIn(column int, isCurrent bool, curve Curve) (chance float64, known bool) {
	move := g.moveAt(column)
	switch {
	case isCurrent:
		return g.chanceAfter(g.played)
	case g.columnOf(move) == column:
		return g.chanceAfter(move)
	default:
		return curve.HeightAt((float64(column) + 0.5) / float64(g.area.w))
	}
}

func (g graph) drawMarker(column rect) {
	in := ink{fg: g.colors.marker}
	g.fill(column, '│', in)
	g.fill(column.center(1, 1), '┼', in)
}

func (g graph) drawFlaw(cell rect, f flaw, isCurrent bool) {
	in := ink{fg: g.colors.mistake, bold: f == graveFlaw}
	if isCurrent {
		in.fg = g.colors.marker
	}

	switch f {
	case slightFlaw:
		g.fill(cell, '○', in)
	case graveFlaw:
		g.fill(cell, '●', in)
	}
}

const wholeCell = 8

// These are indexed by the eighths of a cell that are filled. Fonts have few blocks that hang from the top.
var (
	standingGlyphs = []rune(" ▁▂▃▄▅▆▇█")
	hangingGlyphs  = []rune(" ▔▔▀▀▀▀██")
)

// drawBar draws the lead of the side that has it, away from a cell of the middle line.
func (g graph) drawBar(foot rect, lines int, chance float64, isCurrent bool) {
	leader := rules.O
	glyphs := standingGlyphs
	step := -1
	if chance < 0.5 {
		leader = rules.X
		glyphs = hangingGlyphs
		step = 1
	}

	in := ink{fg: fadedCross.of(leader)}
	if isCurrent || g.palette.flat {
		in.fg = g.colors.curve.of(leader)
	}

	eighths := int(math.Round(math.Abs(2*chance-1) * float64(wholeCell*lines)))
	for y := foot.y + step; eighths > 0; y += step {
		cellInk := in
		if eighths >= wholeCell && !g.outlined {
			cellInk.bg = in.fg // some fonts' whole block leaves a seam
		}
		g.put(foot.x, y, glyphs[min(eighths, wholeCell)], cellInk)
		eighths -= wholeCell
	}
}
