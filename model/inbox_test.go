package model

import (
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"

	"tictactoe/internal/command"
	"tictactoe/internal/match"
	"tictactoe/internal/room"
	"tictactoe/rules"
)

const (
	ctrlG = "\x07"
	ctrlX = "\x18"
)

func roomyHub(t *testing.T) *room.Hub {
	hub := room.NewHub(10, time.Now)
	t.Cleanup(hub.Close)
	return hub
}

// arrived is visiting for a guest whom the lobby lists.
func arrived(hub *room.Hub, name string) Config {
	config := visiting(hub, name)
	config.Parts.Visitor.Arrive()
	return config
}

// challenged has a newcomer challenge the player, who is then shown that.
func (r *runner) challenged(by string) *room.Seat {
	r.t.Helper()
	r.settle()
	own := r.runner.Visitor
	challenger := arrived(own.Hub, by).Parts.Visitor
	challenger.Address = by

	seat, err := challenger.Challenge(room.Person{ID: own.ID, Name: own.Name}, match.Terms{Variant: rules.Classic()})
	if err != nil {
		r.t.Fatal(err)
	}
	r.expect(by + " challenges you: Classic 3x3.")
	return seat
}

// screensOfAVisit is the keys that lead to each from the first screen.
var screensOfAVisit = map[string]string{
	"first screen": "",
	"lobby":        "o",
	"history":      "s",
	"puzzles":      "p",
	"puzzle":       "p" + enter,
	"game":         enter,
	"prompt":       enter + "/",
	"review":       enter + "h8" + enter + ctrlN + "sw",
}

func TestAChallengeIsAnsweredOnEveryScreen(t *testing.T) {
	for name, keys := range screensOfAVisit {
		inBubble(t, name, func(t *testing.T) {
			bob := launch(t, arrived(roomyHub(t), "bob"))
			bob.typeKeys(keys)

			first := bob.challenged("ann")
			bob.wait(readingTime)
			bob.typeKeys(ctrlX)
			bob.expectNo("challenges you")
			if outcome := first.Look().Challenged.Outcome; outcome != room.Declined {
				t.Errorf("the outcome is %v", outcome)
			}

			bob.challenged("cy")
			bob.wait(readingTime)
			bob.typeKeys(ctrlG)
			bob.expect("bob (you)", "cy moves first.")
		})
	}
}

func TestAChallengeMovesNothing(t *testing.T) {
	for name, keys := range screensOfAVisit {
		inBubble(t, name, func(t *testing.T) {
			bob := launch(t, arrived(roomyHub(t), "bob"))
			bob.typeKeys(keys)
			bob.settle()
			targets := func() (found layout) {
				for i := range bob.width * bob.height {
					found = append(found, bob.frame.At(i%bob.width, i/bob.width))
				}
				return found
			}

			before := targets()
			bob.challenged("ann")
			after := targets()

			for i, was := range before {
				if was.Part != 0 && after[i] != was {
					t.Fatalf("cell %d was %+v and is %+v", i, was, after[i])
				}
			}
			if !after.has(command.AcceptChallenge) || !after.has(command.DeclineChallenge) {
				t.Error("an answer has no button")
			}
		})
	}
}

func TestAKeyOrAClickThatWasOnItsWayAnswersNoChallenge(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		bob := launch(t, arrived(roomyHub(t), "bob"))
		seat := bob.challenged("ann")

		bob.typeAhead("yn" + ctrlG + ctrlX)
		bob.send(bob.cellsOf(isButton(command.AcceptChallenge))[0])
		bob.wait(readingTime)

		// Nor does the second press of a key that has closed a dialog.
		bob.typeKeys("?y")
		bob.typeAhead(esc + "y")
		if !seat.Look().Challenged.Stands() {
			t.Fatalf("it has been answered:\n%s", bob.screen())
		}

		bob.wait(readingTime)
		bob.typeKeys("y")
		bob.expect("bob (you)")
	})
}

