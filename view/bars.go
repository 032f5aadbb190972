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

// barPart is how one kind of result is drawn. Where there is no colour to tell
// the parts apart, their shades do.
type barPart struct {
	heading string
	shade   rune
	color   role
}

var barParts = [...]barPart{{"Won", '█', noughts}, {"Drawn", '▒', muted}, {"Lost", '░', crosses}}

func (c *canvas) barGlyph(part barPart) rune {
	if c.palette.flat || c.ascii {
		return part.shade
	}
	return '▆' // leaves a gap between bars
}

// bars draws a chart on one scale. In a narrow one the bars go first, and then the streaks.
func (c *canvas) bars(area rect, bars []Bar) {
	const resultWidth, streakWidth, leastLabel = 8, 13, 12
	labelWidth, longest := 0, 1
	for _, b := range bars {
		labelWidth, longest = max(labelWidth, width(b.Label)+1), max(longest, b.Wins+b.Draws+b.Losses)
	}
	space := area.w - len(barParts)*resultWidth
	if space >= leastLabel+streakWidth {
		space -= streakWidth
	}
	labelWidth = min(labelWidth, space)

	heading := area.takeTop(1)
	heading.takeLeft(space)
	for _, part := range barParts {
		column := heading.takeLeft(resultWidth)
		c.flushRight(column, part.heading, ink{fg: muted})
		c.put(column.right()-len(part.heading)-2, column.y, c.barGlyph(part), ink{fg: part.color})
	}
	if heading.w > 0 {
		c.flushRight(heading, "Streak  Best", ink{fg: muted})
	}

	for i, b := range bars[:min(len(bars), area.h)] {
		line := area.line(i)
		c.left(line.takeLeft(labelWidth), b.Label, ink{fg: text})
		bar := line.takeLeft(space - labelWidth)
		// Lengths are rounded up, so that a single game shows; two columns are kept for that.
		scale := max(bar.w-2, 0)
		for n, count := range [...]int{b.Wins, b.Draws, b.Losses} {
			c.fill(bar.takeLeft((count*scale+longest-1)/longest), c.barGlyph(barParts[n]), ink{fg: barParts[n].color})
			c.flushRight(line.takeLeft(resultWidth), strconv.Itoa(count), ink{fg: text})
		}
		if line.w > 0 {
			c.flushRight(line, fmt.Sprintf("%d%6d", b.Streak, b.BestStreak), ink{fg: text})
		}
	}
}
