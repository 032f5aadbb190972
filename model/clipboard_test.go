package model

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
)

// Classic games to paste. In the longer one, O blunders at once and X wins.
const (
	shortGame = "3x3\nb2 a1"
	wonGame   = "3x3\nb2 b1 a1 c3 a3 c1 a2"
)

func TestAPastedGameCoversHistoryButReplacesAReview(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := launch(t, Config{})
		r.typeKeys("s")
		r.pasteText(wonGame)
		r.expect("Move 7 of 7")
		r.pasteText(shortGame)
		r.expect("Move 2 of 2")

		r.typeKeys(esc)
		r.expect("No games yet.")
	})
}

func TestAPastedGameEndsTheTypingOfASize(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := launch(t, Config{})
		r.typeKeys("1")
		r.pasteText(shortGame)
		r.typeKeys(esc)
		r.pressKeys(tea.KeyDown)
		r.expectNo("too small")
	})
}

func TestAGamePastedOnAnEarlierScreenIsDropped(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := launch(t, Config{})
		r.update(tea.PasteMsg{Content: shortGame})
		r.typeAhead("s")
		r.expect("No games yet.")
	})
}

func TestAnUnreadablePasteIsToldWholeOnAnyScreen(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := launch(t, Config{})
		r.update(tea.PasteMsg{Content: "h8 i9 h8"})
		r.typeAhead("s")
		r.expect("No games yet.", "Move 3 (H8, line 1): ", " is already taken by O.")
	})
}

func TestTheMovesAreCopiedToTheTerminalsClipboard(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := launch(t, classicGame())
		r.play("b2 a1")
		r.typeAhead(ctrlK)

		sent := fmt.Sprint(r.takeResults())
		if !strings.Contains(sent, ansi.SetSystemClipboard("Size 3x3\n1. b2 a1\n")) {
			t.Errorf("the terminal was sent %q", sent)
		}
		r.expect("The move list is on your clipboard")
	})
}
