package model

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	tea "charm.land/bubbletea/v2"

	"tictactoe/internal/coach"
	"tictactoe/internal/command"
	"tictactoe/internal/screenio"
	"tictactoe/internal/store"
	"tictactoe/rules"
	"tictactoe/view"
)

// inEveryHeight runs a test in a narrow and a wide window of each height up to the roomiest layout's.
func inEveryHeight(t *testing.T, test func(t *testing.T, window tea.WindowSizeMsg)) {
	for _, width := range []int{30, 80} {
		for height := 10; height <= 30; height++ {
			inBubble(t, fmt.Sprintf("%dx%d", width, height), func(t *testing.T) {
				test(t, tea.WindowSizeMsg{Width: width, Height: height})
			})
		}
	}
}

func isField(index int) func(view.Target) bool {
	return func(t view.Target) bool {
		pointed, ok := fieldUnderPointer(intent{target: t})
		return ok && pointed == index
	}
}

// expectSteadyFold opens the fold that is a form's last field, and demands that it stays put, with its fields in reach.
func (r *runner) expectSteadyFold(index int) {
	r.t.Helper()
	before := r.cellsOf(isField(index))

	r.send(before[0])
	r.expect("Rules", "Opening", "Clock")
	if !slices.Equal(before, r.cellsOf(isField(index))) {
		r.t.Errorf("the fold has moved:\n%s", r.screen())
	}

	r.send(before[0])
	r.expectNo("Opening")
}

func TestOpeningTheOptionsLeavesThemUnderThePointer(t *testing.T) {
	inEveryHeight(t, func(t *testing.T, window tea.WindowSizeMsg) {
		r := launch(t, Config{})
		r.send(window)
		r.expectSteadyFold(5)
		r.expect("Start")
	})
}

func TestOpeningANewRoomsOptionsLeavesThemUnderThePointer(t *testing.T) {
	inEveryHeight(t, func(t *testing.T, window tea.WindowSizeMsg) {
		r := launch(t, Config{})
		r.carryOut(askForNewRoom(r.remembered))
		r.send(window)
		r.expectSteadyFold(2)
	})
}

func TestNothingMovesWhenAWaitingGameIsOffered(t *testing.T) {
	inEveryHeight(t, func(t *testing.T, window tea.WindowSizeMsg) {
		r := launch(t, Config{})
		r.send(window)
		before := strings.Split(r.screen(), "\n")

		saved := store.Game{Round: roundOf(rules.New(rules.Standard()))}
		r.send(answer{event: screenio.GamesLoaded{Games: []*store.Summary{new(saved.Summary())}}, screenSerial: r.screenSerial})
		r.expect("Unfinished")

		offerLine := r.cellsOf(isButton(command.Resume))[0].Y
		for y, line := range strings.Split(r.screen(), "\n") {
			mayChange := y == offerLine && strings.TrimSpace(before[y]) == ""
			if line != before[y] && !mayChange {
				t.Errorf("line %d was %q, and is %q", y, before[y], line)
			}
		}
	})
}

func TestTheSizeScreenFollowsTheNextLevel(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		// The next level is the one that was stored at the start, so the settings end as they began.
		r := launchWith(t, store.Settings{Computer: true, Level: "3"}, Config{NoSweep: true})
		r.pressKeys(tea.KeyDown, tea.KeyDown, tea.KeyDown, tea.KeyLeft)
		r.expect("‹ Easy")
		r.typeKeys(enter)

		r.game.NextLevel = coach.Level("3")
		r.carryOut(playNextLevel(r.appState))
		r.typeKeys(ctrlN)
		r.expect("‹ Level 3")
	})
}

func TestALongNameScrollsToItsCaret(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := launch(t, Config{})
		r.pressKeys(tea.KeyDown, tea.KeyDown, tea.KeyDown)
		r.pasteText("一二三四五六七八九十\x1b")
		r.expect("六七八九十", "Player 2")
		r.expectNo("五")

		r.pressKeys(tea.KeyHome)
		r.expect("一二三四五…")
	})
}
