package view

import (
	"cmp"
	"fmt"
)

// Review is what a [Play] shows of a game that is being looked over.
type Review struct {
	// Chances is O's chances, from 0 to 1, after each move of the line. One that is not known is negative.
	Chances []float64
	// Deeper, if set, is the chance on the board by a longer search. The heading has it in place of the curve's.
	Deeper *float64
	// Remarks has a sign such as "??" for each move, or "".
	Remarks []string
	// Progress is the part of the work done so far. While Working is set it is shown.
	Progress float64
	Working  bool
	// Heading, if set, replaces the graph's own and its percentage.
	Heading string
	// Summary, if set, stands above the moves.
	Summary *Summary
}

// The heights of a graph with its heading.
const (
	minGraphHeight = 4
	maxGraphHeight = 8
)

// drawGraph draws the graph under the board if there is room. Else it takes lines for it from the top of the panel,
// unless that would leave less than some lines which a message needs.
func (p Play) drawGraph(c *canvas, panel *rect, underBoard rect, messageLines int) {
	area := underBoard.takeBottom(maxGraphHeight)
	if area.h < minGraphHeight {
		area = takeGraphArea(panel, messageLines)
	}
	if area.h < minGraphHeight || len(p.Review.Chances) == 0 {
		return
	}

	heading := area.takeTop(1)
	g := graph{
		canvas: c,
		Review: p.Review,
		ground: area,
		area:   area.inset(1, 0),
		played: p.Board.Game.Len(),
		colors: graphColorsOf(c.palette),
	}
	if p.Study != nil {
		g.played = min(g.played, p.Study.Shared)
	}

	g.drawHeading(heading)
	g.claimColumns()
	if c.pictures {
		g.placePictures()
	} else {
		g.drawText()
	}
}

// takeGraphArea takes what the move list can spare, with a blank line under it. In a short panel the list spares more.
func takeGraphArea(panel *rect, messageLines int) rect {
	const gaps = 2 // above and below the list

	if panel.h < minGraphHeight+gaps+max(minMoveLines, messageLines) {
		return rect{}
	}
	area := panel.takeTop(clamp(panel.h-reviewMoveLines, minGraphHeight, maxGraphHeight))
	panel.takeTop(1)
	return area
}

// graph spreads a game's moves evenly across an area. O's side of it is above the middle, and X's below.
type graph struct {
	*canvas
	*Review
	// ground has a column more than area on each side, which leaves room for a mark on the first or last move.
	ground, area rect
	// played is the number of the move on the board.
	played int
	colors graphColors
}

// graphColors has X's roles for the curve, which [role.of] turns into O's.
type graphColors struct{ ground, middle, curve, mistake, marker role }

// graphColorsOf gives the goban's graph its wood, since black would not show on the page.
func graphColorsOf(p *palette) graphColors {
	if p.goban {
		return graphColors{ground: paleSquare, middle: gridLine, curve: boardCross, mistake: boardCursor, marker: page}
	}
	return graphColors{ground: surface, middle: rule, curve: crosses, mistake: warning, marker: text}
}

// drawHeading has the progress beside the label, and then the chances after the move on the board.
func (g graph) drawHeading(line rect) {
	g.writeOn(&line, cmp.Or(g.Heading, "O's chances")+"  ", ink{fg: muted})

	chance, known := g.chanceAfter(g.played)
	if g.Deeper != nil {
		chance = *g.Deeper
	}

	switch {
	case g.Working:
		g.progressLine(line, g.Progress)
	case known && g.Heading == "":
		g.flushRight(line, fmt.Sprintf("%.0f%%", 100*chance), ink{fg: text})
	}
}

// progressLine has no percentage, which would be taken for the chances.
func (c *canvas) progressLine(line rect, done float64) {
	c.writeOn(&line, "Reviewing", ink{fg: muted})
	line.takeLeft(1)
	if line.w == 0 {
		return
	}

	c.progressBar(line, done)
}

// chanceAfter takes a move's number.
func (g graph) chanceAfter(move int) (chance float64, known bool) {
	if move < 1 || move > len(g.Chances) {
		return 0, false
	}
	return g.Chances[move-1], g.Chances[move-1] >= 0
}

// flaw is how bad a move was.
type flaw uint8

const (
	noFlaw flaw = iota
	slightFlaw
	graveFlaw
)

// flawOf takes a move's number. Any remark but a lone question mark is grave.
func (g graph) flawOf(move int) flaw {
	switch {
	case move > len(g.Remarks) || g.Remarks[move-1] == "":
		return noFlaw
	case g.Remarks[move-1] == "?":
		return slightFlaw
	default:
		return graveFlaw
	}
}

// shareOf returns how far across the graph a move's point lies, from 0 to 1.
func (g graph) shareOf(move int) float64 { return (float64(move) - 0.5) / float64(len(g.Chances)) }

// columnOf returns the column of a move's point, counted from the graph's first.
func (g graph) columnOf(move int) int { return (2*move - 1) * g.area.w / (2 * len(g.Chances)) }

// moveAt returns the move that a column stands for. Of several it is the worst, so that a click finds a mistake.
func (g graph) moveAt(column int) int {
	moves := len(g.Chances)
	chosen := (2*column+1)*moves/(2*g.area.w) + 1

	for move := column*moves/g.area.w + 1; move <= moves && g.columnOf(move) <= column; move++ {
		if g.columnOf(move) == column && g.flawOf(move) > g.flawOf(chosen) {
			chosen = move
		}
	}
	return chosen
}

func (g graph) claimColumns() {
	g.claim(g.ground.column(0), Target{Part: OnMoves, Index: 1})
	g.claim(g.ground.lastColumn(), Target{Part: OnMoves, Index: len(g.Chances)})
	for x := range g.area.w {
		g.claim(g.area.column(x), Target{Part: OnMoves, Index: g.moveAt(x)})
	}
}
