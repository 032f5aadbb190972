package model

import (
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"tictactoe/internal/coach"
	"tictactoe/internal/flow"
	"tictactoe/internal/match"
	"tictactoe/internal/store"
	"tictactoe/internal/store/storetest"
	"tictactoe/rules"
)

// typeWithoutCommands feeds keys to a model and throws every command away.
func typeWithoutCommands(m *Model, keys string) {
	m.Update(usualWindow)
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

		const undoAndRedo = "uy"
		typeWithoutCommands(m, ctrlT+enter+"a1\ra2\rb1\rb2\r"+undoAndRedo+"c1\rc2\rd1\rd2\re1\r")
		if m.game.Winner() != rules.O {
			t.Errorf("O has not won after %v", m.game.Game.Moves())
		}
		games, _ := storetest.Games(t.Context(), saves)
		files, _ := os.ReadDir(dir)
		if len(files) > 0 || len(games) > 0 {
			t.Errorf("there are the files %v and %d games", files, len(games))
		}

		m.Close() // does what the commands would have
		games, _ = storetest.Games(t.Context(), saves)
		if len(games) != 1 || games[0].Game != m.game.Game {
			t.Errorf("closing saved %+v", games)
		}
		if err := saves.Close(); err != nil {
			t.Error(err)
		}
	})
}

func TestWithoutItsCommandsAGameTouchesNoEngine(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		config := Config{Variant: new(rules.Standard())}
		config.Parts.Opponent.Level = coach.Hard
		// A pool that was never made blocks whoever uses it, which fails the bubble.
		config.Parts.Engines = new(coach.Pool)
		m := New(config)
		defer m.Close()

		typeWithoutCommands(m, tab+enter)
		if !m.game.Thinking() {
			t.Errorf("got %v", m.game.Game.Moves())
		}
	})
}

func TestWithoutItsCommandsAGameTouchesNoRoom(t *testing.T) {
	cases := map[string]string{"move": enter, "resign": resignKeys, "leave": leaveKeys, "quit": ctrlC}
	for name, keys := range cases {
		inBubble(t, name, func(t *testing.T) {
			hub := newHub(t)
			ann := seated(t, hub, "ann", match.Terms{})
			bobsSeat := seated(t, hub, "bob", match.Terms{}).Parts.Seat
			m := New(ann)
			defer m.Close()

			before := bobsSeat.Look()
			typeWithoutCommands(m, keys)
			if bobsSeat.Look().Version != before.Version {
				t.Error("the room has changed")
			}
		})
	}
}

// An answer may already be on its way when the player acts. Undo and the same
// move again even give the same position, and still the old search must not land.
func TestACancelledSearchNeverLands(t *testing.T) {
	cases := map[string]string{
		"undo":     "u" + enter,
		"restart":  ctrlR + enter,
		"leave":    ctrlN,
		"new game": ctrlN + enter + enter,
	}
	for name, keys := range cases {
		inBubble(t, name, func(t *testing.T) {
			config := classicGame()
			config.Parts.Opponent.Level = coach.Hard
			r := launch(t, config)
			r.typeKeys(enter)

			time.Sleep(time.Second)
			late := r.takeResults()
			if len(late) != 1 {
				t.Fatalf("want the computer's move alone, got %v", late)
			}

			r.typeKeys(keys)
			r.send(late...)
			if r.game.Line.Len() > 1 {
				t.Errorf("the old move landed: %v", r.game.Game.Moves())
			}
		})
	}
}

func TestLeavingAGameClosesIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		config := classicGame()
		config.Parts.Wishes.Clock = &match.Clock{Base: time.Minute}
		r := launch(t, config)
		r.play("b2 a1")

		// Its clock stands meanwhile, and it is at once there to be resumed.
		r.typeKeys(ctrlN)
		time.Sleep(time.Hour)
		r.expect("Unfinished: Classic 3x3, friend, 2 moves.")
		r.typeKeys("r")
		r.expect("X to move")
	})
}

func TestEachGameHasASeedOfItsOwn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		config := classicGame()
		config.Parts.Opponent = coach.Opponent{Level: coach.Easy, Seed: 7}
		r := launch(t, config)
		first := r.game.Computer.Seed

		r.typeKeys(ctrlN + enter)
		if second := r.game.Computer.Seed; first != 7 || second != 8 {
			t.Errorf("got the seeds %d and %d, want 7 and 8", first, second)
		}
	})
}

func TestAFailureToSaveIsWarnedOfOnceAndItsEndIsTold(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		notAFolder := filepath.Join(t.TempDir(), "file")
		if err := os.WriteFile(notAFolder, nil, 0o600); err != nil {
			t.Fatal(err)
		}
		config := classicGame()
		config.Parts.Store = store.Open(store.Config{Dir: notAFolder})
		defer func() { _ = config.Parts.Store.Close() }()

		r := launch(t, config)
		r.play("a1")
		r.expect("Not saved: ")

		r.play("b2")
		r.expect("O played", "not saved")
		r.expectNo("Not saved: ")

		if err := os.Remove(notAFolder); err != nil {
			t.Fatal(err)
		}
		r.wait(10 * time.Second)
		r.expect("Saving works again.")
		r.expectNo("not saved")
	})
}
