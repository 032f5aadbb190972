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

// drawGraph draws the graph and the progress under the board if there is room, and else in the panel.
func (p Play) drawGraph(c *canvas, panel *rect, area rect) {
	const least, most = 2, 6
	if area.h >= least+1 {
		area = area.takeBottom(most + 1)
		c.left(area.takeTop(1), "O's chances", ink{fg: muted})
	} else if area = panel.takeTop(clamp(panel.h-leastMoves-1, 0, most)); area.h > least+1 {
		area.takeBottom(1)
	}
	r := p.Review
	if r.Working && area.h > 0 {
		const label = "Reviewing "
		line := area.takeBottom(1)
		c.paste(line.takeLeft(len(label)), c.styled(label, ink{fg: muted}))
		bar := progress.New(progress.WithWidth(line.w), progress.WithFillCharacters('━', '─'))
		bar.FullColor, bar.EmptyColor, bar.PercentageStyle = c.palette.colors[accent], c.palette.colors[rule], c.palette.style(ink{fg: muted})
		c.paste(line, bar.ViewAs(r.Progress))
	}
	n := len(r.Chances)
	for x := range area.w * min(n, area.h, 1) {
		// Where moves outnumber columns, a column stands for the last of its moves.
		first, last := x*n/area.w, max(x*n/area.w, (x+1)*n/area.w-1)
		column := rect{area.x + x, area.y, 1, area.h}
		c.claim(column, Target{Part: OnMoves, Index: last + 1})
		c.graphColumn(column, r.Chances[last], p.Board.Game.Len() > first && p.Board.Game.Len() <= last+1)
	}
}

// graphColumn fills a column from the bottom with O's chances. The rest is X's.
func (c *canvas) graphColumn(column rect, chance float64, current bool) {
	in := ink{fg: fadedNought, bg: fadedCross}
	if current {
		in = ink{fg: noughts, bg: crosses}
	}
	if c.palette.flat {
		in.bg = page
	}
	if chance < 0 {
		c.fill(column, ' ', ink{fg: text, bg: surface})
		return
	}
	eighths := int(math.Round(chance * float64(8*column.h)))
	for y := column.bottom() - 1; y >= column.y; y, eighths = y-1, eighths-8 {
		glyph := []rune(" ▁▂▃▄▅▆▇█")[clamp(eighths, 0, 8)]
		if glyph == ' ' && current && c.palette.flat {
			glyph = '│'
		}
		c.put(column.x, y, glyph, in)
	}
}
