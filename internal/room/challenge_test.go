package room

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"tictactoe/internal/match"
)

// come brings a guest to the server. All come from one address, as in an office.
func (s *server) come(name string) *Visitor {
	v := s.visitor(name)
	v.Arrive()
	return v
}

// asListed returns a visitor as a lobby has them.
func (s *server) asListed(v *Visitor) Person {
	s.t.Helper()
	people := v.List().People
	for i := range people.Len() {
		if people.At(i).ID == v.ID {
			return people.At(i)
		}
	}
	s.t.Fatalf("%s is not listed", v.Name)
	return Person{}
}

func (s *server) challenge(from, to *Visitor) client {
	s.t.Helper()
	return s.seated(from.Challenge(s.asListed(to), classic))
}

func inboxOf(v *Visitor) Challenge {
	challenge, _ := v.Inbox()
	return challenge
}

func (s *server) wantUnavailable(from *Visitor, to Person, why Obstacle, wait time.Duration) {
	s.t.Helper()
	_, err := from.Challenge(to, classic)
	if want := (UnavailableError{Name: to.Name, Why: why, Wait: wait}); !errors.Is(err, want) {
		s.t.Errorf("%s got %#v, want %#v", from.Name, err, want)
	}
}

func TestAChallengeKeepsItsSeatAndThenIsAnOpenGame(t *testing.T) {
	onServer(t, func(t *testing.T, s *server) {
		ann, bob, eve := s.come("ann"), s.come("bob"), s.come("eve")
		_, bobsInbox := bob.Inbox()
		_, evesInbox := eve.Inbox()
		host := s.challenge(ann, bob)
		if !hasFired(bobsInbox) || hasFired(evesInbox) {
			t.Error("a challenge is to wake only whom it is for")
		}

		byCode := s.seated(eve.Join(host.Look().Name, false))
		byPlayNow := s.seated(eve.Meet(classic))
		if byCode.Look().Sides != match.Neither || byPlayNow.room == host.room || !host.Look().Waiting {
			t.Error("eve has taken bob's seat")
		}
		byPlayNow.Leave()
		if len(eve.List().Rooms) != 0 || len(s.keptRooms()) != 0 || s.asListed(ann).InOpenRoom() {
			t.Error("a challenge is listed or kept before its answer")
		}

		asked := inboxOf(bob)
		if asked.From != "ann" || asked.Terms != classic {
			t.Errorf("bob is asked %+v", asked)
		}
		s.seated(bob.Accept(asked)).wantPlayers("ann", "bob")
		pass(2 * ChallengeLasts)
		host.move("b2")

		listed := s.asListed(bob)
		if listed.Status != Playing || listed.Room.ID != host.room.id || len(s.keptRooms()) != 1 {
			t.Errorf("bob is listed as %+v", listed)
		}
	})
}

func TestHowAChallengeComesToNothing(t *testing.T) {
	type meeting struct {
		s        *server
		ann, bob *Visitor
		host     client
	}
	cases := map[string]struct {
		event func(m meeting)
		want  Outcome
	}{
		"declined":      {func(m meeting) { m.bob.Decline(inboxOf(m.bob)) }, Declined},
		"turned off":    {func(m meeting) { m.bob.AllowChallenges(false) }, Declined},
		"expired":       {func(meeting) { pass(ChallengeLasts) }, Expired},
		"withdrawn":     {func(m meeting) { m.host.Leave() }, Withdrawn},
		"ann dropped":   {func(m meeting) { m.host.Drop() }, Withdrawn},
		"ann left":      {func(m meeting) { m.ann.Close() }, Withdrawn},
		"ann elsewhere": {func(m meeting) { m.s.enter("ann", "r") }, Withdrawn},
		"bob left":      {func(m meeting) { m.bob.Close() }, Lapsed},
		"bob elsewhere": {func(m meeting) { m.s.enter("bob", "r") }, Lapsed},
	}

	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			onServer(t, func(t *testing.T, s *server) {
				m := meeting{s: s, ann: s.come("ann"), bob: s.come("bob")}
				m.host = s.challenge(m.ann, m.bob)
				asked := inboxOf(m.bob)
				stale := m.host.Look().Stale

				c.event(m)
				got := m.host.Look()
				if !hasFired(stale) || !got.Closed || got.Challenged != (Challenged{Name: "bob", Outcome: c.want}) {
					t.Errorf("ann sees %+v, closed: %v", got.Challenged, got.Closed)
				}

				_, err := m.bob.Accept(asked)
				wantError(t, err, ErrChallengeGone)
				if inboxOf(m.bob).Stands() || m.host.Held() {
					t.Error("something is left of it")
				}
			})
		})
	}
}

