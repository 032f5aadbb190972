package room

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"tictactoe/internal/match"
	"tictactoe/rules"
)

// Tests that pass time run in a synctest bubble, where sleeping takes none and
// a goroutine left behind is a failure.

func visitor(h *Hub, id string) *Visitor {
	return &Visitor{Hub: h, ID: Identity(id), Name: id, Address: "here", Command: "ssh host"}
}

func enter(t *testing.T, v *Visitor, name string) *Seat {
	t.Helper()
	seat, err := v.Enter(name, match.Terms{Variant: rules.Classic()})
	if err != nil {
		t.Fatal(err)
	}
	return seat
}

func move(row, column int) match.Request {
	return match.Request{Kind: match.Move, Square: rules.Square{Row: row, Column: column}}
}

func wantError(t *testing.T, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestSeatsGoByArrivalAndIdentity(t *testing.T) {
	h := NewHub(1)
	defer h.Close()
	ann := enter(t, visitor(h, "ann"), "Café")
	wantError(t, ann.Submit(move(1, 1)), ErrWaiting)
	bob := enter(t, visitor(h, "bob"), "CAFE\u0301")
	wantError(t, bob.Submit(move(1, 1)), match.ErrNotYourTurn)

	bob.Drop()
	impostor := visitor(h, "eve")
	impostor.Name = "bob"
	wantError(t, enter(t, impostor, "café").Submit(move(1, 1)), match.ErrWatching)

	again := enter(t, visitor(h, "ann"), "café")
	wantError(t, ann.Submit(move(1, 1)), match.ErrWatching)
	ann.Drop()
	wantError(t, again.Submit(move(1, 1)), nil)
	if look := again.Look(); !ann.Look().Replaced || look.Players != [2]Player{{"ann", false}, {"bob", true}} || look.Watchers != 1 {
		t.Errorf("got %+v", look)
	}
	_, err := impostor.Enter("another", match.Terms{Variant: rules.Classic()})
	wantError(t, err, ErrFull)
}

func TestDesertedRoomsAreFreed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := NewHub(9)
		ann := visitor(h, "ann")
		enter(t, ann, "left").Leave()
		enter(t, ann, "waiting").Drop()
		first, second := enter(t, ann, "playing"), enter(t, visitor(h, "bob"), "playing")
		wantError(t, first.Submit(move(1, 1)), nil)
		first.Drop()
		second.Leave()
		for i, wait := range []time.Duration{0, keepWaiting, keepGame - keepWaiting} {
			time.Sleep(wait)
			synctest.Wait()
			if own := ann.List().Rooms; len(own) != 2-i {
				t.Errorf("step %d: %+v", i, own)
			}
		}
	})
}

func TestOnlyOpenRoomsAreListed(t *testing.T) {
	h := NewHub(9)
	defer h.Close()
	ann, bob := visitor(h, "ann"), visitor(h, "bob")
	changed := bob.List().Stale
	enter(t, ann, "named")
	private, _ := ann.Create(match.Terms{Variant: rules.Classic()}, false)
	open, _ := ann.Create(match.Terms{Variant: rules.Classic()}, true)
	<-changed
	if list := bob.List().Rooms; len(list) != 1 || list[0].Name != open.Look().Name {
		t.Errorf("got %+v", list)
	}
	if seat, err := bob.Join(open.Look().Name, true); err != nil || !seat.Look().Waiting {
		t.Errorf("watching took the seat, or failed: %v", err)
	}
	if _, err := ann.Join(open.Look().Name, true); err != nil || open.Look().Replaced {
		t.Errorf("watching took the watcher's own seat, or failed: %v", err)
	}
	_, err := bob.Join(strings.ToLower(strings.ReplaceAll(private.Look().Name, "-", " ")), false)
	wantError(t, err, nil)
}

func TestWrongCodesAreLimited(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := NewHub(9)
		defer h.Close()
		private, _ := visitor(h, "ann").Create(match.Terms{Variant: rules.Classic()}, false)
		eve, wrong := visitor(h, "eve"), "BBB"+private.Look().Name[3:]
		if wrong == private.Look().Name {
			wrong = "CCC-0000"
		}
		for range guessesPerMinute {
			_, err := eve.Enter(wrong, match.Terms{Variant: rules.Classic()})
			wantError(t, err, ErrNoSuchRoom)
		}
		_, err := eve.Join(private.Look().Name, false)
		wantError(t, err, ErrTooManyGuesses)
		enter(t, visitor(h, "ann"), private.Look().Name) // a player is not locked out by a neighbour
		time.Sleep(time.Minute)
		_, err = eve.Join(private.Look().Name, false)
		wantError(t, err, nil)
	})
}

func TestOneAddressCannotUseUpTheRooms(t *testing.T) {
	h := NewHub(1000)
	defer h.Close()
	eve := visitor(h, "eve")
	var last *Seat
	for i := range roomsPerAddress {
		last = enter(t, eve, fmt.Sprint("r", i))
	}
	_, err := eve.Enter("more", match.Terms{Variant: rules.Classic()})
	wantError(t, err, ErrTooManyRooms)
	last.Drop()
	if enter(t, eve, "more"); len(h.rooms) != roomsPerAddress {
		t.Errorf("%d rooms", len(h.rooms))
	}
}

func TestNamesHoldNothingThatAShellReads(t *testing.T) {
	for _, name := range []string{"", "a b", "a;b", "$(x)", "-o", "../x", "a\x1b", strings.Repeat("a", 33)} {
		_, err := canonical(name)
		wantError(t, err, ErrBadName)
	}
}

func TestRandomTrafficLeavesEverySeatOnOneState(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const people, rooms = 12, 3
		h := NewHub(rooms)
		defer h.Close()
		var acting, following sync.WaitGroup
		seats, seen, stop := make([]*Seat, people), make([]Snapshot, people), make(chan struct{})
		// follow reads a room only when told that it has changed, as a client does.
		follow := func(seat *Seat, until <-chan struct{}, report func(Snapshot)) {
			for {
				look := seat.Look()
				report(look)
				select {
				case <-look.Stale:
				case <-until:
					return
				}
			}
		}
		for i := range people {
			acting.Go(func() {
				random := rand.New(rand.NewPCG(7, uint64(i)))
				v := visitor(h, fmt.Sprint("p", i%9)) // some share an identity
				for range 2000 {
					if seats[i] == nil || random.IntN(30) == 0 {
						if seats[i] != nil {
							seats[i].depart(random.IntN(2) == 0)
						}
						seats[i], _ = v.Enter(fmt.Sprint("r", i%rooms), match.Terms{})
					}
					request := move(1+random.IntN(3), 1+random.IntN(3))
					if random.IntN(3) == 0 {
						request.Kind = match.Kind(1 + random.IntN(int(match.Decline)))
					}
					_ = seats[i].Submit(request) // most are refused
					time.Sleep(time.Duration(random.IntN(3)) * time.Second)
				}
				following.Go(func() { follow(seats[i], stop, func(s Snapshot) { seen[i] = s }) })
			})
		}
		acting.Wait()
		synctest.Wait()
		close(stop)
		following.Wait()
		games := 0
		for i, seat := range seats {
			if games += seen[i].State.Number; seen[i].State != seat.room.state {
				t.Errorf("person %d ended on %+v, the room on %+v", i, seen[i].State, seat.room.state)
			}
		}
		if games == 0 {
			t.Error("no game was finished")
		}
	})
}
