package model

import (
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"

	"tictactoe/internal/command"
	"tictactoe/internal/terminal"
	"tictactoe/view"
)

func TestInputWaitsInOrderForAGameThatIsBeingResumed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := launch(t, classicGame())
		r.play("b2")
		clickC3 := r.clickOnSquare("c3")
		r.typeKeys(ctrlN)

		// The click must be tested against the game's frame, which is yet to be drawn.
		r.typeAhead("r")
		r.update(clickC3)
		r.typeAhead("a1" + enter)
		r.expectNow("Unfinished")

		r.expectMoves("[B2 C3 A1]")
	})
}

func TestHeldInputWaitsAgainForEachAnswer(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := launch(t, classicGame())
		r.play("b2")
		r.typeKeys(ctrlN)

		r.typeAhead("r" + ctrlN + "r" + "a1" + enter)
		r.expectMoves("[B2 A1]")
	})
}

func TestCtrlCIsNeverHeld(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := launch(t, Config{})
		r.typeAhead("r")
		r.takeResults() // the answer never comes

		r.typeKeys(ctrlC)
		if !r.exited {
			t.Error("the program has not quit")
		}
	})
}

func TestNothingIsPlayedAfterQuitting(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := launch(t, classicGame())
		r.play("b2")
		r.typeKeys(ctrlC + "a1" + enter)
		r.expectMoves("[B2]")
	})
}

func TestNothingIsPlayedInAWindowThatIsTooSmall(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := launch(t, classicGame())
		r.send(tea.WindowSizeMsg{Width: 10, Height: 3})
		r.typeKeys(enter)
		r.send(usualWindow)
		r.expectMoves("[]")
	})
}

func TestAnAnswerForAnEarlierScreenIsDropped(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := launch(t, Config{})
		r.typeKeys("s")

		// Both the size screen and History read the saved games.
		r.typeAhead(esc)
		forSizeScreen := r.takeResults()
		r.typeAhead("s")
		forHistory := r.takeResults()

		r.send(forSizeScreen...)
		r.expect("Reading your games…")
		r.send(forHistory...)
		r.expect("No games yet.")
	})
}

func TestTheFrameStaysWhileItIsHeld(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := launch(t, classicGame())
		r.send(terminal.HoldFrames(true))
		r.play("b2")
		r.expect("X to move")

		r.send(terminal.HoldFrames(false))
		r.expect("O to move")
	})
}

// clickOverSquare opens something over a game, and returns a click on its button
// that lies over a square, and one on the next cell of the same button.
func clickOverSquare(r *runner, keys string, id command.ID) (click, beside tea.MouseClickMsg) {
	board := r.frame
	r.typeKeys(keys)

	cells := r.cellsOf(isButton(id))
	for i := range len(cells) - 1 {
		overSquare := board.At(cells[i].X, cells[i].Y).Part == view.OnSquare
		nextOverSquare := board.At(cells[i+1].X, cells[i+1].Y).Part == view.OnSquare
		if overSquare && nextOverSquare {
			return cells[i], cells[i+1]
		}
	}

	r.t.Fatalf("the button lies over no square:\n%s", r.screen())
	return click, beside
}

func TestADoubleClickDoesNotPlayTheSquareThatItUncovers(t *testing.T) {
	covers := []struct {
		name, keys string
		button     command.ID
	}{
		{name: "a dialog", keys: esc, button: command.MenuRestart},
		{name: "a screen", keys: ctrlN, button: command.Start},
	}
	secondClicks := []struct {
		name      string
		after     time.Duration
		elsewhere bool
		wantMoves int
	}{
		{name: "quick", after: 399 * time.Millisecond, wantMoves: 0},
		{name: "slow", after: 400 * time.Millisecond, wantMoves: 1},
		{name: "elsewhere", elsewhere: true, wantMoves: 1},
	}

	for _, cover := range covers {
		for _, second := range secondClicks {
			inBubble(t, cover.name+"/"+second.name, func(t *testing.T) {
				r := launch(t, Config{NoSweep: true})
				r.typeKeys(enter)
				click, beside := clickOverSquare(r, cover.keys, cover.button)

				r.send(click)
				time.Sleep(second.after)
				if second.elsewhere {
					click = beside
				}
				r.send(click)

				if got := r.game.Game.Len(); !r.game.Open || got != second.wantMoves {
					t.Errorf("got %d moves, want %d:\n%s", got, second.wantMoves, r.screen())
				}
			})
		}
	}
}

func TestQuickClicksOnOneSquareAllCount(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := launch(t, classicGame())
		click := r.clickOnSquare("a1")

		r.send(click)
		r.typeKeys("u")
		r.send(click)
		r.expectMoves("[A1]")
	})
}
