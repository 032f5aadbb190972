package picture

import (
	"fmt"
	"slices"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"tictactoe/internal/terminal"
	"tictactoe/model"
	"tictactoe/view"
)

// middleGame returns a game of 15x15 at 120x40 after 40 moves, and then with its cursor a step further.
// The step is from one mark to another, which costs more than one between empty squares.
func middleGame(tb testing.TB, theme view.Theme, cell cellSize) (before, after scene) {
	m := newGame(tb, model.Config{Theme: theme})
	m.Update(tea.ColorProfileMsg{Profile: colorprofile.TrueColor})
	m.Update(tea.WindowSizeMsg{Width: 120, Height: 40})
	m.Update(terminal.HasPictures(true))

	// No two rows are neighbours, so nobody wins.
	for move := range 40 {
		for _, r := range fmt.Sprintf("%c%d", 'd'+move%8, 4+move/8*2) {
			m.Update(tea.KeyPressMsg{Code: r, Text: string(r)})
		}
		m.Update(tea.KeyPressMsg{Code: tea.KeyEnter})
	}

	sceneAfter := func(key rune) scene {
		m.Update(tea.KeyPressMsg{Code: key})
		_, placements := m.Pictures()
		drawnFor := medium{cell: cell, window: windowSize{120, 40}, colors: colorprofile.TrueColor, traits: usualTraits}
		return scene{medium: drawnFor, placements: placements, lines: slices.Clone(m.Lines())}
	}
	return sceneAfter(tea.KeyLeft), sceneAfter(tea.KeyLeft)
}

var measuredThemes = []view.Theme{"dark", "goban"}

func TestSixelKeepsToItsBytes(t *testing.T) {
	for _, theme := range measuredThemes {
		before, after := middleGame(t, theme, testCell)
		var p sixelProtocol
		turningOn := len(p.change(before))
		step := len(p.change(after))
		nothing := len(p.change(after))
		if turningOn > 150_000 || step > 4000 || step == 0 || nothing > 0 {
			t.Errorf("%s: %d bytes to turn on, %d for a step, and %d for no change", theme, turningOn, step, nothing)
		}
	}
}

func BenchmarkSixel(b *testing.B) {
	for _, theme := range measuredThemes {
		for _, cell := range []cellSize{{10, 20}, {20, 40}} {
			name := fmt.Sprintf("%s/%dx%d", theme, cell.width, cell.height)
			before, after := middleGame(b, theme, cell)
			b.Run(name+"/on", func(b *testing.B) { benchmarkTurningOn(b, before) })
			b.Run(name+"/step", func(b *testing.B) { benchmarkStep(b, before, after) })
		}

		// A step sends whole lines where cells are uneven, as they are in xterm.js.
		before, after := middleGame(b, theme, testCell)
		before.traits.unevenCell = exactSize{width: 10.4, height: 20.4}
		after.traits = before.traits
		b.Run(string(theme)+"/uneven/step", func(b *testing.B) { benchmarkStep(b, before, after) })
	}
}

// benchmarkTurningOn includes the text, and the drawing of every sprite.
func benchmarkTurningOn(b *testing.B, s scene) {
	var sent int
	for b.Loop() {
		sheets.entries.Purge()
		sent = len(new(sixelProtocol).change(s))
	}
	b.ReportMetric(float64(sent), "bytes")
}

func benchmarkStep(b *testing.B, from, to scene) {
	var p sixelProtocol
	p.change(from)

	var sent int
	for b.Loop() {
		sent = max(sent, len(p.change(to)))
		from, to = to, from
	}
	b.ReportMetric(float64(sent), "bytes")
}
