package room

import (
	"slices"
	"testing"
	"time"

	"tictactoe/internal/match"
)

func roomNames(lobby Lobby) []string {
	var names []string
	for _, listing := range lobby.Rooms {
		names = append(names, listing.Name)
	}
	return names
}

func TestOnlyOpenRoomsAreListed(t *testing.T) {
	onServer(t, func(t *testing.T, s *server) {
		ann := s.visitor("ann")
		s.enter("ann", "named")
		s.seated(ann.Create(classic, false))
		s.seated(ann.Create(classic, true)).Drop()
		open := s.seated(ann.Create(classic, true))
		ofDays := s.seated(ann.Create(threeDays, true))
		ofDays.Leave()

		want := []string{open.Look().Name, ofDays.Look().Name}
		if got := roomNames(s.visitor("bob").List()); !slices.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}

		s.enter("cy", ofDays.Look().Name).Leave()
		if got := roomNames(s.visitor("bob").List()); !slices.Equal(got, want[:1]) {
			t.Errorf("once the game of days has its players: %v", got)
		}
	})
}

func TestOwnTurnsComeFirstThenOwnRoomsThenOthers(t *testing.T) {
	onServer(t, func(t *testing.T, s *server) {
		others := s.seated(s.visitor("cy").Create(oneMinute, true)).Look().Name
		own := s.seated(s.visitor("bob").Create(classic, true)).Look().Name
		s.enter("bob", "later")
		s.game(classic, "a1")

		bob := s.visitor("bob")
		lobby := bob.List()
		if got, want := roomNames(lobby), []string{"r", own, "later", others}; !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}

		first := Listing{ID: lobby.Rooms[0].ID, Name: "r", Terms: classic, Players: [2]string{"ann", "bob"}, Own: true, OwnTurn: true, serial: 4}
		last := Listing{ID: lobby.Rooms[3].ID, Name: others, Terms: oneMinute, Players: [2]string{"cy"}, Waiting: true, serial: 1}
		if lobby.Rooms[0] != first || lobby.Rooms[3] != last {
			t.Errorf("got %+v", lobby.Rooms)
		}

		s.seated(bob.Enter("later", classic)).Leave()
		s.seated(bob.Enter("r", classic))
		s.seated(bob.Enter("new", classic))
		if got, want := roomNames(bob.List()), []string{"r", own, "new", others}; !slices.Equal(got, want) {
			t.Errorf("after coming and going: got %v, want %v", got, want)
		}
	})
}

func TestTheLobbyCountsVisitorsAndPlayers(t *testing.T) {
	onServer(t, func(t *testing.T, s *server) {
		eve := s.visitor("eve")
		want := func(online, playing int) {
			t.Helper()
			if lobby := eve.List(); lobby.Online != online || lobby.Playing != playing {
				t.Errorf("%d online and %d playing, want %d and %d", lobby.Online, lobby.Playing, online, playing)
			}
		}

		eve.Arrive()
		s.enter("cy", "waiting")
		ann, bob := s.game(classic, "a1")
		s.enter("fan", "r")
		want(1, 2)

		bob.Drop()
		want(1, 1)

		ann.ask(match.Resign)
		eve.Close()
		want(0, 0)
	})
}

func TestALobbyHearsOfOpenRoomsAtOnceAndOfTheRestAfterASecond(t *testing.T) {
	onServer(t, func(t *testing.T, s *server) {
		ann, bob := s.game(classic, "")
		bob.Drop()
		visitor := s.visitor("bob")

		for name, change := range map[string]func(){
			"an arrival":     s.visitor("cy").Arrive,
			"a private room": func() { s.enter("cy", "private") },
			"one's own turn": func() { ann.move("a1") },
		} {
			stale := visitor.List().Stale
			change()
			pass(time.Second - 1)
			early := hasFired(stale)
			pass(1)
			if early || !hasFired(stale) {
				t.Errorf("%s is not told after a second", name)
			}
		}

		stale := visitor.List().Stale
		s.seated(s.visitor("cy").Create(classic, true))
		if !hasFired(stale) {
			t.Error("an open room is not told at once")
		}
	})
}

func TestALobbyHearsOfAResultButNotOfEachMove(t *testing.T) {
	onServer(t, func(t *testing.T, s *server) {
		ann := s.seated(s.visitor("ann").Create(classic, true))
		s.enter("bob", ann.Look().Name)
		stale := s.visitor("eve").List().Stale

		ann.move("a1")
		afterMove := hasFired(stale)
		ann.ask(match.Resign)
		if afterMove || !hasFired(stale) || !s.visitor("eve").List().Rooms[0].Over {
			t.Errorf("told after the move: %v; after the result: %v", afterMove, hasFired(stale))
		}
	})
}
