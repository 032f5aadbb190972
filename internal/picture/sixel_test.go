package picture

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"tictactoe/internal/display"
	"tictactoe/internal/termtest"
	"tictactoe/model"
	"tictactoe/rules"
	"tictactoe/view"
)

func TestSixelFollowsWhateverAPlayerDoes(t *testing.T) {
	uneven := kinds["xterm.js"]
	uneven.CellWidth = 7.5
	uneven.CellHeight = 15.5

	terminals := map[string]termtest.Kind{"uneven cells": uneven}
	for _, name := range []string{"foot", "WezTerm", "xterm with Sixel", "Windows Terminal"} {
		terminals[name] = kinds[name]
	}

	for i, name := range slices.Sorted(maps.Keys(terminals)) {
		for j, renderer := range []string{"local", "distant"} {
			t.Run(name+", "+renderer, func(t *testing.T) {
				synctest.Test(t, func(t *testing.T) { playAtRandom(t, terminals[name], *seed+uint64(2*i+j), j == 1) })
			})
		}
	}
}

var (
	seed  = flag.Uint64("seed", 0, "the first seed of random play")
	steps = flag.Int("steps", 8, "the length of random play")
)

func playAtRandom(t *testing.T, kind termtest.Kind, seed uint64, distant bool) {
	random := rand.New(rand.NewPCG(seed, 0))
	colors := []colorprofile.Profile{colorprofile.ANSI256, colorprofile.TrueColor}[random.IntN(2)]
	config := model.Config{Theme: []view.Theme{"dark", "light", "goban"}[random.IntN(3)]}
	if random.IntN(4) == 0 {
		config.Variant = new(rules.Classic())
	}

	s := sit(t, kind, config, colors, distant)
	s.expectRight("the start")
	if !s.terminal.HasPixels() {
		t.Fatal("there are no pictures")
	}

	for range *steps {
		// The second act may come before the first is drawn.
		first := s.act(random, distant)
		second := s.act(random, distant)
		s.expectRight(first + " and " + second)
	}

	s.quit()
	s.terminal.ExpectRestored()
	if s.terminal.HasPixels() {
		t.Error("pictures are left behind")
	}
}

func TestSixelShowsAWinAndItsReview(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := sit(t, kinds["WezTerm"], model.Config{}, colorprofile.TrueColor, false)
		s.resize(120, 40)
		s.typeText("a1\nh8\nb2\nh9\nc3\nj3\nd4\no15\ne5\n")
		s.expectRight("a win")

		s.typeText("w")
		s.expectRight("the review")
		s.terminal.ExpectGone("Play again")
		s.program.Send(tea.KeyPressMsg{Code: tea.KeyLeft})
		s.expectRight("a step back")
	})
}

func TestTheRendererGetsTheTextBackWhenSixelEnds(t *testing.T) {
	for _, distant := range []bool{false, true} {
		synctest.Test(t, func(t *testing.T) {
			s := sit(t, kinds["xterm with Sixel"], model.Config{}, colorprofile.TrueColor, distant)
			for _, registers := range []int{4, 16, 4} {
				s.program.Send(decodeAnswer(fmt.Sprintf("\x1b[?1;0;%dS", registers)))
				s.program.Send(tea.KeyPressMsg{Code: tea.KeyUp})
				s.expectRight(fmt.Sprint(registers, " registers"))
				if s.terminal.HasPixels() != (registers == 16) {
					t.Errorf("with %d registers, showing pictures is %v", registers, s.terminal.HasPixels())
				}
			}
		})
	}
}

func TestXtermGetsItsPicturesAgainWithTheFocus(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := sit(t, kinds["xterm with Sixel"], model.Config{}, colorprofile.TrueColor, false)
		reportsFocus := func() bool {
			raw := s.terminal.Raw()
			return strings.LastIndex(raw, ansi.SetModeFocusEvent) > strings.LastIndex(raw, ansi.ResetModeFocusEvent)
		}
		if !reportsFocus() {
			t.Error("the focus is not reported")
		}

		// This is what is left once the window has been hidden.
		display.NewText(s.window.Width, s.window.Height, s.colors).Draw(s.terminal, s.screen.source.Lines())
		s.program.Send(tea.FocusMsg{})
		s.expectRight("getting the focus")

		s.quit()
		if reportsFocus() {
			t.Error("the focus is reported to the shell")
		}
	})
}
