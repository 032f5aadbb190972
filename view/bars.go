package view

import "fmt"

// Bar is one line of a chart of results.
type Bar struct {
	Label               string
	Wins, Draws, Losses int
	Streak, BestStreak  int
}

func (b Bar) total() int { return b.Wins + b.Draws + b.Losses }

// barsExtra is the lines of a chart that are not bars: its border and headings.
const barsExtra = 3

// bars draws a chart. Bars share a scale, and differ by glyph as well as colour.
func (c *canvas) bars(area rect, bars []Bar) {
	const figures = "%6v%8v%7v%8v%6v"
	c.fill(area, " ", ink{fg: text, bg: surface})
	c.titledBox(area, "Results", ink{fg: rule})
	inside := area.inset(2, 1)
	labelWidth, longest := 0, 1
	for _, b := range bars {
		labelWidth, longest = max(labelWidth, width(b.Label)+1), max(longest, b.total())
	}
	headings := fmt.Sprintf(figures, "█ Won", "▒ Drawn", "░ Lost", "Streak", "Best")
	// Streaks go first, then the bar, and the label is cut last.
	figuresWidth := width(headings)
	if labelWidth+figuresWidth+8 > inside.w {
		figuresWidth = 6 + 8 + 7
	}
	labelWidth = min(labelWidth, inside.w-figuresWidth)
	barWidth := inside.w - labelWidth - figuresWidth
	figuresAt := func(line rect, words string, in ink) {
		c.write(line.right()-figuresWidth, line.y, string([]rune(words)[:figuresWidth]), in)
	}
	heading := inside.takeTop(1)
	figuresAt(heading, headings, ink{fg: muted})
	c.put(heading.right()-figuresWidth+1, heading.y, "█", ink{fg: noughts})
	c.put(heading.right()-figuresWidth+15, heading.y, "░", ink{fg: crosses})

	for i, b := range bars[:min(len(bars), inside.h)] {
		line := inside.line(i)
		figuresAt(line, fmt.Sprintf(figures, b.Wins, b.Draws, b.Losses, b.Streak, b.BestStreak), ink{fg: text})
		c.left(line.takeLeft(labelWidth), b.Label, ink{fg: text})
		space := line.takeLeft(barWidth)
		for _, part := range [...]struct {
			count int
			glyph string
			color role
		}{{b.Wins, "█", noughts}, {b.Draws, "▒", muted}, {b.Losses, "░", crosses}} {
			// Rounded up, so that a single game shows; two columns are kept for that.
			length := (part.count*max(barWidth-2, 0) + longest - 1) / longest
			c.fill(space.takeLeft(length), part.glyph, ink{fg: part.color})
		}
	}
}
