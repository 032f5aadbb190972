package screenio

import (
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"tictactoe/internal/gametest"
	"tictactoe/internal/match"
	"tictactoe/internal/room"
	"tictactoe/internal/store"
	"tictactoe/internal/work"
)

func newRunner(t *testing.T, services work.Services) *work.Runner {
	r := work.NewRunner(t.Context(), services, 0)
	t.Cleanup(r.Close)
	return r
}

// answerTo does an effect, whose answer must be of one type.
func answerTo[E work.Event](t *testing.T, r *work.Runner, effect work.Effect) E {
	t.Helper()
	answer := r.Start(effect)()
	wanted, ok := answer.(E)
	if !ok {
		t.Fatalf("%T was answered with %#v", effect, answer)
	}
	return wanted
}

func TestStopCancelsAScreensWaitingAndLoading(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRunner(t, work.Services{})
		began := time.Now()
		woke := answerTo[Woke](t, r, Wake{After: time.Second, ID: 7})
		if woke.ID != 7 || time.Since(began) != time.Second {
			t.Errorf("%+v after %v", woke, time.Since(began))
		}

		waiting := r.Start(Wake{After: time.Second})
		loading := r.Start(LoadGames{})
		r.Start(Stop{})()
		if waiting() != nil || loading() != nil {
			t.Error("an answer came after Stop")
		}
	})
}

func TestAGameIsDeletedUnlessItIsOpenElsewhere(t *testing.T) {
	config := store.Config{Dir: t.TempDir()}
	other := store.Open(config)
	other.Save(store.Game{ID: "game", Round: match.New(gametest.Game(t, "3", "b2"), match.Host).Round})
	if err := other.Flush(t.Context()); err != nil {
		t.Fatal(err)
	}

	r := newRunner(t, work.Services{Store: store.Open(config)})
	if kept := answerTo[Refused](t, r, Delete{ID: "game"}); !errors.Is(kept.Cause, store.ErrOpenElsewhere) {
		t.Errorf("kept, since %v", kept.Cause)
	}

	if err := other.Close(); err != nil {
		t.Fatal(err)
	}
	if left := answerTo[GamesLoaded](t, r, Delete{ID: "game"}); len(left.Games) != 0 {
		t.Errorf("left %+v", left.Games)
	}
	if err := r.Store.Close(); err != nil {
		t.Error(err)
	}
}

func TestALobbyIsNotReadAgainAtOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		hub := room.NewHub(1, time.Now)
		defer hub.Close()
		r := newRunner(t, work.Services{Visitor: &room.Visitor{Hub: hub, ID: "ann"}})
		before := answerTo[RoomsListed](t, r, ListRooms{})

		if _, err := (&room.Visitor{Hub: hub, ID: "bob"}).Create(match.Terms{}, true); err != nil {
			t.Fatal(err)
		}
		began := time.Now()
		after := answerTo[RoomsListed](t, r, WatchRooms{Stale: before.Stale})
		if len(after.Rooms) != 1 || time.Since(began) != 200*time.Millisecond {
			t.Errorf("%+v after %v", after.Rooms, time.Since(began))
		}
	})
}

func TestAPasteIsReadOrRefused(t *testing.T) {
	r := newRunner(t, work.Services{})
	if read := answerTo[GameRead](t, r, ReadGame{Text: "h8 i9"}); read.Game.Len() != 2 {
		t.Errorf("read %v", read.Game.Moves())
	}
	if unread := answerTo[GameUnread](t, r, ReadGame{Text: "h8 h8"}); unread.Cause == nil {
		t.Error("no cause")
	}
}
