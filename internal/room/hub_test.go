package room

import (
	"errors"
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
func fill(s *server) []client {
	var makers []client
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
		if !makers[10].Look().Closed || s.roomCount() != 65 {
			t.Errorf("the longest deserted room was not the one freed; %d are left", s.roomCount())
		}
	})
}

func TestRestoredRoomsCountAgainstTheirAddress(t *testing.T) {
	onServer(t, func(t *testing.T, s *server) {
		fill(s)
		s = s.restart()
		s.enter("eve", "more")
		if s.roomCount() != roomsPerAddress {
			t.Errorf("%d rooms", s.roomCount())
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
		create := func(who string, listed bool) client { return s.seated(s.visitor(who).Create(classic, listed)) }
		create("private", false)
		create("away", true).Drop()
		own := create("eve", true)

		var makers []client
		for i := range 5 {
			makers = append(makers, create(fmt.Sprint("maker", i), true))
		}
		for i, maker := range makers {
			if met := s.seated(s.visitor("eve").Meet(classic)); met.room != maker.room {
				t.Errorf("meeting %d is with %v", i, met.Look().Players)
			}
		}

		last := s.seated(s.visitor("eve").Meet(oneMinute))
		if last.room == own.room || !last.room.listed || last.Look().State.Terms() != oneMinute {
			t.Errorf("with nobody left: %+v", last.Look())
		}
	})
}

func TestMeetJoinsOnlyOnLikeTerms(t *testing.T) {
	onServer(t, func(t *testing.T, s *server) {
		s.seated(s.visitor("ann").Create(oneMinute, true))
		days := s.seated(s.visitor("bob").Create(threeDays, true))

		_, err := s.visitor("cy").Meet(classic)
		other, _ := errors.AsType[OtherTermsError](err)
		if other.Room.Terms != oneMinute || s.roomCount() != 2 {
			t.Errorf("got %v about %+v", err, other.Room)
		}

		if met := s.seated(s.visitor("cy").Meet(threeDays)); met.room != days.room {
			t.Errorf("met %v", met.Look().Players)
		}
	})
}

func TestAListedRoomMayHaveClosed(t *testing.T) {
	onServer(t, func(t *testing.T, s *server) {
		ann := s.seated(s.visitor("ann").Create(classic, true))
		listing := s.visitor("bob").List().Rooms[0]
		ann.Leave()

		_, err := s.visitor("bob").JoinListed(listing, false)
		wantError(t, err, ErrClosed)
		if len(s.byName)+len(s.byOwner) != 0 {
			t.Errorf("the indexes keep %v and %v", s.byName, s.byOwner)
		}
	})
}

func TestGamesOfDaysLockNoAddressOut(t *testing.T) {
	onServer(t, func(t *testing.T, s *server) {
		for i := range roomsPerAddress {
			name := fmt.Sprint("days", i)
			ann := s.seated(s.visitor("ann").Enter(name, threeDays))
			bob := s.enter("bob", name)
			ann.move("a1")
			bob.move("b2")
			ann.Leave()
			bob.Leave()
		}

		_, err := s.visitor("ann").Enter("more", threeDays)
		wantError(t, err, ErrTooManyGamesOfDays)

		// Both pieces of its advice can be followed.
		s.enter("ann", "quick")
		ann := s.enter("ann", "days7")
		ann.ask(match.Resign)
		ann.Leave()
		s.seated(s.visitor("ann").Enter("more", threeDays))

		if ending := s.enter("bob", "days7").Look().State.Ending; ending != match.Resigned {
			t.Errorf("the opponent finds the ending %v", ending)
		}
	})
}

func TestUnseenResultsAreBoundedToo(t *testing.T) {
	onServer(t, func(t *testing.T, s *server) {
		for range 2 * roomsPerAddress {
			ann := s.seated(s.visitor("ann").Create(classic, false))
			s.enter("bob", ann.Look().Name).Leave()
			ann.ask(match.Resign)
			ann.Leave()
		}

		if s.roomCount() != roomsPerAddress+1 {
			t.Errorf("%d rooms", s.roomCount())
		}
	})
}

func TestTwoWhoWouldRatherWaitMeetEachOther(t *testing.T) {
	onServer(t, func(t *testing.T, s *server) {
		s.seated(s.visitor("ann").Create(oneMinute, true))
		bob := s.seated(s.visitor("bob").MeetOnly(classic))
		cy := s.seated(s.visitor("cy").MeetOnly(classic))
		if bob.room != cy.room || s.roomCount() != 2 {
			t.Errorf("bob is with %v", bob.Look().Players)
		}
	})
}

func TestATokenHidesNoLiveGameFromItsKey(t *testing.T) {
	onServer(t, func(t *testing.T, s *server) {
		withToken := func(token string) *Visitor {
			v := s.visitor(token)
			v.Key = "ann"
			return v
		}
		s.enter("ann", "own")
		s.seated(withToken("first").Enter("guest", classic))
		s.enter("first", "guest") // without the key

		s = s.restart()
		for _, v := range []*Visitor{s.visitor("ann"), withToken("second")} {
			if live := v.LiveGames(); len(live) != 2 {
				t.Errorf("%s has %d live games", v.ID, len(live))
			}
		}
		if own := s.visitor("ann").List().Rooms; len(own) != 1 {
			t.Errorf("the key's lobby has %+v", own)
		}
	})
}

func TestLiveGamesAreThoseOfAnyConnection(t *testing.T) {
	onServer(t, func(t *testing.T, s *server) {
		second := s.visitor("ann")
		second.List()
		ann, _ := s.game(classic, "a1")
		fan := s.enter("fan", "r")

		if live := second.LiveGames(); len(live) != 1 || live[0] != ann.Look().State.Game || len(second.List().Rooms) != 1 {
			t.Errorf("got %v", live)
		}

		ann.ask(match.Resign)
		if len(second.LiveGames())+len(fan.visitor.LiveGames()) != 0 {
			t.Error("a finished or a watched game is live")
		}
	})
}
