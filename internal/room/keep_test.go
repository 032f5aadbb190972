package room

import (
	"testing"
	"time"

	"tictactoe/internal/gametest"
	"tictactoe/internal/match"
	"tictactoe/internal/store"
	"tictactoe/internal/store/storetest"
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
			if len(s.keptRooms()) != 1 {
				t.Errorf("%s: deleted too soon", moves)
			}
			pass(1)
			if len(s.keptRooms()) != 0 {
				t.Errorf("%s: still kept", moves)
			}
		})
	}
}

// keptRoom returns a room "r" of two players, after some moves.
func keptRoom(t *testing.T, id store.ID, host, guest, moves string) store.Room {
	return store.Room{
		ID:    id,
		Name:  "r",
		Round: match.New(gametest.Game(t, "3", moves), match.Host).Round,
		Seats: [2]store.RoomSeat{{Identity: host}, {Identity: guest}},
	}
}

func TestOnlyARoomWithoutMovesMakesWayForAnotherOfItsName(t *testing.T) {
	s := newServer(t,
		keptRoom(t, "empty", "ann", "bob", ""),
		keptRoom(t, "older", "ann", "bob", "a1"),
		keptRoom(t, "newer", "cy", "dee", "b2"),
		keptRoom(t, "newest", "bob", "", ""),
	)
	if _, kept := s.keptRooms()["empty"]; kept || len(s.keptRooms()) != 3 {
		t.Errorf("kept %+v", s.keptRooms())
	}

	for who, want := range map[string]store.ID{"ann": "older", "bob": "older", "dee": "newer", "eve": "newest"} {
		if got := s.enter(who, "r").room.id; got != want {
			t.Errorf("%s came to %s, want %s", who, got, want)
		}
	}

	bob := s.visitor("bob")
	for _, listing := range bob.List().Rooms {
		if got := s.seated(bob.JoinListed(listing, false)).room.id; got != listing.ID {
			t.Errorf("the lobby's %s leads to %s", listing.ID, got)
		}
	}
}

func TestARoomSaysFromWhenItsClockRuns(t *testing.T) {
	onServer(t, func(t *testing.T, s *server) {
		want := func(when string, want time.Time) {
			t.Helper()
			for _, kept := range s.keptRooms() {
				if !kept.RunsFrom.Equal(want) || s.HasRunningClock() == want.IsZero() {
					t.Errorf("%s: runs from %v, want %v", when, kept.RunsFrom, want)
				}
			}
		}

		_, bob := s.game(oneMinute, "a1")
		want("before it runs", time.Time{})
		bob.move("b2")
		want("after a move", time.Now())

		pass(time.Second)
		s.enter("bob", "r")
		want("after a player's return", time.Now())

		s.Close()
		want("after closing", time.Time{})
		s = s.restart()
		want("after a restart", time.Now().Add(restartGrace))
	})
}

func TestAStopOfTheServerCostsNobodyTime(t *testing.T) {
	onServer(t, func(t *testing.T, s *server) {
		ann, _ := s.game(oneMinute, "a1 b2")

		// The timer is due, but the hub's time says that an hour of it was a stop.
		s.mu.Lock()
		s.now = func() time.Time { return time.Now().Add(-time.Hour) }
		s.mu.Unlock()

		pass(time.Hour + time.Minute - 1)
		if ann.Look().State.Over() {
			t.Error("lost on time")
		}

		pass(1)
		if !ann.Look().State.Over() {
			t.Error("the timer was not set again")
		}
	})
}

func TestAPlayerOnTheServerHasEachMoveInTheirHistory(t *testing.T) {
	onServer(t, func(t *testing.T, s *server) {
		ann := s.enter("ann", "r")
		visitor := s.visitor("bob")
		visitor.History = store.Open(store.Config{})
		s.seated(visitor.Enter("r", classic))
		ann.move("a1")

		games, _ := storetest.Games(t.Context(), visitor.History)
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
