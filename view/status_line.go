package view

import (
	"fmt"
)

// drawStatusLine stands in for the panel, with as much of the score as fits.
func (p Play) drawStatusLine(c *canvas, line rect) {
	rest := p.afterStatus(line.w - width(p.Status))
	line = line.center(width(p.Status+rest), 1)
	x := c.write(line.x, line.y, p.Status, markInk(p.Mark))
	c.write(x, line.y, rest, ink{fg: muted})
}

// afterStatus returns the most that can be said after the status in some columns.
func (p Play) afterStatus(columns int) string {
	detail := "  " + p.Detail
	if p.NoScore {
		return firstThatFits(columns, detail)
	}

	var withNames, withoutNames string
	for _, player := range p.Players {
		withNames += fmt.Sprintf("  %s %s%s: %s", player.Mark, player.Name, player.tag(), player.figure())
		withoutNames += fmt.Sprintf("  %s %s", player.Mark, player.figure())
	}
	return firstThatFits(columns, withNames, detail+" "+withoutNames, withoutNames)
}

// figure returns the one number that there is room for: the clock, or else the score.
func (p Player) figure() string {
	if p.Clock != "" {
		return p.Clock
	}
	return p.Score
}

// firstThatFits returns "" if none of the texts does.
func firstThatFits(columns int, texts ...string) string {
	for _, s := range texts {
		if width(s) <= columns {
			return s
		}
	}
	return ""
}
