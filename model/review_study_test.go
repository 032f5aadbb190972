package model

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"

	"tictactoe/internal/flow"
	"tictactoe/internal/store"
	"tictactoe/internal/study"
	"tictactoe/view"
)

// exploring launches a model on wonGame before its last move, where X wins at a2.
func exploring(t *testing.T) *runner {
	r := reviewing(t)
	r.typeKeys("he")
	r.expect("Move 6 of 7", "enter place")
	return r
}

func TestTheLinesOfClassicAreByRowAndColumn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		exploring(t).expect("1 X wins in 1 2,1")
	})
}

func TestSettingUpPassesOverAMarkThatWouldCompleteALine(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := exploring(t)
		r.typeKeys("z")
		r.play("a2 a2") // to O, and then past X to empty
		r.typeKeys("z")

		r.play("a2")
		r.expect("Analysis", "X wins", "The game would end here.")
	})
}

func TestSettingUpCanBeUndoneAndLeft(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := exploring(t)
		r.typeKeys("z" + tab)
		r.expect("Setting up", "O to move")

		r.typeKeys("u")
		r.expect("X to move")
		r.typeKeys(esc)
		r.expect("Move 6 of 7")
	})
}

func TestPointingAtALineShowsItAndAClickPlaysIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := launch(t, Config{})
		r.pasteText("3x3\nb2 b1 a1")
		r.typeKeys("he")
		first := r.cellsOf(func(target view.Target) bool { return target == view.Target{Part: view.OnOption} })[0]
		notes := func() string {
			var signs []string
			for _, note := range r.Describe().Body.(view.Play).Board.Notes {
				signs = append(signs, note.Text)
			}
			return strings.Join(signs, "")
		}

		before := notes()
		r.send(tea.MouseMotionMsg{X: first.X, Y: first.Y})
		if before != "123!" || notes() != "12345" {
			t.Errorf("the board had the notes %q, and then %q", before, notes())
		}

		r.send(first)
		r.expect("Move 3 of 7")
		r.typeKeys(esc)
		r.pressKeys(tea.KeyHome, tea.KeyDown)
		r.expect("Move 2 of 3", "╰ 4")
	})
}

func TestAPastedGameEntersHistoryOnlyOnceSomethingIsAdded(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		config := Config{Parts: flow.Parts{Store: store.Open(store.Config{})}}
		count := func() int {
			games, _ := config.Parts.Store.List(t.Context())
			return len(games)
		}

		r := launch(t, config)
		r.pasteText(wonGame)
		looked := count()
		r.typeKeys(";well played" + enter)

		// The same paste finds the comment, and adds to the same game.
		r = launch(t, config)
		r.pasteText(wonGame)
		r.expect("well played")
		r.typeKeys("h;and so" + enter)
		if looked != 0 || count() != 1 {
			t.Errorf("History had %d games, and then %d", looked, count())
		}
	})
}

func TestWhatIsAddedBeforeTheStoreAnswersIsKept(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := launch(t, classicGame())
		r.play("b2 b1 a1 c3 a3 c1 a2")
		r.typeAhead("w;early" + enter)
		r.typeKeys(esc + "w")
		r.pressKeys(tea.KeyEnd)
		r.expect("early")
	})
}

func TestAReviewThatIsKeptOpensAtItsTurningPointAtOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := launch(t, classicGame())
		r.play("b2 b1 a1 c3 a3 c1 a2")
		r.typeKeys("w" + esc)

		r.update(keyOf('w'))
		for _, loaded := range r.takeResults() {
			r.update(loaded)
		}
		r.expect("Move 2 of 7", "Oops!", "Decided by")
		r.expectNo("Reviewing")
	})
}

func TestACommentThatIsTooLongIsHandedBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := reviewing(t)
		r.typeKeys(";")
		r.pasteText(strings.Repeat("é", study.MaxCommentBytes/2+1))
		r.typeKeys(enter)
		r.expect("at most 4000 bytes", "ééé")

		r.pressKeys(tea.KeyBackspace)
		r.typeKeys(enter)
		r.expect("│ ééé")
	})
}

func TestOneKeyStopsTheEngineUntilItIsStartedAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := launch(t, Config{})
		r.typeAhead("ax")
		r.play("h8")
		r.wait(time.Second)
		r.expectNo("depth")

		r.typeKeys("x")
		r.wait(time.Second)
		r.expect("Engine, depth")
	})
}
