package model

import (
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"

	"tictactoe/internal/flow"
	"tictactoe/internal/match"
	"tictactoe/internal/room"
	"tictactoe/internal/store"
)

func TestTheLobbysSelectionStaysOnItsRoom(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		hub := room.NewHub(3, time.Now)
		t.Cleanup(func() { hub.Close() })
		openRoom := func(name string) *room.Seat {
			seat, err := visiting(hub, name).Parts.Visitor.Create(match.Terms{}, true)
			if err != nil {
				t.Fatal(err)
			}
			time.Sleep(time.Second) // for the list to catch up
			return seat
		}

		// The selected room's row changes, whether new rooms come first or last.
		first := openRoom("ann")
		openRoom("bob")
		r := launch(t, visiting(hub, "zoe"))
		r.typeKeys("o")
		lobby, _ := r.top().(*lobbyScreen)
		if lobby.lobby.Rooms[0].Players[match.Host] != "bob" {
			r.pressKeys(tea.KeyDown)
		}

		first.Leave()
		openRoom("cat")
		r.expect("cat")

		r.typeKeys(enter)
		if host := r.game.Room.Players[match.Host].Name; host != "bob" {
			t.Errorf("joined the room of %q, want bob's", host)
		}
	})
}

func TestDeletingTheLastGameSelectsTheOneBefore(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := launch(t, classicGame())
		r.play("b2 a1 c3")
		time.Sleep(time.Minute)
		r.typeKeys(ctrlN + enter)
		r.play("a1 b2")

		r.typeKeys(ctrlN + "s")
		r.pressKeys(tea.KeyEnd)
		r.pressKeys(tea.KeyDelete)
		r.expect("Do you want to delete this game for good?", "3 moves")
		r.typeKeys("y")

		r.expect("1 game.")
		r.typeKeys(tab)
		r.expect("Move 2 of 2")
	})
}

func TestHistoryReviewsAnUnfinishedGameThatCannotGoOn(t *testing.T) {
	for why, opponent := range map[string]store.Opponent{
		"was imported":        {Imported: true},
		"goes on in its room": {Name: "bob"},
	} {
		inBubble(t, why, func(t *testing.T) {
			played := launch(t, classicGame())
			played.play("b2 a1")
			saves := store.Open(store.Config{})
			saves.Save(store.Game{ID: "game-1", Round: played.game.Round, Opponent: opponent})

			r := launch(t, Config{Parts: flow.Parts{Store: saves}})
			r.typeKeys("s")
			r.expect("1 game.", "enter review")
			r.typeKeys(ctrlR)
			r.expect(why)
			r.typeKeys(enter)
			r.expect("Move 2 of 2")
		})
	}
}
