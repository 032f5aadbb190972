package view

import (
	"fmt"
	"strconv"
)

// Bar is one line of a chart of results.
type Bar struct {
	Label               string
	Wins, Draws, Losses int
	Streak, BestStreak  int
}

// counts returns the results in the order of barParts.
func (b Bar) counts() [len(barParts)]int { return [...]int{b.Wins, b.Draws, b.Losses} }

// barPart is how one kind of result is drawn. Where there is no colour to tell
// the parts apart, their shades do.
type barPart struct {
	heading string
	shade   rune
	color   role
}

var barParts = [...]barPart{
	{heading: "Won", shade: '█', color: noughts},
	{heading: "Drawn", shade: '▒', color: muted},
	{heading: "Lost", shade: '░', color: crosses},
}

const (
	chartHeadingLines = 1
	countWidth        = 8
	streaksWidth      = 13
	// minBarLabelWidth is what the streaks must leave.
	minBarLabelWidth = 12
)

// chartLayout is what the lines of a chart have in common. Each has a label, a bar, the counts and the streaks.
type chartLayout struct {
	labelWidth, barWidth int
	// mostGames is the length of the longest bar.
	mostGames int
}

// layOutChart drops the bars first in a narrow chart, and then the streaks.
func layOutChart(columns int, bars []Bar) chartLayout {
	layout := chartLayout{mostGames: 1}
	for _, b := range bars {
		layout.labelWidth = max(layout.labelWidth, width(b.Label)+1)
		layout.mostGames = max(layout.mostGames, b.Wins+b.Draws+b.Losses)
	}

	free := columns - len(barParts)*countWidth
	if free-streaksWidth >= minBarLabelWidth {
		free -= streaksWidth
	}
	layout.labelWidth = min(layout.labelWidth, free)
	layout.barWidth = free - layout.labelWidth
	return layout
}

// partWidth rounds up, so that a single game shows.
func (l chartLayout) partWidth(games int) int {
	const keptForRounding = len(barParts) - 1

	columns := max(l.barWidth-keptForRounding, 0)
	return (games*columns + l.mostGames - 1) / l.mostGames
}

// chart draws a heading and as many bars as fit, all on one scale, and says how many do not.
func (c *canvas) chart(area rect, bars []Bar) {
	layout := layOutChart(area.w, bars)
	c.chartHeading(area.takeTop(chartHeadingLines), layout)

	if len(bars) > area.h && area.h > 1 {
		last := area.takeBottom(1)
		c.flushLeft(last, fmt.Sprintf("and %d more, in a taller window", len(bars)-area.h), ink{fg: muted})
	}
	for i := range min(len(bars), area.h) {
		c.chartLine(area.line(i), layout, bars[i])
	}
}

func (c *canvas) chartHeading(line rect, layout chartLayout) {
	line.takeLeft(layout.labelWidth + layout.barWidth)
	for _, part := range barParts {
		column := line.takeLeft(countWidth)
		c.flushRight(column, part.heading, ink{fg: muted})

		swatch := column.right() - len(part.heading) - len("# ")
		c.put(swatch, column.y, c.barGlyph(part), ink{fg: part.color})
	}
	if line.w > 0 {
		c.flushRight(line, "Streak  Best", ink{fg: muted})
	}
}

func (c *canvas) chartLine(line rect, layout chartLayout, b Bar) {
	c.flushLeft(line.takeLeft(layout.labelWidth), b.Label, ink{fg: text})

	bar := line.takeLeft(layout.barWidth)
	for i, games := range b.counts() {
		part := barParts[i]
		c.fill(bar.takeLeft(layout.partWidth(games)), c.barGlyph(part), ink{fg: part.color})
		c.flushRight(line.takeLeft(countWidth), strconv.Itoa(games), ink{fg: text})
	}
	if line.w > 0 {
		c.flushRight(line, fmt.Sprintf("%d%6d", b.Streak, b.BestStreak), ink{fg: text})
	}
}

func (c *canvas) barGlyph(part barPart) rune {
	if c.outlined {
		return part.shade
	}
	return '▆' // leaves a gap between bars
}
