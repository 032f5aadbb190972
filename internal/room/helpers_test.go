package room

import (
	"errors"
	"maps"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"tictactoe/internal/gametest"
	"tictactoe/internal/match"
	"tictactoe/internal/store"
	"tictactoe/rules"
)

var (
	classic   = match.Terms{Variant: rules.Classic()}
	oneMinute = match.Terms{Clock: match.Clock{Base: time.Minute}}
	threeDays = match.Terms{Clock: match.Clock{Base: 3 * match.Day, PerMove: true}}
)

// server is a hub, and the keeper of its rooms.
type server struct {
	*Hub
	t *testing.T

	kept     map[store.ID]store.Room
	results  []store.Room
	archived map[Identity]store.Game
}

func (s *server) Save(r store.Room)     { s.kept[r.ID] = r }
func (s *server) Delete(id store.ID)    { delete(s.kept, id) }
func (s *server) Finished(r store.Room) { s.results = append(s.results, r) }

func (s *server) Archive(owner Identity, _ string, game store.Game) { s.archived[owner] = game }

// keptRooms and roomCount take the hub's lock, since its timers change what they read.
func (s *server) keptRooms() map[store.ID]store.Room {
	s.mu.Lock()
	defer s.mu.Unlock()

	return maps.Clone(s.kept)
}

func (s *server) roomCount() int {
	s.mu.Lock()
	defer s.mu.Unlock()

	return len(s.rooms)
}

// onServer runs a test in a synctest bubble, where sleeping takes no time and a
// goroutine that is left behind is a failure.
func onServer(t *testing.T, test func(t *testing.T, s *server)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) { test(t, newServer(t)) })
}

func newServer(t *testing.T, rooms ...store.Room) *server {
	s := &server{Hub: NewHub(1000, time.Now), t: t, kept: map[store.ID]store.Room{}, archived: map[Identity]store.Game{}}
	t.Cleanup(s.Close)

	for _, r := range rooms {
		s.Save(r)
	}
	s.Restore(s, rooms)
	return s
}

// restart returns another server on the same rooms, after an hour without one.
func (s *server) restart() *server {
	s.Close()
	time.Sleep(time.Hour)
	return newServer(s.t, slices.Collect(maps.Values(s.kept))...)
}

// pass lets time go by, and all that falls due happen.
func pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

func (s *server) visitor(name string) *Visitor {
	return &Visitor{Hub: s.Hub, ID: Identity(name), Name: name, Address: "here", Command: "ssh host"}
}

// client is a seat whose requests must have the expected answer.
type client struct {
	*Seat
	t *testing.T
}

// seated returns the client of a seat that must have been given.
func (s *server) seated(seat *Seat, err error) client {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
	return client{Seat: seat, t: s.t}
}

// enter goes into a room, which plays classic if it is new.
func (s *server) enter(who, room string) client {
	s.t.Helper()
	return s.seated(s.visitor(who).Enter(room, classic))
}

// game returns the players of room "r" after moves in turn. Ann begins.
func (s *server) game(terms match.Terms, moves string) (ann, bob client) {
	s.t.Helper()
	ann = s.seated(s.visitor("ann").Enter("r", terms))
	bob = s.enter("bob", "r")

	players := []client{ann, bob}
	for i, square := range gametest.Squares(s.t, moves) {
		players[i%2].move(square.String())
	}
	return ann, bob
}

func (p client) move(name string) {
	p.t.Helper()
	wantError(p.t, p.tryMove(name), nil)
}

func (p client) tryMove(name string) error {
	return p.Submit(match.Request{Kind: match.Move, Square: gametest.Square(p.t, name)})
}

func (p client) ask(kind match.Kind) {
	p.t.Helper()
	p.refused(kind, nil)
}

func (p client) refused(kind match.Kind, why error) {
	p.t.Helper()
	wantError(p.t, p.Submit(match.Request{Kind: kind}), why)
}

func wantError(t *testing.T, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func hasFired(signal <-chan struct{}) bool {
	select {
	case <-signal:
		return true
	default:
		return false
	}
}
