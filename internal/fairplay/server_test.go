package fairplay

import (
	"testing/synctest"
	"time"

	"pgregory.net/rapid"

	"tictactoe/internal/flow"
	"tictactoe/internal/match"
	"tictactoe/internal/room"
	"tictactoe/internal/store"
)

var identities = match.BySeat[room.Identity]{"ann", "bob"}

// server has one room, its two players, and a spectator who keeps it from being freed.
type server struct {
	terms match.Terms
	hub   *room.Hub
	// disk and the keeper's histories outlive a restart. They encode what they are given.
	disk   *store.Rooms
	keeper *keeper

	spectator *room.Seat
	// players has nil for one who is away.
	players match.BySeat[*player]
	// cutOff is set for a player who has not been back since the server was started.
	cutOff  match.BySeat[bool]
	started time.Time

	arbiter *arbiter
	// refused is those whose offer was declined on this turn.
	refused match.Sides
}

func newServer(t *rapid.T, terms match.Terms) *server {
	s := &server{terms: terms, disk: store.OpenRooms(""), keeper: &keeper{}}
	for seat := range s.keeper.histories {
		s.keeper.histories[seat] = store.Open(store.Config{})
	}

	s.startHub(t)
	s.arrive(t, match.Host)
	s.arrive(t, match.Guest)
	s.watch(t)
	s.arbiter = newArbiter(s.round())
	return s
}

func (s *server) start(t *rapid.T) {
	s.startHub(t)
	s.watch(t)
}

func (s *server) startHub(t *rapid.T) {
	rooms, problems := s.disk.All()
	if len(problems) > 0 {
		t.Fatal(problems)
	}

	s.keeper = &keeper{disk: s.disk, histories: s.keeper.histories}
	s.hub = room.NewHub(1, time.Now)
	s.hub.Restore(s.keeper, rooms)
	s.started = time.Now()
	s.refused = match.Neither
	s.cutOff = match.BySeat[bool]{true, true}
}

// watch seats the spectator. A room that waits only to show a player its result
// lets nobody else in, so that player comes first.
func (s *server) watch(t *rapid.T) {
	fan := &room.Visitor{Hub: s.hub, ID: "fan"}
	for _, seat := range match.Seats {
		own := (&room.Visitor{Hub: s.hub, ID: identities[seat]}).List().Rooms
		if len(own) == 0 {
			continue
		}

		var err error
		if s.spectator, err = fan.JoinListed(own[0], true); err == nil {
			return
		}
	}
	t.Fatal("the room is lost")
}

func (s *server) stop() {
	s.hub.Close()
	for seat, player := range s.players {
		if player != nil {
			s.depart(match.Seat(seat))
		}
	}
}

func (s *server) round() match.Round { return s.spectator.Look().State.Round }

func (s *server) arrive(t *rapid.T, seat match.Seat) {
	history := s.keeper.histories[seat]
	visitor := &room.Visitor{Hub: s.hub, ID: identities[seat], Name: string(identities[seat]), History: history}
	place, err := visitor.Enter("lunch", s.terms)
	if err != nil {
		t.Fatal(err)
	}

	s.players[seat] = newPlayer(flow.Parts{Visitor: visitor, Seat: place, Store: history, Time: fakeTime{}})
	s.cutOff[seat] = false
	if sides := s.players[seat].sees().Sides; sides != seat.Sides() {
		t.Fatalf("seat %d has come to play %v", seat, sides)
	}
}

func (s *server) depart(seat match.Seat) {
	s.players[seat].close()
	s.players[seat].runner.Visitor.Close()
	s.players[seat] = nil
	synctest.Wait()
}

// keeper keeps rooms as a server does, until that is killed.
type keeper struct {
	disk      *store.Rooms
	histories match.BySeat[*store.Store]
	dead      bool
}

func (k *keeper) Save(r store.Room) {
	if !k.dead {
		k.disk.Save(r)
	}
}

func (k *keeper) Delete(id store.ID) {
	if !k.dead {
		k.disk.Delete(id)
	}
}

func (k *keeper) Finished(store.Room) {}

func (k *keeper) Archive(owner room.Identity, _ string, game store.Game) {
	for seat, identity := range identities {
		if identity == owner {
			k.histories[seat].Save(game)
		}
	}
}
