package room

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"tictactoe/internal/match"
)

func (s *server) wantPeople(want ...string) {
	s.t.Helper()
	statuses := [statusCount]string{Free: "free", Waiting: "waiting", Playing: "playing", Undisturbed: "off"}

	var got []string
	people := s.visitor("reader").List().People
	for i := range people.Len() {
		got = append(got, people.At(i).Name+" "+statuses[people.At(i).Status])
	}
	if !slices.Equal(got, want) {
		s.t.Errorf("got %q, want %q", got, want)
	}
}

func TestPeopleAreListedOnceByStatusAndName(t *testing.T) {
	onServer(t, func(_ *testing.T, s *server) {
		s.come("Cy")
		s.come("bob")
		s.come("ann")
		again := s.come("ann")
		s.wantPeople("ann free", "bob free", "Cy free")

		ann := s.enter("ann", "r")
		again.Close()
		s.wantPeople("bob free", "Cy free", "ann waiting")

		bob := s.enter("bob", "r")
		s.enter("Cy", "r")
		s.come("abe").AllowChallenges(false)
		s.wantPeople("Cy free", "ann playing", "bob playing", "abe off")

		bob.Drop()
		s.wantPeople("bob free", "Cy free", "ann playing", "abe off")

		ann.move("b2")
		ann.ask(match.Resign)
		s.arrive("a key", "cy")
		s.wantPeople("ann free", "bob free", "Cy#7793 free", "cy free", "abe off")
	})
}

func TestAPrivateRoomIsNotToldOfByItsPlayers(t *testing.T) {
	onServer(t, func(t *testing.T, s *server) {
		ann, cy := s.come("ann"), s.come("cy")
		s.game(classic, "b2")
		s.seated(cy.Create(classic, false))

		for _, v := range []*Visitor{ann, cy} {
			if listed := s.asListed(v); listed.Room != (Listing{}) || listed.Status == Free {
				t.Errorf("%s is listed as %+v", v.Name, listed)
			}
		}
	})
}

func TestSomebodyIsFoundAgainInALaterList(t *testing.T) {
	onServer(t, func(t *testing.T, s *server) {
		bob := s.come("bob")
		before := s.asListed(bob)

		s.come("ann")
		s.come("cy")
		s.enter("bob", "r")
		if index, found := bob.List().People.Find(before); !found || index != 2 {
			t.Errorf("found: %v, at %d", found, index)
		}

		bob.Close()
		if _, found := bob.List().People.Find(before); found {
			t.Error("bob is found after leaving")
		}
	})
}

// BenchmarkPeople has 3,000 people, and 500 lobbies that each read a page of them after a change.
func BenchmarkPeople(b *testing.B) {
	const people, lobbies, page = 3000, 500, 20

	hub := NewHub(people, time.Now)
	b.Cleanup(hub.Close)
	visitors := make([]*Visitor, people)
	for i := range visitors {
		name := fmt.Sprint("player", i)
		visitors[i] = &Visitor{Hub: hub, ID: KeyIdentity([]byte(name)), Name: name, Address: name}
		visitors[i].Arrive()
	}

	comeAndGo := func() {
		visitors[0].Close()
		visitors[0].Arrive()
	}
	selected := visitors[0].List().People.At(people / 2)

	b.Run("come and go", func(b *testing.B) {
		for b.Loop() {
			comeAndGo()
		}
	})
	b.Run("500 lobbies", func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			comeAndGo()
			for _, reader := range visitors[:lobbies] {
				listed := reader.List().People
				first, _ := listed.Find(selected)
				for row := range page {
					listed.At(first + row)
				}
			}
		}
	})
}