func TestAChallengeLeavesAScreenItsKeys(t *testing.T) {
	cases := map[string]struct{ before, keys, want string }{
		"a square":  {before: enter, keys: "n9" + enter, want: "O played N9."},
		"redo":      {before: enter + "h8" + enter + "u", keys: "y", want: "O played H8."},
		"new room":  {before: "o", keys: "n", want: "A private room needs its code."},
		"a prompt":  {before: enter + "/", keys: "yn", want: "yn"},
		"a name":    {before: "jj", keys: "lynn", want: "lynn"},
		"in puzzle": {before: "p" + enter, keys: "n", want: "challenges you"},
	}

	for name, c := range cases {
		inBubble(t, name, func(t *testing.T) {
			bob := launch(t, arrived(roomyHub(t), "bob"))
			bob.typeKeys(c.before)
			for name == "a name" && !bob.takesText() {
				bob.pressKeys(tea.KeyDown)
			}

			seat := bob.challenged("ann")
			bob.wait(readingTime)
			bob.typeKeys(c.keys)
			bob.expect(c.want)
			if !seat.Look().Challenged.Stands() {
				t.Error("the challenge has been answered")
			}
		})
	}
}

func TestAcceptingLeavesOnesOwnGameSaved(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		bob := launch(t, arrived(roomyHub(t), "bob"))
		bob.typeKeys(enter)
		bob.play("h8 h9")
		bob.challenged("ann")
		bob.wait(readingTime)

		bob.typeKeys(ctrlG + leaveKeys + esc + "r")
		bob.expectMoves("[H8 H9]")
	})
}

func TestAChallengerIsToldOfAnExpiryInTheLobby(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		hub := roomyHub(t)
		bob := launch(t, arrived(hub, "bob"))
		cy := launch(t, arrived(hub, "cy"))
		cy.typeKeys("o" + tab + enter + enter)
		cy.expect("Waiting up to a minute for bob to answer.")
		bob.expect("cy challenges you")

		cy.wait(room.ChallengeLasts)
		cy.expect("bob did not answer your challenge.", "People")
		bob.expectNo("challenges you")
		if bob.bells != 1 {
			t.Errorf("the bell rang %d times", bob.bells)
		}
	})
}

func TestChallengesStayOffOnTheNextVisit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		hub := roomyHub(t)
		config := arrived(hub, "bob")
		launch(t, config).typeKeys(ctrlO + "kkl" + esc)
		config.Parts.Visitor.Close()

		config.Parts.Visitor.Arrive()
		launch(t, config).settle()
		cy := launch(t, arrived(hub, "cy"))
		cy.typeKeys("o" + tab + "j" + enter)
		cy.expect("no challenges", "bob has turned challenges off.")
		cy.expectNo("Send challenge")
	})
}

func TestTheSelectionStaysOnItsPerson(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		hub := roomyHub(t)
		arrived(hub, "bob")
		cy := launch(t, arrived(hub, "cy"))
		cy.typeKeys("oj")

		arrived(hub, "ann")
		cy.wait(listDelay)
		cy.typeKeys(enter)
		cy.expect("Challenge bob")
	})
}

func TestTheLongestChallengeNamesItsTermsInAnyUsualWindow(t *testing.T) {
	const name = "Wolfeschlegelste"

	synctest.Test(t, func(t *testing.T) {
		hub := roomyHub(t)
		keeper := &room.Visitor{Hub: hub, ID: room.KeyIdentity(nil), Name: name}
		keeper.Arrive()

		terms := timedTerms(t, "20", match.Swap2)
		terms.Variant = terms.Variant.WithRules(rules.Exact)
		terms.Clock = match.Clock{Base: 600 * time.Millisecond, Increment: 3599 * time.Second}

		bob := launch(t, arrived(hub, "bob"))
		bob.typeKeys(enter)
		if _, err := arrived(hub, name).Parts.Visitor.Challenge(room.Person{ID: "bob", Name: "bob"}, terms); err != nil {
			t.Fatal(err)
		}
		bob.expect(name + "#")

		for _, window := range []tea.WindowSizeMsg{usualWindow, {Width: 100, Height: 30}, {Width: 120, Height: 40}} {
			bob.send(window)
			bob.expect("20x20 exact Swap2 0.01+3599", "Accept", "Decline")
		}
	})
}
