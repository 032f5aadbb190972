package model

import (
	"testing"
	"testing/synctest"

	"github.com/charmbracelet/x/ansi"

	"tictactoe/internal/coach"
	"tictactoe/internal/practice"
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

func TestEveryPuzzleShowsItsWordsWhole(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := launch(t, Config{NoSweep: true})
		var progress coach.Progress

		for index := range progress.All() {
			r.carryOut(reply{open: newPuzzleScreen(practice.At(progress, index))})
			r.checkNothingLost()
		}
	})
}
