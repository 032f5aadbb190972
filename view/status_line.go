package view

import (
	"cmp"
	"fmt"
	"slices"

	"tictactoe/rules"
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

	var withNames, withoutNames, runningClock, ratingChanges string
	for _, player := range p.Players {
		withNames += fmt.Sprintf("  %s %s%s: %s", player.Mark, player.Name, player.tag(), player.figure())
		withoutNames += fmt.Sprintf("  %s %s", player.Mark, player.figure())
		if player.ToMove {
			runningClock = "  " + player.Clock
		}
		if player.RatingChange != "" {
			ratingChanges += fmt.Sprintf("  %s %s", player.Mark, player.RatingChange)
		}
	}

	// Until the sides are chosen, only a name can say whose a figure is.
	markless := func(player Player) bool { return player.Mark == rules.None }
	if slices.ContainsFunc(p.Players, markless) {
		return firstThatFits(columns, withNames, runningClock)
	}
	return firstThatFits(columns, withNames, detail+" "+withoutNames, withoutNames, cmp.Or(ratingChanges, runningClock))
}

// figure returns the one number that there is room for: a new rating, the clock, or else the score.
func (p Player) figure() string { return cmp.Or(p.Rating, p.Clock, p.Score) }

// firstThatFits returns "" if none of the texts does.
func firstThatFits(columns int, texts ...string) string {
	for _, s := range texts {
		if width(s) <= columns {
			return s
		}
	}
	return ""
}
