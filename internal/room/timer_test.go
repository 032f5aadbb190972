package room

import (
	"testing"
	"time"

	"tictactoe/internal/match"
	"tictactoe/rules"
)

func TestTimeRunsOutWithNobodyConnected(t *testing.T) {
	for _, terms := range []match.Terms{oneMinute, threeDays} {
		onServer(t, func(t *testing.T, s *server) {
			ann, bob := s.game(terms, "a1 b2")
			ann.Drop()
			bob.Drop()

			pass(terms.Clock.Base - 1)
			if look := bob.Look(); look.State.Over() {
				t.Errorf("%v: over too soon", terms.Clock)
			}

			pass(1)
			if look := bob.Look(); look.Closed || look.State.Winner() != rules.O {
				t.Errorf("%v: closed %v, won by %q", terms.Clock, look.Closed, look.State.Winner())
			}
		})
	}
}

func TestTimeRunsOutWhileThePlayersWatch(t *testing.T) {
	onServer(t, func(t *testing.T, s *server) {
		ann, _ := s.game(oneMinute, "a1 b2")
		pass(time.Minute)
		if ending := ann.Look().State.Ending; ending != match.TimedOut {
			t.Errorf("the ending is %v", ending)
		}
	})
}

func TestHowLongADesertedRoomIsKept(t *testing.T) {
	desert := func(terms match.Terms, moves string) func(*server) client {
		return func(s *server) client {
			ann, bob := s.game(terms, moves)
			ann.Drop()
			bob.Leave()
			return ann
		}
	}
	abandon := func(terms match.Terms, depart func(*Seat)) func(*server) client {
		return func(s *server) client {
			ann := s.seated(s.visitor("ann").Enter("r", terms))
			depart(ann.Seat)
			return ann
		}
	}
	beforeRematch := func(s *server) client {
		ann, bob := s.game(classic, "a1 a2 b1 b2 c1")
		ann.ask(match.Rematch)
		bob.ask(match.Accept)
		ann.Drop()
		bob.Drop()
		return ann
	}

	resignedInAbsence := func(s *server) client {
		ann, bob := s.game(threeDays, "a1 b2")
		ann.Leave()
		bob.ask(match.Resign)
		bob.Leave()
		return ann
	}

	for name, test := range map[string]struct {
		leave func(*server) client
		kept  time.Duration
	}{
		"left by its maker":     {abandon(classic, (*Seat).Leave), 0},
		"dropped by its maker":  {abandon(classic, (*Seat).Drop), 10 * time.Minute},
		"of days, and waiting":  {abandon(threeDays, (*Seat).Leave), 72 * time.Hour},
		"before any move":       {desert(classic, ""), 10 * time.Minute},
		"in mid-game":           {desert(classic, "a1"), 24 * time.Hour},
		"between two games":     {beforeRematch, 24 * time.Hour},
		"lost on time later":    {desert(oneMinute, "a1 b2"), 3*time.Minute + 24*time.Hour},
		"with an unseen result": {resignedInAbsence, 7 * match.Day},
		"over":                  {desert(classic, "a1 a2 b1 b2 c1"), 0},
	} {
		onServer(t, func(t *testing.T, s *server) {
			ann := test.leave(s)
			if test.kept > 0 {
				pass(test.kept - 1)
				if ann.Look().Closed || len(s.keptRooms()) != 1 {
					t.Errorf("%s: freed too soon", name)
				}
				pass(1)
			}

			if !ann.Look().Closed || len(s.keptRooms()) != 0 || s.roomCount() != 0 {
				t.Errorf("%s: still kept", name)
			}
		})
	}
}

func TestASpectatorKeepsARoom(t *testing.T) {
	onServer(t, func(t *testing.T, s *server) {
		ann, bob := s.game(classic, "a1")
		fan := s.enter("fan", "r")
		ann.Drop()
		bob.Drop()

		pass(2 * keepGame)
		if fan.Look().Closed {
			t.Error("the room was freed")
		}
	})
}
