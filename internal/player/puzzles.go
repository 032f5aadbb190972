package player

import (
	"errors"

	"github.com/spf13/pflag"

	"tictactoe/internal/coach"
	"tictactoe/internal/learn"
	"tictactoe/rules"
)

// Puzzles is which puzzles to open or print.
type Puzzles struct {
	daily   bool
	idea    coach.Theme
	classic bool
}

// Register adds the flags. A puzzle's theme is given by --idea, since --theme is the colours.
func (p *Puzzles) Register(flags *pflag.FlagSet) {
	flags.BoolVar(&p.daily, "daily", false, "open the puzzle of the day")
	flags.BoolVar(&p.classic, "classic", false, "open the puzzles at 3x3")
	Choice(flags, &p.idea, "idea", "open the puzzles on one idea", coach.Themes())
}

// Given reports whether any of the flags was.
func (p *Puzzles) Given() bool { return p.daily || p.classic || p.idea != "" }

// Check refuses flags that contradict each other.
func (p *Puzzles) Check() error {
	if p.daily && (p.idea != "" || p.classic) {
		return errors.New("the puzzle of the day is the same for everybody, so --daily takes no --idea or --classic")
	}
	return nil
}

// Course returns what the flags ask for, under some rules if those were given.
func (p *Puzzles) Course(set *rules.RuleSet) learn.Course {
	course := learn.Course{Daily: p.daily, Theme: p.idea, Classic: p.classic}
	if set != nil {
		course.Rules = *set
	}
	return course
}

// List returns the built-in puzzles that the flags ask for on a day, under some rules if those were given.
func (p *Puzzles) List(today learn.Day, set *rules.RuleSet) []coach.Puzzle {
	if p.daily {
		return []coach.Puzzle{learn.Daily(today)}
	}

	all := coach.Puzzles()
	if p.Course(set).IsClassic() {
		all = coach.ClassicPuzzles()
	}

	var wanted []coach.Puzzle
	for _, puzzle := range all {
		hasIdea := p.idea == "" || puzzle.Theme == p.idea
		hasRules := set == nil || puzzle.Game.Variant().Rules() == *set
		if hasIdea && hasRules {
			wanted = append(wanted, puzzle)
		}
	}
	return wanted
}
