package model

import (
	"strconv"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"tictactoe/internal/command"
	"tictactoe/internal/flow"
	"tictactoe/internal/match"
	"tictactoe/internal/screenio"
	"tictactoe/internal/store"
	"tictactoe/rules"
)

// BenchmarkCursorStep is Update plus View on 20x20 at 80x24, in a crowded game.
func BenchmarkCursorStep(b *testing.B) {
	variant, _ := rules.FiveInARow(20, 20)
	m := New(Config{Variant: &variant})
	m.Update(tea.WindowSizeMsg{Width: 80, Height: 24})
	for i := range 120 {
		n := i * 37 % 400
		m.step(flow.Asked{Command: command.Place, Square: rules.Square{Row: n/20 + 1, Column: n%20 + 1}})
	}
	if m.game.Game.Len() != 120 {
		b.Fatal("the game ended early")
	}
	keys := []rune{tea.KeyLeft, tea.KeyDown, tea.KeyRight, tea.KeyUp}
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		m.Update(tea.KeyPressMsg{Code: keys[i%len(keys)]})
		m.View()
	}
}

// fullStore returns a folder of 10,000 games of 40 moves.
func fullStore(b *testing.B) string {
	dir, game := b.TempDir(), rules.New(rules.Standard())
	for i := range 40 {
		n := i * 37 % 225
		game, _ = game.Play(rules.Square{Row: n/15 + 1, Column: n%15 + 1})
	}
	saves := store.Open(store.Config{Dir: dir})
	for i := range 10_000 {
		id := store.ID(strconv.Itoa(i))
		saves.Save(store.Game{ID: id, Round: match.New(game, match.Host).Round})
		saves.Release(id)
	}
	if err := saves.Close(); err != nil {
		b.Fatal(err)
	}
	return dir
}

func BenchmarkSavedGames(b *testing.B) {
	full := fullStore(b)
	launch := func(dir string) *Model {
		m := New(Config{Parts: flow.Parts{Store: store.Open(store.Config{Dir: dir})}})
		m.Update(tea.WindowSizeMsg{Width: 80, Height: 24})
		return m
	}
	for name, dir := range map[string]string{"first-frame/0": b.TempDir(), "first-frame/10000": full} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				launch(dir).Close()
			}
		})
	}
	b.Run("history/10000", func(b *testing.B) {
		for b.Loop() {
			m := launch(full)
			m.Update(tea.KeyPressMsg{Code: 's', Text: "s"})
			if m.Update(answer{event: m.runner.Start(screenio.LoadGames{})(), visit: m.visit}); !strings.Contains(m.View().Content, "10000 games") {
				b.Fatal("the games are not shown")
			}
		}
	})
}
