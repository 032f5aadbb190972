package model

import (
	"os"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"

	"tictactoe/internal/coach"
	"tictactoe/internal/flow"
	"tictactoe/internal/room"
	"tictactoe/internal/store"
	"tictactoe/rules"
)

// discard feeds keys to a model and throws every command away.
func discard(m *Model, keys string) {
	m.Update(tea.WindowSizeMsg{Width: 80, Height: 24})
	for _, k := range keys {
		m.Update(keyOf(k))
		m.View()
	}
	time.Sleep(time.Minute) // for any goroutine that Update might have started
}

func TestWithoutItsCommandsAGameTouchesNoFile(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		saves := store.Open(store.Config{Dir: dir})
		m := New(Config{Parts: flow.Parts{Store: saves}})
		discard(m, "\x14\ra1\ra2\rb1\rb2\ruyc1\rc2\rd1\rd2\re1\r")
		games, _ := saves.Games(t.Context())
		if files, _ := os.ReadDir(dir); m.game.Winner() != rules.O || len(files)+len(games) > 0 {
			t.Errorf("after %v there are the files %v and %d games", m.game.Game.Moves(), files, len(games))
		}
		m.Close() // does what the commands would have
		if games, _ = saves.Games(t.Context()); saves.Close() != nil || len(games) != 1 || games[0].Game != m.game.Game {
			t.Errorf("closing saved %d games", len(games))
		}
	})
}

func TestWithoutItsCommandsAGameTouchesNoEngine(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		// A pool that was never made blocks whoever uses it, which fails the bubble.
		m := New(Config{Variant: new(rules.Standard()), Parts: flow.Parts{Engines: new(coach.Pool), Opponent: coach.Opponent{Level: coach.Hard}}})
		defer m.Close()
		if discard(m, "\t\r"); !m.game.Thinking() {
			t.Errorf("got %v", m.game.Game.Moves())
		}
	})
}

func TestWithoutItsCommandsAGameTouchesNoRoom(t *testing.T) {
	for _, keys := range []string{"\r", "xy", ctrlN + "y", "\x03"} {
		synctest.Test(t, func(t *testing.T) {
			hub := room.NewHub(1)
			defer hub.Close()
			ann, bob := seated(t, hub, "ann"), seated(t, hub, "bob")
			m, before := New(ann), bob.Parts.Seat.Look()
			defer m.Close()
			if discard(m, keys); bob.Parts.Seat.Look().Version != before.Version {
				t.Errorf("%q changed the room", keys)
			}
		})
	}
}

// An answer may already be on its way when the player acts. Undo and the same
// move again even give the same position, and still the old search must not land.
func TestACancelledSearchNeverLands(t *testing.T) {
	for _, keys := range []string{"u ", ctrlR + " ", ctrlN, ctrlN + "\r "} {
		synctest.Test(t, func(t *testing.T) {
			r := launch(Config{Variant: new(rules.Classic()), Parts: flow.Parts{Opponent: coach.Opponent{Level: coach.Hard}}})
			defer r.Close()
			r.typeKeys(" ")
			time.Sleep(time.Second)
			late := <-r.results
			r.typeKeys(keys)
			if r.send(late); r.game.Line.Len() > 1 {
				t.Errorf("after %q the old move landed: %v", keys, r.game.Game.Moves())
			}
		})
	}
}

func TestTheSweepStopsByItselfAndCanBeTurnedOff(t *testing.T) {
	for _, off := range []bool{false, true} {
		synctest.Test(t, func(t *testing.T) {
			r := launch(Config{Variant: new(rules.Classic()), NoSweep: off})
			defer r.Close()
			r.typeKeys("h k jl k jl ")
			frames := map[string]bool{r.View().Content: true}
			for range 40 {
				time.Sleep(50 * time.Millisecond)
				r.send(nil)
				frames[r.View().Content] = true
			}
			time.Sleep(time.Hour)
			if r.game.Winner() != rules.X || (len(frames) == 1) != off || len(r.results) > 0 {
				t.Errorf("off %v: %d different frames after %v, and %d ticks at rest", off, len(frames), r.game.Game.Moves(), len(r.results))
			}
		})
	}
}
