package learn

import (
	"cmp"
	"slices"

	"tictactoe/internal/coach"
	"tictactoe/rules"
)

// Course is what a player has sat down to. The zero value is the usual path, in freestyle.
type Course struct {
	// Daily begins with the puzzle of the day.
	Daily bool
	// Theme, if set, keeps to that theme for as long as it has puzzles.
	Theme coach.Theme
	// Classic keeps to 3x3.
	Classic bool
	// Rules is those of the puzzles, as far as there are any under them.
	Rules rules.RuleSet
}

// IsClassic reports whether the course keeps to 3x3, as the theme that only 3x3 has does too.
func (c Course) IsClassic() bool { return c.Classic || c.Theme == coach.Fork }

// Next returns the puzzle to try after those whose IDs have been met in this sitting. It is none of those.
func (l Learner) Next(course Course, met []string) coach.Puzzle {
	if course.Daily && len(met) == 0 {
		return Daily(l.Today)
	}

	c := chooser{Learner: l, course: course, met: met}
	ways := []func() *coach.Puzzle{c.onTheme, c.nextLesson, c.catchUp, c.nearLevel}
	if course.IsClassic() {
		ways = []func() *coach.Puzzle{c.atClassic}
	}

	for _, choose := range ways {
		if puzzle := choose(); puzzle != nil {
			return *puzzle
		}
	}

	// The player has been through them all in one sitting, and goes round again.
	return l.Next(course, latest(met, 1))
}

// chooser has the ways to choose a puzzle. Each returns nil if it has none to offer.
type chooser struct {
	Learner
	course Course
	met    []string
}

// onTheme returns the theme's lesson if that is not solved, and else one of its puzzles.
func (c chooser) onTheme() *coach.Puzzle {
	if c.course.Theme == "" {
		return nil
	}

	hasTheme := func(p *coach.Puzzle) bool { return p.Theme == c.course.Theme }
	lessons := c.unmet(coach.Lessons(), hasTheme)
	for _, lesson := range lessons {
		if c.StateOf(lesson.ID) != Solved {
			return lesson
		}
	}
	return cmp.Or(c.fittest(c.unmet(coach.Puzzles(), hasTheme)), first(lessons))
}

// atClassic returns a puzzle at 3x3, so that a child is never led to a large board. Those on the theme come first.
func (c chooser) atClassic() *coach.Puzzle {
	isClassic := func(p *coach.Puzzle) bool { return p.Game.Variant().IsClassic() }
	hasTheme := func(p *coach.Puzzle) bool { return isClassic(p) && p.Theme == c.course.Theme }

	onTheme := slices.Concat(c.unmet(coach.Lessons(), hasTheme), c.unmet(coach.ClassicPuzzles(), hasTheme))
	return cmp.Or(c.fittest(onTheme), c.fittest(c.unmet(coach.ClassicPuzzles(), anyPuzzle)))
}

// nextLesson returns a new lesson: the first after the latest puzzle, if that was one.
func (c chooser) nextLesson() *coach.Puzzle {
	lessons := coach.Lessons()
	isLatest := func(p coach.Puzzle) bool { return slices.Contains(latest(c.met, 1), p.ID) }
	later := lessons[slices.IndexFunc(lessons, isLatest)+1:]

	return cmp.Or(first(c.unmet(later, c.is(New))), first(c.unmet(lessons, c.is(New))))
}

// catchUp returns a puzzle that has come back, or else a new one from the player's games.
// It offers one only every other time, so that a backlog never keeps new puzzles away.
func (c chooser) catchUp() *coach.Puzzle {
	if len(c.met)%2 != 0 {
		return nil
	}

	return cmp.Or(
		first(c.unmet(coach.Lessons(), c.is(Due))),
		first(c.unmet(c.Progress.Own, c.is(Due))),
		c.fittest(c.unmet(coach.Puzzles(), c.is(Due))),
		first(c.unmet(coach.ClassicPuzzles(), c.is(Due))),
		first(c.unmet(c.Progress.Own, c.is(New))),
	)
}

func (c chooser) nearLevel() *coach.Puzzle {
	return c.fittest(c.unmet(coach.Puzzles(), anyPuzzle))
}

// fittest returns the best of some puzzles to set now: under the course's rules, new, and near the player's level.
func (c chooser) fittest(puzzles []*coach.Puzzle) *coach.Puzzle {
	if len(puzzles) == 0 {
		return nil
	}

	return slices.MinFunc(puzzles, func(a, b *coach.Puzzle) int {
		return cmp.Or(
			cmp.Compare(c.strangeness(a), c.strangeness(b)),
			cmp.Compare(staleness[c.StateOf(a.ID)], staleness[c.StateOf(b.ID)]),
			cmp.Compare(c.distance(a), c.distance(b)),
		)
	})
}

// staleness ranks the states, the most worth setting first. One that is waiting keeps its days of rest.
var staleness = [...]int{New: 0, Due: 1, Solved: 2, Waiting: 3}

// strangeness is 0 for the course's own rules, 1 for freestyle, which everybody knows, and else 2.
func (c chooser) strangeness(p *coach.Puzzle) int {
	switch p.Game.Variant().Rules() {
	case c.course.Rules:
		return 0
	case rules.Freestyle:
		return 1
	}
	return 2
}

// distance returns how far a puzzle is from the player's level. A theme that they have just had
// counts as farther, which mixes the ideas.
func (c chooser) distance(p *coach.Puzzle) int {
	const recentTries, costOfRepeat = 4, 50

	gap := p.Rating - c.Log.Rating()
	distance := max(gap, -gap)
	for _, try := range latest(c.Log.Tries, recentTries) {
		if try.Theme == p.Theme {
			distance += costOfRepeat
		}
	}
	return distance
}

// is returns the test for puzzles in a state.
func (c chooser) is(state State) func(*coach.Puzzle) bool {
	return func(p *coach.Puzzle) bool { return c.StateOf(p.ID) == state }
}

// unmet returns the wanted puzzles of a list that this sitting has not had.
func (c chooser) unmet(puzzles []coach.Puzzle, wanted func(*coach.Puzzle) bool) []*coach.Puzzle {
	return pointersTo(puzzles, func(p *coach.Puzzle) bool { return wanted(p) && !slices.Contains(c.met, p.ID) })
}

func first(puzzles []*coach.Puzzle) *coach.Puzzle {
	if len(puzzles) == 0 {
		return nil
	}
	return puzzles[0]
}
