package view

import (
	"slices"

	"charm.land/bubbles/v2/progress"
)

// Gauge is a figure, over a chart of how it has gone or else a bar.
type Gauge struct {
	Label, Figure string
	// Remark is left out of a narrow window.
	Remark string
	// History has the oldest value first.
	History []int
	// Done is how full the bar is, from 0 to 1.
	Done float64
}

// height returns the lines of a gauge whose chart may take so many.
func (g Gauge) height(chartLines int) int {
	if len(g.History) == 0 {
		return 1 + min(chartLines, 1)
	}
	return 1 + chartLines
}

func (c *canvas) gauge(area rect, g Gauge) {
	line := area.takeTop(1)
	c.writeOn(&line, g.Label+" ", ink{fg: text})
	c.writeOn(&line, g.Figure, ink{fg: text, bold: true})
	if width(g.Remark) < line.w {
		c.flushRight(line, g.Remark, ink{fg: muted})
	}

	switch {
	case area.h == 0:
	case len(g.History) == 0:
		c.progressBar(area, g.Done)
	default:
		c.historyChart(area, g.History)
	}
}

// progressBar fills a line as far as something is done, from 0 to 1.
func (c *canvas) progressBar(line rect, done float64) {
	bar := progress.New(progress.WithWidth(line.w), progress.WithFillCharacters('━', '─'), progress.WithoutPercentage())
	bar.FullColor = c.palette.colors[accent]
	bar.EmptyColor = c.palette.colors[rule]
	c.paste(line, bar.ViewAs(done))
}

// historyChart spreads some values across an area, as bars that stand on its foot. The latest stands out.
func (c *canvas) historyChart(area rect, values []int) {
	// leastSpan keeps a small change from looking like a cliff.
	const leastSpan = 100

	lowest := slices.Min(values)
	span := max(slices.Max(values)-lowest, leastSpan)
	tallest := wholeCell * area.h

	c.clear(area, surface)
	for x := range area.w {
		index := x * len(values) / area.w
		in := ink{fg: fadedNought}
		if index == len(values)-1 {
			in.fg = noughts
		}

		eighths := 1 + (values[index]-lowest)*(tallest-1)/span
		c.standingBar(area.column(x), eighths, in)
	}
}

// standingBar fills so many eighths of a cell, from the foot of a column.
func (c *canvas) standingBar(column rect, eighths int, in ink) {
	for ; eighths > 0; eighths -= wholeCell {
		cellInk := in
		if eighths >= wholeCell && !c.outlined {
			cellInk.bg = in.fg // some fonts' whole block leaves a seam
		}
		c.fill(column.takeBottom(1), standingGlyphs[min(eighths, wholeCell)], cellInk)
	}
}
