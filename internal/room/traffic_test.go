package room

import (
	"fmt"
	"math/rand/v2"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

func TestRandomTrafficLeavesEverySeatOnOneState(t *testing.T) {
	const people, identities, rooms = 12, 9, 3

	onServer(t, func(t *testing.T, s *server) {
		seats := make([]*Seat, people)
		seen := make([]Snapshot, people)
		stop := make(chan struct{})

		var acting, following sync.WaitGroup
		for i := range people {
			acting.Go(func() {
				visitor := s.visitor(fmt.Sprint("p", i%identities))
				seats[i] = actAtRandom(visitor, fmt.Sprint("r", i%rooms), rand.New(rand.NewPCG(7, uint64(i))))
				following.Go(func() { seen[i] = follow(seats[i], stop) })
			})
		}
		acting.Wait()
		synctest.Wait()
		close(stop)
		following.Wait()

		games := 0
		for i, seat := range seats {
			games += seen[i].State.Number
			if seen[i].State != seat.room.state {
				t.Errorf("client %d ended on %+v, the room on %+v", i, seen[i].State, seat.room.state)
			}
		}
		if games == 0 {
			t.Error("no game was finished")
		}
	})
}

// actAtRandom makes requests, of which most are refused, and now and then goes
// and comes back. It returns the last seat.
func actAtRandom(v *Visitor, room string, random *rand.Rand) *Seat {
	seat, _ := v.Enter(room, classic)
	for range 2000 {
		if random.IntN(30) == 0 {
			seat.depart(random.IntN(2) == 0)
			seat, _ = v.Enter(room, classic)
		}

		_ = seat.Submit(randomRequest(random))
		time.Sleep(time.Duration(random.IntN(3)) * time.Second)
	}
	return seat
}

// follow reads a room only when told that it has changed, as a client does.
func follow(seat *Seat, until <-chan struct{}) Snapshot {
	for {
		look := seat.Look()
		select {
		case <-look.Stale:
		case <-until:
			return look
		}
	}
}
