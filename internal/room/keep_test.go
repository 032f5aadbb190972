package room

import (
	"fmt"
	"maps"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"tictactoe/internal/match"
	"tictactoe/internal/store"
	"tictactoe/rules"
)

// shelf keeps rooms in a map.
type shelf map[store.ID]store.Room

func (s shelf) Save(r store.Room)                  { s[r.ID] = r }
func (s shelf) Delete(id store.ID)                 { delete(s, id) }
func (shelf) Finished(store.Room)                  {}
func (shelf) Archive(Identity, string, store.Game) {}

// underWay returns a kept room "r", in which ann has made one move against bob.
func underWay(id store.ID) store.Room {
	game, _ := rules.Game{}.Play(rules.Square{Row: 1, Column: 1})
	return store.Room{
		ID: id, Name: "r", Listed: true, Round: match.New(game, match.Host).Round,
		Seats: [2]store.RoomSeat{{Identity: "ann", Name: "ann"}, {Identity: "bob", Name: "bob"}},
	}
}

func restored(t *testing.T, rooms ...store.Room) (*Hub, shelf) {
	h, kept := NewHub(9), shelf{}
	t.Cleanup(h.Close)
	for _, r := range rooms {
		kept.Save(r)
	}
	h.Restore(kept, rooms)
	return h, kept
}

func TestAnUndoNeedsConsentInNewAndRestoredRooms(t *testing.T) {
	for name, rooms := range map[string][]store.Room{"new": nil, "restored": {underWay("1")}} {
		h, _ := restored(t, rooms...)
		ann, bob := enter(t, visitor(h, "ann"), "r"), enter(t, visitor(h, "bob"), "r")
		if rooms == nil {
			wantError(t, ann.Submit(move(1, 1)), nil)
		}
		wantError(t, ann.Submit(match.Request{Kind: match.Undo}), nil)
		if bob.Look().State.Game.Len() != 1 {
			t.Fatalf("%s: the move was taken back unasked", name)
		}
		wantError(t, bob.Submit(match.Request{Kind: match.Accept}), nil)
		if ann.Look().State.Game.Len() != 0 {
			t.Errorf("%s: the move stays in spite of consent", name)
		}
	}
}

func TestAnOfferEndsWhenAPlayerGoes(t *testing.T) {
	h, _ := restored(t, underWay("1"))
	ann, bob := enter(t, visitor(h, "ann"), "r"), enter(t, visitor(h, "bob"), "r")
	wantError(t, ann.Submit(match.Request{Kind: match.Restart}), nil)
	ann.Drop()
	wantError(t, bob.Submit(match.Request{Kind: match.Accept}), match.ErrNoOffer)
}

func TestARestartGivesPlayersTheirFullTimeToReturn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h, _ := restored(t, underWay("1"))
		ann := enter(t, visitor(h, "ann"), "r")
		time.Sleep(ClaimAfter - time.Second)
		wantError(t, ann.Submit(match.Request{Kind: match.Claim}), ErrNotAway)
		time.Sleep(time.Second)
		wantError(t, ann.Submit(match.Request{Kind: match.Claim}), nil)
	})
}

func TestARestoredRoomThatNobodyEntersIsDeleted(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h, kept := restored(t, underWay("1"))
		for _, want := range []int{1, 0} {
			time.Sleep(keepGame * 2 / 3)
			h.mu.Lock()
			if len(kept) != want {
				t.Errorf("%d rooms are kept, want %d", len(kept), want)
			}
			h.mu.Unlock()
		}
	})
}

func TestTheNewerOfTwoRoomsOfOneNameIsRestored(t *testing.T) {
	h, kept := restored(t, underWay("1"), underWay("2"))
	enter(t, visitor(h, "ann"), "r")
	if len(kept) != 1 || kept["2"].Round != underWay("2").Round {
		t.Errorf("%d rooms are kept, or the newer has changed", len(kept))
	}
	if list := visitor(h, "eve").List().Rooms; len(list) != 1 {
		t.Errorf("an open room is not listed again: %+v", list)
	}
}

func TestARoomIsKeptFromItsMakingUntilItCloses(t *testing.T) {
	h, kept := restored(t)
	ann := enter(t, visitor(h, "ann"), "r")
	if len(kept) != 1 {
		t.Errorf("%d rooms are kept", len(kept))
	}
	if ann.Leave(); len(kept) != 0 {
		t.Error("a closed room would come back")
	}
}

func TestAFullServerFreesOnlyALongDesertedRoom(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := NewHub(1)
		defer h.Close()
		h.Restore(shelf{}, []store.Room{underWay("1")})
		for _, want := range []error{ErrFull, nil} {
			time.Sleep(keepWhenFull * 2 / 3)
			_, err := visitor(h, "eve").Enter("another", match.Terms{Variant: rules.Classic()})
			wantError(t, err, want)
		}
	})
}

func TestRestoredRoomsCountAgainstTheirAddress(t *testing.T) {
	first, kept := NewHub(1000), shelf{}
	first.Restore(kept, nil)
	for i := range roomsPerAddress {
		enter(t, visitor(first, "eve"), fmt.Sprint("r", i))
	}
	first.Close()
	h := NewHub(1000)
	defer h.Close()
	h.Restore(shelf{}, slices.Collect(maps.Values(kept)))
	if enter(t, visitor(h, "eve"), "more"); len(h.rooms) != roomsPerAddress {
		t.Errorf("%d rooms", len(h.rooms))
	}
}
