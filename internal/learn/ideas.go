package learn

import "tictactoe/internal/coach"

// Tally is how a player has lately done at a theme.
type Tally struct {
	Theme         coach.Theme
	Tries, Misses int
}

// TallyOf counts the latest rated tries at a theme.
func (l Log) TallyOf(theme coach.Theme) Tally {
	tally := Tally{Theme: theme}
	for _, try := range l.Tries {
		if try.Theme != theme {
			continue
		}

		tally.Tries++
		if try.Outcome == Missed {
			tally.Misses++
		}
	}
	return tally
}

// MostMissed returns the theme that the player has lately missed most, if they have missed any.
func (l Log) MostMissed() (_ Tally, ok bool) {
	var worst Tally
	for _, theme := range coach.Themes() {
		tally := l.TallyOf(theme)
		asManyInFewerTries := tally.Misses == worst.Misses && tally.Tries < worst.Tries
		if tally.Misses > worst.Misses || asManyInFewerTries {
			worst = tally
		}
	}
	return worst, worst.Misses > 0
}

// SolvedOf counts the lessons and puzzles on a theme, and those of them that are solved.
func (l Learner) SolvedOf(theme coach.Theme) (solved, all int) {
	for _, puzzle := range l.Catalogue() {
		if puzzle.Theme != theme {
			continue
		}

		all++
		if l.StateOf(puzzle.ID) == Solved {
			solved++
		}
	}
	return solved, all
}