func TestAnAnswerIsOnlyForTheChallengeThatWasSeen(t *testing.T) {
	onServer(t, func(t *testing.T, s *server) {
		ann, bob, cy := s.come("ann"), s.come("bob"), s.come("cy")
		first := s.challenge(ann, bob)
		seen := inboxOf(bob)
		first.Leave()
		s.challenge(cy, bob)

		bob.Decline(seen)
		_, err := bob.Accept(seen)
		wantError(t, err, ErrChallengeGone)
		if inboxOf(bob).From != "cy" {
			t.Error("cy's challenge has been answered")
		}
	})
}

func TestWhoCannotBeChallenged(t *testing.T) {
	onServer(t, func(t *testing.T, s *server) {
		ann, bob, cy, dee := s.come("ann"), s.come("bob"), s.come("cy"), s.come("dee")
		wantError(t, ann.MayChallenge(s.asListed(ann)), ErrOwnChallenge)

		s.challenge(ann, bob)
		wantError(t, ann.MayChallenge(s.asListed(cy)), ErrChallengerBusy)
		s.wantUnavailable(bob, s.asListed(ann), AskedFirst, 0)
		s.wantUnavailable(cy, s.asListed(ann), IsBusy, 0)
		s.wantUnavailable(cy, s.asListed(bob), HasAnother, 0)

		dee.AllowChallenges(false)
		listed := s.asListed(dee)
		s.wantUnavailable(cy, listed, WantsNone, 0)
		dee.Close()
		s.wantUnavailable(cy, listed, HasLeft, 0)
	})
}

func TestAChallengeCountsAgainstTheRooms(t *testing.T) {
	onServer(t, func(t *testing.T, s *server) {
		s.limit = 1
		ann, bob := s.come("ann"), s.come("bob")
		s.challenge(s.come("cy"), s.come("dee"))

		_, err := ann.Challenge(s.asListed(bob), classic)
		wantError(t, err, ErrFull)
		if inboxOf(bob).Stands() || s.restart().roomCount() != 0 {
			t.Error("a refused challenge came, or a restart kept one")
		}
	})
}

func TestEachRefusalDoublesTheWaitUntilOneIsAccepted(t *testing.T) {
	onServer(t, func(_ *testing.T, s *server) {
		ann, bob := s.come("ann"), s.come("bob")
		for _, minutes := range []time.Duration{1, 2, 4, 8, 16, 32, 60, 60} {
			s.challenge(ann, bob)
			bob.Decline(inboxOf(bob))
			s.wantUnavailable(ann, s.asListed(bob), TooSoon, minutes*time.Minute)
			pass(minutes * time.Minute)
		}

		host := s.challenge(ann, bob)
		s.seated(bob.Accept(inboxOf(bob))).Leave()
		host.Leave()

		s.challenge(ann, bob).Leave()
		s.wantUnavailable(ann, s.asListed(bob), TooSoon, 15*time.Second)
		pass(15 * time.Second)
		s.challenge(ann, bob)
		pass(ChallengeLasts)
		s.wantUnavailable(ann, s.asListed(bob), TooSoon, 30*time.Second)
	})
}

func TestANewIdentityIsNoWayRoundTheWaitButColleaguesAreSpared(t *testing.T) {
	onServer(t, func(t *testing.T, s *server) {
		ann, bob, colleague := s.come("ann"), s.come("bob"), s.come("cy")
		s.challenge(ann, bob)
		bob.Decline(inboxOf(bob))
		ann.Close()

		for _, again := range []*Visitor{s.come("ann"), s.come("a guest"), s.arrive("a new key", "ann")} {
			s.wantUnavailable(again, s.asListed(bob), TooSoon, time.Minute)
			wantError(t, again.MayChallenge(s.asListed(colleague)), nil)
		}

		stranger := s.come("dee")
		stranger.Address = "elsewhere"
		wantError(t, stranger.MayChallenge(s.asListed(bob)), nil)
		wantError(t, colleague.MayChallenge(s.asListed(bob)), nil)
	})
}

func TestConnectionsThatWereOpenedBeforehandRunOutToo(t *testing.T) {
	onServer(t, func(_ *testing.T, s *server) {
		bob, last := s.come("bob"), s.come("last")
		var puppets []*Visitor
		for i := range failuresOfOneAddress {
			puppets = append(puppets, s.come(fmt.Sprint(i)))
		}

		for _, puppet := range puppets {
			s.challenge(puppet, bob)
			bob.Decline(inboxOf(bob))
		}
		s.wantUnavailable(last, s.asListed(bob), TooSoon, time.Minute)
	})
}

func TestAnAddressCannotGoRoundEverybodyAndOldFailuresAreForgotten(t *testing.T) {
	onServer(t, func(t *testing.T, s *server) {
		ann, bob := s.come("ann"), s.come("bob")
		for i := range challengesPerMinute {
			s.challenge(ann, s.come(fmt.Sprint(i))).Leave()
		}
		wantError(t, ann.MayChallenge(s.asListed(bob)), ErrTooManyChallenges)

		pass(failuresRemembered)
		s.challenge(ann, bob).Leave()
		if kept := len(s.restraint.failures); kept != 2 {
			t.Errorf("%d failures are kept, want only ann's and her address's", kept)
		}
	})
}
