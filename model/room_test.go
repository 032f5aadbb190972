package model

import (
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"

	"tictactoe/internal/flow"
	"tictactoe/internal/match"
	"tictactoe/internal/phrase"
	"tictactoe/internal/room"
	"tictactoe/internal/store"
	"tictactoe/internal/store/storetest"
	"tictactoe/rules"
)

// Keys of a game in a room.
const (
	resignKeys = "xy"
	leaveKeys  = ctrlN + "y"
)

func newHub(t *testing.T) *room.Hub {
	hub := room.NewHub(1, time.Now)
	t.Cleanup(func() { hub.Close() })
	return hub
}

// visiting returns the configuration of a guest of a server.
func visiting(hub *room.Hub, name string) Config {
	saves := store.Open(store.Config{})
	visitor := &room.Visitor{Hub: hub, ID: room.Identity(name), Name: name, History: saves}
	return Config{NoSweep: true, Parts: flow.Parts{Visitor: visitor, Store: saves}}
}

// seated returns the configuration of a guest in the room "r". The zero terms are classic.
func seated(t *testing.T, hub *room.Hub, name string, terms match.Terms) Config {
	config := visiting(hub, name)
	seat, err := config.Parts.Visitor.Enter("r", terms)
	if err != nil {
		t.Fatal(err)
	}

	config.Parts.Seat = seat
	return config
}

// meet seats two guests in a room. Ann moves first.
func meet(t *testing.T, terms match.Terms) (ann, bob *runner) {
	hub := newHub(t)
	ann = launch(t, seated(t, hub, "ann", terms))
	bob = launch(t, seated(t, hub, "bob", terms))
	ann.settle()
	return ann, bob
}

// inRoom begins a classic game, in which ann has played b2 and bob a1, and it is ann's turn.
func inRoom(t *testing.T) (ann, bob *runner) {
	ann, bob = meet(t, match.Terms{Variant: rules.Classic()})
	ann.expect("Your turn")
	ann.play("b2")
	bob.play("a1")
	ann.expect("Your turn")
	return ann, bob
}

// expectSaved demands that the player's history is one game.
func (r *runner) expectSaved(moves int, result string) {
	r.t.Helper()
	games, _ := storetest.Games(r.t.Context(), r.runner.Store)
	if len(games) != 1 || games[0].Game.Len() != moves || phrase.Result(new(games[0].Summary())) != result {
		r.t.Errorf("want one game of %d moves, %s, in %+v", moves, result, games)
	}
}

func TestAGameIsInHistoryAfterLeavingItsRoom(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ann, _ := inRoom(t)
		ann.play("c3")
		ann.typeKeys(leaveKeys)

		ann.expect("yours")
		ann.expectSaved(3, "Unfinished")
	})
}

func TestAWinIsClaimedFromAGuestInTheLobbyWhoseHistoryShowsIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ann, bob := inRoom(t)
		ann.typeKeys(leaveKeys)
		bob.expect("ann is away")

		time.Sleep(room.ClaimAfter)
		bob.expect("You may claim the win")
		bob.typeKeys("w")

		bob.expect("O wins", "ann left the game.")
		ann.expectSaved(2, "Lost")
	})
}

func TestARematchOfferIsSeenAndAnsweredOnTheReviewScreen(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ann, bob := inRoom(t)
		ann.typeKeys(resignKeys + "w")
		ann.expect("Move 2 of 2")
		bob.expect("ann resigned")

		bob.typeKeys("z")
		ann.expect("bob asks for a rematch.")
		ann.typeKeys("y")
		ann.expect("X to move", "bob moves first.")
	})
}

func TestNewsThatArrivesAfterQuittingDoesNoHarm(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ann, bob := inRoom(t)
		bob.typeKeys("=")
		ann.typeKeys(ctrlC)
		ann.expectSaved(2, "Unfinished")
	})
}

func TestANoticeGivesWayToNews(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ann, bob := inRoom(t)
		bob.play("c3")
		bob.expect("It is not your turn. Wait for ann.")

		ann.typeKeys(leaveKeys)
		bob.expect("ann is away")
	})
}

func TestAGameOfDaysIsLeftWithoutAQuestionOnceBothHaveMoved(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ann, bob := meet(t, match.Terms{Clock: match.Clock{Base: match.Day, PerMove: true}})
		ann.typeKeys(ctrlN)
		ann.expect("may call the game off")

		ann.typeKeys(esc)
		ann.play("b2")
		bob.play("a1")
		ann.settle()
		ann.typeKeys(ctrlN)
		ann.expect("your turn", "Play now")
	})
}

func TestTheBellRingsForTheOpponentsArrivalAndMoves(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ann, bob := inRoom(t)
		if ann.bells != 2 || bob.bells != 1 {
			t.Errorf("ann heard %d bells and bob %d, want 2 and 1", ann.bells, bob.bells)
		}
	})
}

func TestTheBellCanBeTurnedOff(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ann, bob := inRoom(t)
		bob.typeKeys(ctrlO)
		bob.pressKeys(tea.KeyUp, tea.KeyRight, tea.KeyEscape) // Bell is the last field

		before := bob.bells
		ann.play("c3")
		bob.expect("Your turn")
		if bob.bells != before {
			t.Error("the bell rang")
		}
	})
}

func TestQuittingClosesARoomThatWaits(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		config := seated(t, newHub(t), "ann", match.Terms{})
		ann := launch(t, config)
		ann.send(tea.KeyPressMsg{Code: 'c', Mod: tea.ModCtrl})

		if !config.Parts.Seat.Look().Closed {
			t.Error("the room is kept, as if the connection had been lost")
		}
	})
}
