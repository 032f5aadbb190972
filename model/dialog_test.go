package model

import (
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"

	"tictactoe/internal/match"
)

func TestTheInvitationClosesWhenTheOpponentComes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		hub := newHub(t)
		ann := launch(t, seated(t, hub, "ann", match.Terms{}))
		ann.expect("Send a friend this command:")

		launch(t, seated(t, hub, "bob", match.Terms{}))
		ann.expectMoves("[]")
	})
}

func TestOtherDialogsStayWhenTheOpponentComes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		hub := newHub(t)
		ann := launch(t, seated(t, hub, "ann", match.Terms{}))
		ann.typeKeys(esc + ctrlO)

		launch(t, seated(t, hub, "bob", match.Terms{}))
		ann.expect("The colours.")
	})
}

func TestOnlyTheQuestionOfResigningClosesWithTheGame(t *testing.T) {
	dialogs := []struct {
		name, key, text string
		closes          bool
	}{
		{name: "resign", key: "x", text: "Do you want to resign", closes: true},
		{name: "leave", key: ctrlN, text: "Do you want to leave?"},
		{name: "room", key: "v", text: "Send a friend this command:"},
	}

	for _, d := range dialogs {
		inBubble(t, d.name, func(t *testing.T) {
			ann, bob := inRoom(t)
			bob.typeKeys(d.key)
			ann.play("c3")
			bob.expect(d.text)

			ann.typeKeys(resignKeys)
			if d.closes {
				bob.expectNo(d.text)
			} else {
				bob.expect(d.text)
			}
		})
	}
}

func TestTheQuestionOfResigningClosesWithARestart(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ann, bob := inRoom(t)
		bob.typeKeys(ctrlR + "x")
		bob.expect("Do you want to resign")

		ann.expect("bob asks for a restart.")
		ann.typeKeys("y")
		bob.expectMoves("[]")
	})
}

func TestTheQuestionOfADrawClosesWhenTimeRunsOut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		config := classicGame()
		config.Parts.Wishes.Clock = &match.Clock{Base: time.Minute}
		r := launch(t, config)
		r.play("b2 a1")
		r.typeKeys("=")
		r.expect("Do you both agree to a draw?")

		time.Sleep(time.Minute)
		r.expect("Time ran out")
		r.expectNo("Do you both agree")
	})
}

func TestEnterChangesNothingUntilTheFocusHasMoved(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := launch(t, classicGame())
		r.play("b2")

		r.typeKeys("=" + enter)
		r.expect("O to move")
		r.typeKeys("=" + tab + enter)
		r.expect("A draw was agreed.")
	})
}

func TestNewRoomKeepsItsChoicesOnlyIfARoomIsMade(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := launch(t, visiting(newHub(t), "ann"))
		r.typeKeys("on")
		r.pressKeys(tea.KeyLeft, tea.KeyEscape) // Classic, and Cancel
		r.expect("an opponent at Five in a row 15x15.")

		r.typeKeys("n")
		r.pressKeys(tea.KeyDown, tea.KeyLeft, tea.KeyEnter) // a size smaller, in a private room
		r.expect("Waiting for an opponent", "Five in a row 14x14")
		r.expectStored(noSettings)
	})
}

func TestHelpExplainsTheGameThatIsChosenOrOpen(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		config := Config{}
		config.Parts.Wishes.Opening = new(match.Swap2)
		r := launch(t, config)

		r.typeKeys("?")
		r.expect("Swap2: For a fair start")

		// History has no game of its own, and nothing has been stored yet.
		r.typeKeys(esc + "s?")
		r.expectNo("Swap2")

		r.typeKeys(esc + esc + enter + "?")
		r.expect("Swap2: For a fair start")
	})
}
