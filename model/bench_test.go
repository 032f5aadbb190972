package model

import (
	"testing"

	tea "charm.land/bubbletea/v2"

	"tictactoe/rules"
)

// BenchmarkCursorStep is Update plus View on 20x20 at 80x24, in a crowded game.
func BenchmarkCursorStep(b *testing.B) {
	variant, _ := rules.FiveInARow(20, 20)
	m := New(Config{Variant: &variant})
	m.Update(tea.WindowSizeMsg{Width: 80, Height: 24})
	screen, _ := m.screen.(*play)
	for i := range 120 {
		n := i * 37 % 400
		screen.place(rules.Square{Row: n/20 + 1, Column: n%20 + 1})
	}
	if screen.state.Game.Len() != 120 {
		b.Fatal("the game ended early")
	}
	keys := []rune{tea.KeyLeft, tea.KeyDown, tea.KeyRight, tea.KeyUp}
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		m.Update(tea.KeyPressMsg{Code: keys[i%len(keys)]})
		m.View()
	}
}
