package view

import (
	"math"

	"charm.land/bubbles/v2/progress"
)

// Review is what a [Play] shows of a game that is being looked over.
type Review struct {
	// Chances is O's chances, from 0 to 1, after each move of the line. One that is not known is negative.
	Chances []float64
	// Remarks has a sign such as "??" for each move, or "".
	Remarks []string
	// Progress is the part of the work done so far. While Working is set it is shown.
	Progress float64
	Working  bool
}

const (
	minGraphHeight = 2
	maxGraphHeight = 6
)

// drawGraph draws the graph and the progress under the board if there is room.
// Else it takes lines for them from the top of the panel.
func (p Play) drawGraph(c *canvas, panel *rect, underBoard rect) {
	const headingLines = 1

	var area rect
	if underBoard.h >= headingLines+minGraphHeight {
		area = underBoard.takeBottom(headingLines + maxGraphHeight)
		c.flushLeft(area.takeTop(headingLines), "O's chances", ink{fg: muted})
	} else {
		area = takeGraphArea(panel)
	}

	if p.Review.Working && area.h > 0 {
		c.progressLine(area.takeBottom(1), p.Review.Progress)
	}
	c.graph(area, p.Review.Chances, p.Board.Game.Len())
}

// takeGraphArea takes what the move list can spare, and leaves a blank line above that if it can.
func takeGraphArea(panel *rect) rect {
	const gap = 1

	spare := panel.h - reviewMoveLines - gap
	area := panel.takeTop(min(spare, maxGraphHeight))
	if area.h-gap > minGraphHeight {
		area.takeBottom(gap)
	}
	return area
}

func (c *canvas) progressLine(line rect, done float64) {
	const label = "Reviewing "
	c.paste(line.takeLeft(len(label)), c.palette.styled(label, ink{fg: muted}))

	bar := progress.New(progress.WithWidth(line.w), progress.WithFillCharacters('━', '─'))
	bar.FullColor = c.palette.colors[accent]
	bar.EmptyColor = c.palette.colors[rule]
	bar.PercentageStyle = c.palette.style(ink{fg: muted})
	c.paste(line, bar.ViewAs(done))
}

// graph spreads the moves across an area, and lights the columns of the one on the board.
// Where moves outnumber columns, a column stands for the last of its moves.
func (c *canvas) graph(area rect, chances []float64, played int) {
	moves := len(chances)
	if moves == 0 || area.h == 0 {
		return
	}

	for x := range area.w {
		// The moves of this column, by their numbers.
		first := x*moves/area.w + 1
		last := max(first, (x+1)*moves/area.w)
		current := played >= first && played <= last

		c.claim(area.column(x), Target{Part: OnMoves, Index: last})
		c.graphColumn(area.column(x), chances[last-1], current)
	}
}

// eighthGlyphs is indexed by the eighths of a cell that are filled, from the bottom.
var eighthGlyphs = []rune(" ▁▂▃▄▅▆▇█")

// graphColumn fills a column from the bottom with O's chances. The rest is X's.
func (c *canvas) graphColumn(column rect, chance float64, current bool) {
	const wholeCell = 8

	known := chance >= 0
	if !known {
		c.clear(column, surface)
		return
	}

	in := ink{fg: fadedNought, bg: fadedCross}
	if current {
		in = ink{fg: noughts, bg: crosses}
	}
	if c.palette.flat {
		in.bg = page
	}

	eighths := int(math.Round(chance * float64(wholeCell*column.h)))
	for y := column.bottom() - 1; y >= column.y; y-- {
		glyph := eighthGlyphs[clamp(eighths, 0, wholeCell)]
		if glyph == ' ' && current && c.palette.flat {
			glyph = '│'
		}
		c.put(column.x, y, glyph, in)
		eighths -= wholeCell
	}
}
