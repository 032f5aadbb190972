package room

import (
	"testing"
	"time"

	"tictactoe/internal/gametest"
	"tictactoe/internal/match"
	"tictactoe/internal/store"
	"tictactoe/rules"
)

func TestARoomComesBackAsItWas(t *testing.T) {
	onServer(t, func(t *testing.T, s *server) {
		ann := s.seated(s.visitor("ann").Create(classic, true))
		code := ann.Look().Name
		s.enter("bob", code)
		ann.move("a1")
		before := ann.Look().State

		s = s.restart()
		fan := s.enter("fan", code).Look()
		players := match.BySeat[Player]{{Name: "ann", Away: true}, {Name: "bob", Away: true}}
		if fan.State != before || fan.Players != players || fan.Sides != match.Neither {
			t.Errorf("got %+v", fan)
		}
		if listed := s.visitor("eve").List().Rooms; len(listed) != 1 {
			t.Errorf("an open room is not listed again: %+v", listed)
		}
	})
}

func TestARestartCostsNobodyTime(t *testing.T) {
	for comesBackAfter, want := range map[time.Duration]time.Duration{
		10 * time.Second: 49 * time.Second,
		59 * time.Second: 49 * time.Second,
		65 * time.Second: 44 * time.Second,
	} {
		onServer(t, func(t *testing.T, s *server) {
			s.game(oneMinute, "a1 b2")
			pass(10 * time.Second)

			s = s.restart()
			s.enter("bob", "r")
			pass(comesBackAfter)
			ann := s.enter("ann", "r")
			pass(time.Second)
			if left := ann.Look().State.TimeLeft(match.Host, time.Now()); left != want {
				t.Errorf("back after %v: %v is left", comesBackAfter, left)
			}
		})
	}
}

func TestAfterARestartAClockWaitsAlsoForThePlayerWhoMovesSecond(t *testing.T) {
	onServer(t, func(t *testing.T, s *server) {
		s.game(oneMinute, "a1 b2")
		s = s.restart()
		ann := s.enter("ann", "r")
		ann.move("c3")

		pass(restartGrace + time.Second)
		if left := ann.Look().State.TimeLeft(match.Guest, time.Now()); left != 59*time.Second {
			t.Errorf("%v is left", left)
		}
	})
}

func TestARestartGivesPlayersTheirFullTimeToReturn(t *testing.T) {
	for moves, want := range map[string]match.Ending{"a1": match.CalledOff, "a1 b2 c3": match.Abandoned} {
		onServer(t, func(t *testing.T, s *server) {
			s.game(classic, moves)
			ann := s.restart().enter("ann", "r")

			pass(ClaimAfter - 1)
			ann.refused(match.Claim, ErrNotAway)
			pass(1)
			ann.ask(match.Claim)
			if ending := ann.Look().State.Ending; ending != want {
				t.Errorf("after %s: ending %v", moves, ending)
			}
		})
	}
}

func TestARestoredRoomThatNobodyEntersIsDeleted(t *testing.T) {
	for moves, kept := range map[string]time.Duration{"a1": keepGame, "a1 a2 b1 b2 c1": keepWaiting} {
		onServer(t, func(t *testing.T, s *server) {
			ann, bob := s.game(classic, moves)
			s.Close()
			ann.Drop()
			bob.Drop()

			s = s.restart()
			pass(kept - 1)
			if len(s.kept) != 1 {
				t.Errorf("%s: deleted too soon", moves)
			}
			pass(1)
			if len(s.kept) != 0 {
				t.Errorf("%s: still kept", moves)
			}
		})
	}
}

func TestTheNewerOfTwoRoomsOfOneNameIsRestored(t *testing.T) {
	older := store.Room{
		ID:    "1",
		Name:  "r",
		Round: match.New(gametest.Game(t, "3", "a1"), match.Host).Round,
		Seats: [2]store.RoomSeat{{Identity: "ann"}, {Identity: "bob"}},
	}
	newer := older
	newer.ID = "2"

	s := newServer(t, older, newer)
	if len(s.kept) != 1 || s.kept["2"] != newer || s.rooms["r"].id != "2" {
		t.Errorf("kept %+v", s.kept)
	}
}

func TestAPlayerOnTheServerHasEachMoveInTheirHistory(t *testing.T) {
	onServer(t, func(t *testing.T, s *server) {
		ann := s.enter("ann", "r")
		visitor := s.visitor("bob")
		visitor.History = store.Open(store.Config{})
		s.seated(visitor.Enter("r", classic))
		ann.move("a1")

		games, _ := visitor.History.Games(t.Context())
		if len(games) != 1 || games[0].Mark(match.Host) != rules.O || games[0].Opponent.Name != "ann" {
			t.Errorf("got %+v", games)
		}
	})
}

func TestAPlayerWhoHasGoneGetsOnlyTheFinishedGame(t *testing.T) {
	onServer(t, func(t *testing.T, s *server) {
		ann, bob := s.game(classic, "a1 a2 b1 b2")
		ann.visitor.History = store.Open(store.Config{})
		bob.visitor.History = store.Open(store.Config{})
		bob.Drop()
		bob.visitor.Close()
		if len(s.archived)+len(s.results) != 0 {
			t.Errorf("too soon: %+v, %+v", s.archived, s.results)
		}

		ann.move("c1")
		ann.ask(match.Rematch)
		if len(s.archived) != 1 || s.archived["bob"].Winner() != rules.X || len(s.results) != 1 {
			t.Errorf("archived %+v, with the results %+v", s.archived, s.results)
		}
	})
}
