package picture

import (
	"bytes"
	"context"
	"encoding/base64"
	"fmt"
	"image/png"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/ansi/kitty"

	"tictactoe/internal/pace"
	"tictactoe/internal/terminal"
	"tictactoe/model"
	"tictactoe/rules"
	"tictactoe/view"
)

// emulator keeps pictures as kitty does, which loses them all when the screen is erased.
type emulator struct {
	tb     testing.TB
	images map[string][]byte
	// placed has the cell of each placement, by image and placement.
	placed           map[[2]string]string
	cursor, arriving string
	bytes            int
}

var sequences = regexp.MustCompile(`\x1b\[([\d;]*)H|\x1b\[2J|\x1b_G([^;\x1b]*);?([^\x1b]*)\x1b\\`)

func (e *emulator) Write(p []byte) (int, error) {
	e.bytes += len(p)
	for _, match := range sequences.FindAllStringSubmatch(string(p), -1) {
		options := map[string]string{}
		for option := range strings.SplitSeq(match[2], ",") {
			name, value, _ := strings.Cut(option, "=")
			options[name] = value
		}
		id := [2]string{options["i"], options["p"]}
		switch {
		case match[0] == ansi.EraseEntireScreen:
			clear(e.images)
			clear(e.placed)
		case match[2] == "":
			e.cursor = match[1]
		case options["a"] == "p":
			if _, err := png.Decode(bytes.NewReader(e.images[id[0]])); err != nil {
				e.tb.Errorf("image %s is placed, but: %v", id[0], err)
			}
			e.placed[id] = e.cursor
		case options["d"] == "i":
			delete(e.placed, id)
		case options["d"] == "I":
			delete(e.images, id[0])
			maps.DeleteFunc(e.placed, func(other [2]string, _ string) bool { return other[0] == id[0] })
		default:
			if id[0] != "" {
				e.arriving = id[0]
			}
			e.images[e.arriving], _ = base64.StdEncoding.AppendDecode(e.images[e.arriving], []byte(match[3]))
		}
	}
	return len(p), nil
}

// session is a game of 15x15 at 120x40.
type session struct {
	*Screen
	*emulator
	asked string
}

func open(ctx context.Context, tb testing.TB, config model.Config, env ...string) *session {
	config.Variant, config.NoSweep = new(rules.Standard()), true
	m, e := model.New(config), &emulator{tb: tb, images: map[string][]byte{}, placed: map[[2]string]string{}}
	tb.Cleanup(m.Close)
	s := &session{Screen: New(ctx, m, e, terminal.Env(env), pace.Share{}), emulator: e}
	s.frame(ansi.SetModeAltScreenSaveCursor)
	s.send(tea.ColorProfileMsg{Profile: colorprofile.TrueColor}, tea.WindowSizeMsg{Width: 120, Height: 40})
	return s
}

func (s *session) frame(text string) { _, _ = s.Screen.Write([]byte(text)) }

func (s *session) send(messages ...tea.Msg) {
	for _, msg := range messages {
		_, cmd := s.Update(msg)
		s.run(cmd)
	}
	synctest.Wait()
}

func (s *session) run(cmd tea.Cmd) {
	if cmd == nil {
		return
	}
	switch msg := cmd().(type) {
	case tea.BatchMsg:
		for _, cmd := range msg {
			s.run(cmd)
		}
	case tea.RawMsg:
		s.asked += fmt.Sprint(msg.Msg)
	}
}

var (
	usualSize = uv.CellSizeEvent{Width: 10, Height: 21}
	yes       = uv.KittyGraphicsEvent{Options: kitty.Options{ID: queryID}, Payload: []byte("OK")}
)

// expectShown checks that the terminal shows a picture wherever the frame has one, and no other.
func (s *session) expectShown(after string) {
	s.tb.Helper()
	_, placements := s.source.Pictures()
	var want []string
	for _, p := range placements {
		want = append(want, fmt.Sprintf("%d;%d", p.Y+1, p.X+1))
	}
	if slices.Sort(want); len(want) == 0 || !slices.Equal(slices.Sorted(maps.Values(s.placed)), want) {
		s.tb.Errorf("after %s, %d pictures are shown for the frame's %d", after, len(s.placed), len(want))
	}
}

func TestPicturesFollowTheFrameAndLeaveWithIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := open(t.Context(), t, model.Config{})
		if s.send(usualSize, yes); s.bytes > 60_000 {
			t.Errorf("turning pictures on took %d bytes", s.bytes)
		}
		before := s.bytes
		if s.send(tea.KeyPressMsg{Code: tea.KeyDown}); s.bytes-before > 80 {
			t.Errorf("moving the cursor took %d bytes", s.bytes-before)
		}
		theme, esc := tea.KeyPressMsg{Code: 't', Mod: tea.ModCtrl}, tea.KeyPressMsg{Code: tea.KeyEscape}
		for _, msg := range []tea.Msg{
			tea.KeyPressMsg{Code: tea.KeyEnter}, esc, esc, theme, theme, tea.WindowSizeMsg{Width: 80, Height: 24}, uv.CellSizeEvent{Width: 16, Height: 33},
		} {
			s.send(msg)
			s.expectShown(fmt.Sprint(msg))
			s.frame(ansi.EraseEntireScreen)
			s.expectShown("an erase")
		}
		if s.frame(ansi.ResetModeAltScreenSaveCursor); len(s.images) > 0 {
			t.Errorf("%d images are left behind", len(s.images))
		}
		s.frame(ansi.SetModeAltScreenSaveCursor)
		s.expectShown("a suspension")
	})
}

func TestATerminalThatCannotOrMustNotGetsText(t *testing.T) {
	failure := uv.KittyGraphicsEvent{Payload: []byte("ENOSPC")}
	for name, test := range map[string]struct {
		config  model.Config
		env     string
		answers []tea.Msg
		asks    int
	}{
		"silent":      {asks: 1},
		"only a size": {answers: []tea.Msg{usualSize}, asks: 2},
		"absurd size": {answers: []tea.Msg{uv.CellSizeEvent{Width: 9999, Height: 9999}, yes}, asks: 1},
		"an error":    {answers: []tea.Msg{usualSize, yes, failure}, asks: 2},
		"tmux":        {env: "TERM=tmux-256color", answers: []tea.Msg{usualSize, yes}},
		"off":         {config: model.Config{Pictures: view.PicturesOff}, answers: []tea.Msg{usualSize, yes}},
		"ascii":       {config: model.Config{ASCII: true}, answers: []tea.Msg{usualSize, yes}},
		"mono":        {config: model.Config{Theme: "mono"}, answers: []tea.Msg{usualSize, yes}},
	} {
		synctest.Test(t, func(t *testing.T) {
			s := open(t.Context(), t, test.config, test.env)
			s.send(test.answers...)
			asks := min(strings.Count(s.asked, askCellSize), 1) + strings.Count(s.asked, "a=q")
			if len(s.images) > 0 || asks != test.asks || s.usable {
				t.Errorf("%s: %d images after asking %q", name, len(s.images), s.asked)
			}
		})
	}
}

func TestAScrollDisturbsPicturesAndTextDoesNot(t *testing.T) {
	for frame, want := range map[string]bool{"\x1b[3;9r": true, "\x1b[2L": true, "\x1bM": true, "\x1b[J": true, "\x1b[4;2H\x1b[1mJ M\x1b[K": false} {
		if disturbs([]byte(frame)) != want {
			t.Errorf("%q: want %v", frame, want)
		}
	}
}
