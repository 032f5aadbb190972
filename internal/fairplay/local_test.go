package fairplay

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"pgregory.net/rapid"

	"tictactoe/internal/command"
	"tictactoe/internal/flow"
	"tictactoe/internal/match"
	"tictactoe/internal/store"
	"tictactoe/internal/store/storetest"
)

func TestAtOneKeyboard(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rapid.SyncTest(t, func(t *rapid.T) {
			k := newKeyboard(drawTerms(t))
			defer func() { k.close() }()

			t.Repeat(map[string]func(*rapid.T){
				"turn":         k.takeTurn,
				"another turn": k.takeTurn,
				"request":      k.request,
				"wait":         k.wait,
				"quit":         k.quit,
				"kill":         k.kill,
				"":             k.check,
			})
			k.end(t)
		})
	})
}

// keyboard is two friends at one program.
type keyboard struct {
	*player
	saves   *store.Store
	arbiter *arbiter
}

func newKeyboard(terms match.Terms) *keyboard {
	round := terms.Begin(match.Host)
	k := &keyboard{arbiter: newArbiter(round)}
	k.run(flow.NewGame(round, store.Opponent{}))
	return k
}

// run starts the program, with a store that has no other game.
func (k *keyboard) run(start flow.Started) {
	k.saves = store.Open(store.Config{})
	k.player = newPlayer(flow.Parts{Store: k.saves, Time: fakeTime{}})
	if start.Game.ID != "" {
		k.saves.Save(start.Game)
	}
	_ = k.do(start) // a start is never refused
}

// fakeTime is the bubble's own. It spares the ten readings a second that look for stops.
type fakeTime struct{}

func (fakeTime) Now() time.Time { return time.Now() }

func (k *keyboard) takeTurn(t *rapid.T) {
	if k.sees().Over() {
		t.Skip("the game is over")
	}

	if err := k.do(drawTurn(t, k.sees())); err != nil {
		t.Fatalf("the player to move is refused: %v", err)
	}
	k.arbiter.tookTurn(k.sees().Round)
}

func (k *keyboard) request(t *rapid.T) {
	asked := drawRequest(t)
	if k.do(asked) == nil && asked.Command == command.TakeO {
		k.arbiter.tookTurn(k.sees().Round)
	} else {
		k.arbiter.asked(k.sees().Round)
	}
}

func (k *keyboard) wait(t *rapid.T) {
	wait := min(drawWait(t), 3*time.Minute) // the clock is saved every few seconds, which takes real time
	time.Sleep(wait)
	synctest.Wait()
	k.arbiter.passed(t, wait, k.sees().Round)
}

// saved returns the open game as the store has it.
func (k *keyboard) saved(t *rapid.T) store.Game {
	open := k.sees()
	if open.Game.Len() == 0 {
		t.Skip("a game without moves is not saved")
	}

	games, problems := storetest.Games(context.Background(), k.saves)
	for _, game := range games {
		if game.Number == open.Number && len(problems) == 0 {
			return game
		}
	}
	t.Fatalf("game %d is not among %+v: %v", open.Number, games, problems)
	return store.Game{}
}

func (k *keyboard) quit(t *rapid.T) {
	k.saved(t)
	want := k.sees().Paused(time.Now())
	k.close()

	game := k.saved(t)
	wantSameGame(t, "the saved game", game.Round, want)
	time.Sleep(drawWait(t))
	k.run(flow.Started{Game: game})
}

func (k *keyboard) kill(t *rapid.T) {
	game := k.saved(t)
	wantSameGame(t, "the saved game", game.Round, k.sees().WithTimes(game.Times()))
	k.close()

	time.Sleep(drawWait(t))
	k.run(flow.Started{Game: game})
	k.arbiter.killed(t, game.Round)
}

func (k *keyboard) check(t *rapid.T) {
	k.arbiter.check(t, k.sees().Round, time.Now())
}

func (k *keyboard) end(t *rapid.T) {
	err := k.do(flow.Asked{Command: command.Draw})
	if !k.sees().Over() {
		t.Fatalf("the game cannot be ended: %v", err)
	}
}
