package model

import (
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"

	"tictactoe/internal/engine"
	"tictactoe/internal/wiring"
	"tictactoe/rules"
)

func typeKeys(m *Model, keys string) {
	for _, r := range keys {
		m.Update(tea.KeyPressMsg{Code: r, Text: string(r)})
	}
}

// A result may already be on its way when the player acts. Undo and the same
// move again even give the same position, and still the old search must not land.
func TestACancelledSearchNeverLands(t *testing.T) {
	for _, keys := range []string{"u ", "r ", "n", "nr"} {
		synctest.Test(t, func(t *testing.T) {
			m := New(Config{Variant: new(rules.Classic()), Parts: wiring.Parts{Opponent: engine.Opponent{Level: engine.Hard}}})
			defer m.Close()
			m.Update(tea.WindowSizeMsg{Width: 80, Height: 24})
			game, _ := m.screen.(*play)
			typeKeys(m, " ")
			result := game.think()()
			typeKeys(m, keys)
			if m.Update(result); game.state.Line.Len() > 1 || m.game != nil && m.game.state.Line.Len() > 1 {
				t.Errorf("after %q the old move landed: %v", keys, game.state.Game.Moves())
			}
		})
	}
}

func TestTheSweepStopsByItselfAndCanBeTurnedOff(t *testing.T) {
	for _, off := range []bool{false, true} {
		synctest.Test(t, func(t *testing.T) {
			r := runner{New(Config{Variant: new(rules.Classic()), NoSweep: off}), make(chan tea.Msg, 100)}
			defer r.Close()
			r.send(tea.WindowSizeMsg{Width: 80, Height: 24})
			typeKeys(r.Model, "h k jl k jl") // one move short of X's middle row
			r.send(tea.KeyPressMsg{Code: tea.KeyEnter})
			frames := map[string]bool{r.View().Content: true}
			for range 20 {
				time.Sleep(sweepTime / 10)
				r.send(nil)
				frames[r.View().Content] = true
			}
			if r.game.state.Winner() != rules.X || (len(frames) == 1) != off || r.game.sweeping.cancel != nil {
				t.Errorf("off %v: %d different frames after %v", off, len(frames), r.game.state.Game.Moves())
			}
		})
	}
}
