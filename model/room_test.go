package model

import (
	"testing"
	"testing/synctest"
	"time"

	"tictactoe/internal/flow"
	"tictactoe/internal/match"
	"tictactoe/internal/phrase"
	"tictactoe/internal/room"
	"tictactoe/internal/store"
	"tictactoe/rules"
)

// seated returns the configuration of a guest in the classic room "r".
func seated(t *testing.T, hub *room.Hub, name string) Config {
	saves := store.Open(store.Config{})
	visitor := &room.Visitor{Hub: hub, ID: room.Identity(name), Name: name, History: saves}
	seat, err := visitor.Enter("r", match.Terms{Variant: rules.Classic()})
	if err != nil {
		t.Fatal(err)
	}
	return Config{NoSweep: true, Parts: flow.Parts{Visitor: visitor, Seat: seat, Store: saves}}
}

// inRoom runs a test in which ann has played b2 and bob a1, and it is ann's turn.
func inRoom(t *testing.T, test func(t *testing.T, ann, bob runner, annsGames *store.Store)) {
	synctest.Test(t, func(t *testing.T) {
		hub := room.NewHub(1)
		defer hub.Close()
		config := seated(t, hub, "ann")
		ann, bob := launch(config), launch(seated(t, hub, "bob"))
		defer ann.Close()
		defer bob.Close()
		ann.expect(t, "Your turn")
		ann.typeKeys("b2\r")
		bob.typeKeys("a1\r")
		ann.expect(t, "Your turn")
		test(t, ann, bob, config.Parts.Store)
	})
}

func expectResult(t *testing.T, saves *store.Store, moves int, want string) {
	t.Helper()
	if games, _ := saves.Games(t.Context()); len(games) != 1 || games[0].Game.Len() != moves || phrase.Result(games[0]) != want {
		t.Errorf("want one game of %d moves, %s, in %+v", moves, want, games)
	}
}

func TestAGameIsInHistoryAfterLeavingItsRoom(t *testing.T) {
	inRoom(t, func(t *testing.T, ann, _ runner, saves *store.Store) {
		ann.typeKeys("c3\r" + ctrlN + "y")
		ann.expect(t, "yours")
		expectResult(t, saves, 3, "Unfinished")
	})
}

func TestAWinIsClaimedFromAGuestInTheLobbyWhoseHistoryShowsIt(t *testing.T) {
	inRoom(t, func(t *testing.T, ann, bob runner, saves *store.Store) {
		ann.typeKeys(ctrlN + "y")
		bob.expect(t, "ann is away")
		time.Sleep(room.ClaimAfter)
		bob.expect(t, "You may claim the win")
		bob.typeKeys("w")
		bob.expect(t, "O wins", "ann left the game.")
		expectResult(t, saves, 2, "Lost")
	})
}

func TestARematchOfferIsSeenAndAnsweredOnTheReviewScreen(t *testing.T) {
	inRoom(t, func(t *testing.T, ann, bob runner, _ *store.Store) {
		ann.typeKeys("xyw")
		ann.expect(t, "Move 2 of 2")
		bob.expect(t, "ann resigned")
		bob.typeKeys("z")
		ann.expect(t, "bob asks for a rematch.")
		ann.typeKeys("y")
		ann.expect(t, "X to move", "bob moves first.")
	})
}

func TestNewsThatArrivesAfterQuittingDoesNoHarm(t *testing.T) {
	inRoom(t, func(t *testing.T, ann, bob runner, saves *store.Store) {
		bob.typeKeys("=")
		ann.typeKeys("\x03")
		expectResult(t, saves, 2, "Unfinished")
	})
}
