package room

import (
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"tictactoe/internal/match"
	"tictactoe/rules"
)

func TestTheLedgerAgreesWithTheRoomsWhateverHappens(t *testing.T) {
	onServer(t, func(t *testing.T, s *server) {
		random := rand.New(rand.NewPCG(3, 4))
		var seats []*Seat

		for step := range 10_000 {
			s.limit = 25
			switch roll := random.IntN(1000); {
			case roll < 2:
				s = s.restart()
				seats = nil
			case roll < 50:
				pass(time.Duration(random.IntN(1<<random.IntN(14))) * time.Second)
			case roll < 200 || len(seats) == 0:
				seats = append(seats, enterAtRandom(s, random)...)
			case roll < 350:
				leaver := random.IntN(len(seats))
				seats[leaver].depart(random.IntN(2) == 0)
				seats = slices.Delete(seats, leaver, leaver+1)
			default:
				_ = seats[random.IntN(len(seats))].Submit(randomRequest(random))
			}

			if fault := ledgerFault(s); fault != "" {
				t.Fatalf("after step %d the ledger is wrong about %s", step, fault)
			}
		}
	})
}

// enterAtRandom returns no seat if it is refused.
func enterAtRandom(s *server, random *rand.Rand) []*Seat {
	v := s.visitor(fmt.Sprint("p", random.IntN(6)))
	terms := []match.Terms{classic, oneMinute, threeDays}[random.IntN(3)]
	listings := v.List().Rooms

	var seat *Seat
	var err error
	switch roll := random.IntN(4); {
	case roll == 0:
		seat, err = v.MeetOnly(terms)
	case roll == 1 || len(listings) == 0:
		seat, err = v.Enter(fmt.Sprint("r", random.IntN(4)), terms)
	default:
		seat, err = v.JoinListed(listings[random.IntN(len(listings))], roll == 2)
	}

	if err != nil {
		return nil
	}
	return []*Seat{seat}
}

func randomRequest(random *rand.Rand) match.Request {
	request := match.Request{Kind: match.Move, Square: rules.Square{Row: 1 + random.IntN(3), Column: 1 + random.IntN(3)}}
	if random.IntN(3) == 0 {
		request.Kind = match.Kind(1 + random.IntN(int(match.Decline)))
	}
	return request
}

// ledgerFault goes through all rooms, and names what the hub has wrong of them.
func ledgerFault(s *server) string {
	lobby := s.visitor("nobody").List()
	s.mu.Lock()
	defer s.mu.Unlock()

	rooms := slices.SortedFunc(maps.Values(s.rooms), func(a, b *room) int { return cmp.Compare(a.serial, b.serial) })
	var open []Listing
	var seeking, spare []*room
	playing := 0
	for _, r := range rooms {
		playing += r.playing()
		if r.isOpen() {
			open = append(open, r.listing())
		}
		if r.seeksOpponent() {
			seeking = append(seeking, r)
		}
		if r.isSpare() {
			spare = append(spare, r)
		}
	}
	slices.SortStableFunc(spare, func(a, b *room) int { return a.emptySince.Compare(b.emptySince) })

	isOf := func(e *entry, r *room) bool { return e.room == r }
	switch {
	case s.ledger.running != count(rooms, func(r *room) bool { return r.state.Running() }):
		return "clocks"
	case lobby.Playing != playing:
		return "players"
	case !slices.Equal(lobby.Rooms, open):
		return "open rooms"
	case !slices.EqualFunc(s.ledger.seeking, seeking, isOf):
		return "who waits"
	case !slices.EqualFunc(s.ledger.spare, spare, isOf):
		return "spare rooms"
	case len(s.byOrigin["here"]) != len(rooms):
		return "an address's rooms"
	}
	return ""
}

func TestACrowdHearsOfSpectatorsTogetherAndOfPlayersAtOnce(t *testing.T) {
	onServer(t, func(t *testing.T, s *server) {
		ann, bob := s.game(classic, "")
		for i := range 198 {
			s.enter(fmt.Sprint("fan", i), "r")
		}
		pass(time.Minute)

		stale := ann.Look().Stale
		s.enter("brief", "r").Leave()
		s.enter("late", "r")
		pass(2 * time.Second)
		early := hasFired(stale)
		pass(10 * time.Millisecond)
		if early || !hasFired(stale) || ann.Look().Watchers != 199 {
			t.Errorf("told early: %v; told at all: %v", early, hasFired(stale))
		}

		stale = ann.Look().Stale
		bob.Drop()
		if !hasFired(stale) {
			t.Error("a player's leaving is not told at once")
		}

		stale = ann.Look().Stale
		s.enter("bob", "r")
		if !hasFired(stale) {
			t.Error("a player's return is not told at once")
		}
	})
}
