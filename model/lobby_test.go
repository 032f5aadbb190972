package model

import (
	"testing"
	"testing/synctest"
	"time"

	"tictactoe/internal/command"
	"tictactoe/internal/match"
	"tictactoe/internal/room"
	"tictactoe/rules"
)

// listDelay is long enough for a change to reach the lobby.
const listDelay = 2 * time.Second

var blink = match.Terms{Variant: rules.Classic(), Clock: match.Clock{Base: 600 * time.Millisecond}}

// waitingAt has bob wait in an open room, and brings ann to the lobby.
func waitingAt(t *testing.T, terms match.Terms) (ann, bob *runner) {
	hub := room.NewHub(2, time.Now)
	t.Cleanup(hub.Close)

	config := visiting(hub, "bob")
	seat, err := config.Parts.Visitor.Create(terms, true)
	if err != nil {
		t.Fatal(err)
	}
	config.Parts.Seat = seat
	bob = launch(t, config)

	ann = launch(t, visiting(hub, "ann"))
	ann.typeKeys("o")
	return ann, bob
}

func TestPlayNowAsksBeforeJoiningOnOtherTerms(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ann, bob := waitingAt(t, blink)
		ann.typeKeys("p")
		ann.expect("bob wants a different game", "Theirs  0.6 s each", "Yours   No clock")

		ann.typeKeys(esc)
		ann.expectNo("Theirs")
		bob.expect("Waiting for an opponent")

		ann.typeKeys("py")
		ann.expect("ann (you)", "0.01+0")
	})
}

func TestNoStrayEnterJoinsOnOtherTerms(t *testing.T) {
	for _, first := range []string{"p", enter} {
		synctest.Test(t, func(t *testing.T) {
			ann, bob := waitingAt(t, blink)
			ann.typeKeys(first + enter + enter + enter)
			bob.expect("Waiting for an opponent")
		})
	}
}

func TestEnterJoinsARoomThatWasPicked(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ann, _ := waitingAt(t, blink)
		ann.typeKeys("j" + enter)
		ann.expect("ann (you)", "0.01+0")
	})
}

func TestARoomThatHasGoneMeanwhileIsNotJoined(t *testing.T) {
	changes := map[string]func(t *testing.T, bob *runner){
		"closed": func(_ *testing.T, bob *runner) { bob.typeKeys(ctrlN) },
		"filled": func(t *testing.T, bob *runner) {
			launch(t, visiting(bob.runner.Visitor.Hub, "cy")).typeKeys("opy")
		},
	}

	for name, change := range changes {
		inBubble(t, name, func(t *testing.T) {
			ann, bob := waitingAt(t, blink)
			ann.typeKeys("p")
			before := ann.layouts()

			change(t, bob)
			ann.wait(listDelay)
			ann.typeKeys("y")
			ann.expect("bob is no longer available")
			expectOnlyAdded(t, before, ann.layouts(), command.JoinTheirs)

			ann.typeKeys("w")
			ann.expect("Waiting for an opponent", "Five in a row 15x15")
		})
	}
}

func TestWhoeverIsBeatenToASeatIsToldSo(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ann, bob := waitingAt(t, blink)
		ann.typeKeys("p")
		launch(t, visiting(bob.runner.Visitor.Hub, "cy")).typeKeys("opy")

		ann.typeAhead("y")
		ann.expect("Both seats are taken, so you are watching.")
	})
}

func TestTheLobbyShowsTheWholeTermsOfARoom(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		terms := timedTerms(t, "20", match.Swap2)
		terms.Variant = terms.Variant.WithRules(rules.Exact)
		terms.Clock = match.Clock{Base: 600 * time.Millisecond, Increment: 3599 * time.Second}

		ann, _ := waitingAt(t, terms)
		ann.expect("20x20 exact Swap2 0.01+3599", "0.6 s each, plus 3599 s a move. Exactly five 20x20 Swap2.")
		ann.send(windows()[0])
		ann.expect("0.6 s each")
	})
}

func TestAGameThatEndedInOnesAbsenceShowsItsResult(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ann, bob := inRoom(t)
		ann.typeKeys(leaveKeys)
		bob.typeKeys(resignKeys + ctrlN)

		ann.wait(listDelay)
		ann.expect("see result", "This game of yours has ended.")
		ann.typeKeys(enter)
		ann.expect("X wins", "bob resigned. Congratulations player one! You have won.")
	})
}
