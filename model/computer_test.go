package model

import (
	"testing"
	"testing/synctest"

	tea "charm.land/bubbletea/v2"

	"tictactoe/internal/engine"
	"tictactoe/rules"
)

func typeKeys(m *Model, keys string) (last tea.Cmd) {
	for _, r := range keys {
		_, last = m.Update(tea.KeyPressMsg{Code: r, Text: string(r)})
	}
	return last
}

// A result may already be on its way when the player acts. Undo and the same
// move again even give the same position, and still the old search must not land.
func TestACancelledSearchNeverLands(t *testing.T) {
	for _, keys := range []string{"u", "r", "n", "u ", "nr"} {
		synctest.Test(t, func(t *testing.T) {
			m := New(Config{Variant: new(rules.Classic()), Opponent: engine.Opponent{Level: engine.Hard}})
			defer m.Close()
			m.Update(tea.WindowSizeMsg{Width: 80, Height: 24})
			game, _ := m.screen.(*play)
			result := typeKeys(m, " ")()
			typeKeys(m, keys)
			before := game.state
			if m.Update(result); game.state != before {
				t.Errorf("after %q the old move landed: %v", keys, game.state.Game.Moves())
			}
		})
	}
}
