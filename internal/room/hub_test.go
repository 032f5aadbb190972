package room

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"tictactoe/internal/match"
)

func TestAFullServerFreesOnlyALongDesertedRoom(t *testing.T) {
	onServer(t, func(t *testing.T, s *server) {
		s.limit = 1
		ann, bob := s.game(classic, "a1")
		tryAnother := func(want error) {
			t.Helper()
			_, err := s.visitor("eve").Enter("another", classic)
			wantError(t, err, want)
		}

		pass(2 * time.Hour)
		tryAnother(ErrFull)

		ann.Drop()
		bob.Drop()
		pass(time.Hour - 1)
		tryAnother(ErrFull)

		pass(1)
		tryAnother(nil)
		if !ann.Look().Closed {
			t.Error("the limit is passed")
		}
	})
}

func TestARoomWhoseClockRunsMakesNoWay(t *testing.T) {
	onServer(t, func(t *testing.T, s *server) {
		s.limit = 1
		ann, bob := s.game(threeDays, "a1 b2")
		ann.Drop()
		bob.Drop()

		pass(match.Day)
		_, err := s.visitor("eve").Enter("another", classic)
		wantError(t, err, ErrFull)
	})
}

// fill makes all the rooms that one address may have.
func fill(s *server) []person {
	var makers []person
	for i := range 64 {
		makers = append(makers, s.enter("eve", fmt.Sprint("r", i)))
	}
	return makers
}

func TestOneAddressCannotUseUpTheRooms(t *testing.T) {
	onServer(t, func(t *testing.T, s *server) {
		makers := fill(s)
		neighbour := s.visitor("ann")
		neighbour.Address = "elsewhere"
		s.seated(neighbour.Enter("other", classic)).Drop()

		_, err := s.visitor("eve").Enter("more", classic)
		wantError(t, err, ErrTooManyRooms)

		for _, maker := range makers[10:20] {
			maker.Drop()
			pass(time.Second)
		}
		s.enter("eve", "more")
		if !makers[10].Look().Closed || len(s.rooms) != 65 {
			t.Errorf("the longest deserted room was not the one freed; %d are left", len(s.rooms))
		}
	})
}

func TestRestoredRoomsCountAgainstTheirAddress(t *testing.T) {
	onServer(t, func(t *testing.T, s *server) {
		fill(s)
		s = s.restart()
		s.enter("eve", "more")
		if len(s.rooms) != roomsPerAddress {
			t.Errorf("%d rooms", len(s.rooms))
		}
	})
}

func TestWrongCodesAreLimited(t *testing.T) {
	onServer(t, func(t *testing.T, s *server) {
		private := s.seated(s.visitor("ann").Create(classic, false)).Look().Name
		open := s.seated(s.visitor("ann").Create(classic, true)).Look().Name
		s.enter("ann", "named")

		wrong := newCode()
		for wrong == private || wrong == open {
			wrong = newCode()
		}
		eve := s.visitor("eve")
		for range 10 {
			_, err := eve.Enter(wrong, classic)
			wantError(t, err, ErrNoSuchRoom)
		}
		_, err := eve.Join(private, false)
		wantError(t, err, ErrTooManyGuesses)

		// What is no guess is not locked out by a neighbour's guessing.
		s.enter("ann", private)
		s.enter("eve", open)
		s.enter("eve", "named")

		pass(time.Minute)
		s.seated(eve.Join(strings.ToLower(private), false))
	})
}

func TestWatchingTakesNoSeat(t *testing.T) {
	onServer(t, func(t *testing.T, s *server) {
		ann := s.enter("ann", "r")
		s.seated(s.visitor("bob").Join("r", true)).Leave()
		s.seated(s.visitor("ann").Join("r", true))

		if look := ann.Look(); !look.Waiting || look.Replaced || look.Closed {
			t.Errorf("got %+v", look)
		}
	})
}

func TestMeetJoinsWhoeverHasWaitedLongestInAnOpenRoom(t *testing.T) {
	onServer(t, func(t *testing.T, s *server) {
		create := func(who string, listed bool) person { return s.seated(s.visitor(who).Create(classic, listed)) }
		create("private", false)
		create("away", true).Drop()
		own := create("eve", true)

		var makers []person
		for i := range 5 {
			makers = append(makers, create(fmt.Sprint("maker", i), true))
		}
		for i, maker := range makers {
			if met := s.seated(s.visitor("eve").Meet(oneMinute)); met.room != maker.room {
				t.Errorf("meeting %d is with %v", i, met.Look().Players)
			}
		}

		last := s.seated(s.visitor("eve").Meet(oneMinute))
		if last.room == own.room || !last.room.listed || last.Look().State.Terms() != oneMinute {
			t.Errorf("with nobody left: %+v", last.Look())
		}
	})
}
