package model

import (
	"testing"
	"testing/synctest"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"tictactoe/internal/coach"
	"tictactoe/internal/learn"
	"tictactoe/internal/practice"
	"tictactoe/rules"
	"tictactoe/view"
)

// checkNothingLost draws the screen at 80x24, or at its own size where that is larger.
func (r *runner) checkNothingLost() {
	r.t.Helper()
	described := r.Describe()
	described.Width = max(described.Width, 80)
	described.Height = max(described.Height, 24)

	frame := view.Render(described)
	if len(frame.Lost) > 0 {
		r.t.Errorf("%q is lost:\n%s", frame.Lost, ansi.Strip(frame.Content))
	}
}

func TestEveryKindOfPuzzleShowsItsWordsAndHintsWhole(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := launch(t, Config{NoSweep: true})

		// Beyond the lessons, the words differ only by a puzzle's theme and rules.
		type kind struct {
			theme coach.Theme
			set   rules.RuleSet
			title string
		}
		seen := map[kind]bool{}

		for _, puzzle := range (learn.Learner{}).Catalogue() {
			k := kind{theme: puzzle.Theme, set: puzzle.Game.Variant().Rules(), title: puzzle.Title}
			if seen[k] {
				continue
			}
			seen[k] = true

			r.carryOut(reply{open: newPuzzleScreen(practice.Sitting{}.At(*puzzle))})
			for range practice.TheMove {
				r.checkNothingLost()
				r.press(tea.KeyPressMsg{Code: tea.KeyTab})
			}
			r.checkNothingLost()
		}
	})
}
