package picture

import (
	"bytes"
	"fmt"
	"io"
	"maps"
	"strconv"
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

// The questions that a terminal is asked, and its answers.
const (
	sizeQuestion     = "\x1b[16t"
	graphicsQuestion = "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\"
)

var (
	usualSize = uv.CellSizeEvent{Width: 10, Height: 21}
	yes       = uv.KittyGraphicsEvent{Options: kitty.Options{ID: queryID}, Payload: []byte("OK")}
)

// session is a game of 15x15 at 120x40. It must be used inside synctest.
type session struct {
	t        *testing.T
	screen   *Screen
	terminal *emulator
	asked    string
}

func open(t *testing.T, config model.Config, env ...string) *session {
	config.Variant = new(rules.Standard())
	config.NoSweep = true
	m := model.New(config)
	t.Cleanup(m.Close)

	s := &session{t: t, terminal: newEmulator(t)}
	s.screen = New(t.Context(), m, s.terminal, terminal.Env(env), pace.Share{})
	s.frame(ansi.SetModeAltScreenSaveCursor)
	s.send(tea.ColorProfileMsg{Profile: colorprofile.TrueColor}, tea.WindowSizeMsg{Width: 120, Height: 40})
	return s
}

// frame writes as Bubble Tea's renderer would.
func (s *session) frame(text string) {
	s.t.Helper()
	if n, err := io.WriteString(s.screen, text); n != len(text) || err != nil {
		s.t.Errorf("writing %q gave %d, %v", text, n, err)
	}
}

// send delivers messages, and waits until their pictures are drawn.
func (s *session) send(messages ...tea.Msg) {
	for _, msg := range messages {
		_, cmd := s.screen.Update(msg)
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

// expectShown checks that the terminal shows a picture wherever the frame has one, and no other.
func (s *session) expectShown(after string) {
	s.t.Helper()
	_, placements := s.screen.source.Pictures()
	want := map[shown]int{}
	for _, p := range placements {
		want[shown{
			cursor:  fmt.Sprintf("%d;%d", p.Y+1, p.X+1),
			columns: strconv.Itoa(p.Sprite.Columns),
			lines:   strconv.Itoa(p.Sprite.Lines),
			layer:   strconv.Itoa(p.Layer),
		}]++
	}
	got := map[shown]int{}
	for _, place := range s.terminal.placed {
		got[place]++
	}

	if len(want) == 0 || !maps.Equal(got, want) {
		s.t.Errorf("after %s, the %d pictures shown are not the frame's %d", after, len(got), len(want))
	}
}

func TestPicturesFollowTheFrameAndLeaveWithIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := open(t, model.Config{})
		s.send(usualSize, yes)

		theme := tea.KeyPressMsg{Code: 't', Mod: tea.ModCtrl}
		esc := tea.KeyPressMsg{Code: tea.KeyEscape}
		for _, msg := range []tea.Msg{
			tea.KeyPressMsg{Code: tea.KeyDown},
			tea.KeyPressMsg{Code: tea.KeyEnter},
			esc, esc,
			theme, theme,
			tea.WindowSizeMsg{Width: 80, Height: 24},
			uv.CellSizeEvent{Width: 16, Height: 33},
		} {
			s.send(msg)
			s.expectShown(fmt.Sprint(msg))
			s.frame(ansi.EraseEntireScreen)
			s.expectShown("an erase")
		}

		s.frame(ansi.ResetModeAltScreenSaveCursor)
		s.send(tea.KeyPressMsg{Code: tea.KeyUp})
		if left := len(s.terminal.images); left > 0 {
			t.Errorf("%d images are left behind", left)
		}
		s.frame(ansi.SetModeAltScreenSaveCursor)
		s.expectShown("a suspension")
	})
}

func TestOnlyWhatChangesIsSent(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := open(t, model.Config{})
		expectAtMost := func(most int, what string, action func()) {
			before := s.terminal.written
			action()
			if took := s.terminal.written - before; took > most {
				t.Errorf("%s took %d bytes", what, took)
			}
		}
		expectAtMost(60_000, "turning pictures on", func() { s.send(usualSize, yes) })
		expectAtMost(80, "moving the cursor", func() { s.send(tea.KeyPressMsg{Code: tea.KeyDown}) })
		expectAtMost(4, "a frame of text", func() { s.frame("text") })
	})
}

func TestAResizeAsksForTheCellSizeAndANewSizeDrawsAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := open(t, model.Config{})
		s.send(usualSize, yes)
		before := maps.Clone(s.terminal.images)

		s.send(tea.WindowSizeMsg{Width: 120, Height: 40}, uv.CellSizeEvent{Width: 16, Height: 33})
		if want := graphicsQuestion + sizeQuestion; !strings.HasSuffix(s.asked, want) {
			t.Errorf("asked %q, which should end in %q", s.asked, want)
		}
		if maps.EqualFunc(s.terminal.images, before, bytes.Equal) {
			t.Error("the images are those of the old size")
		}
	})
}

func TestWhichTerminalsGetPictures(t *testing.T) {
	willing := []tea.Msg{usualSize, yes}
	failure := uv.KittyGraphicsEvent{Payload: []byte("ENOSPC")}
	othersYes := uv.KittyGraphicsEvent{Options: kitty.Options{ID: 32}, Payload: []byte("OK")}
	absurdSize := uv.CellSizeEvent{Width: 9999, Height: 9999}
	demanded := model.Config{Pictures: view.PicturesOn}
	const both = sizeQuestion + graphicsQuestion

	for name, test := range map[string]struct {
		config   model.Config
		env      string
		answers  []tea.Msg
		asked    string
		pictures bool
	}{
		"willing":           {answers: willing, asked: both, pictures: true},
		"silent":            {asked: sizeQuestion},
		"only a size":       {answers: []tea.Msg{usualSize}, asked: both},
		"another's answer":  {answers: []tea.Msg{usualSize, othersYes}, asked: both},
		"absurd size":       {answers: []tea.Msg{absurdSize, yes}, asked: sizeQuestion},
		"an error":          {answers: []tea.Msg{usualSize, yes, failure, yes}, asked: both},
		"tmux":              {env: "TERM=tmux-256color", answers: willing},
		"tmux in disguise":  {env: "TMUX=/tmp/socket", answers: willing},
		"screen":            {env: "TERM=screen", answers: willing},
		"off":               {config: model.Config{Pictures: view.PicturesOff}, answers: willing},
		"ascii":             {config: model.Config{ASCII: true}, answers: willing},
		"mono":              {config: model.Config{Theme: "mono"}, answers: willing},
		"demanded, silent":  {config: demanded, asked: sizeQuestion, pictures: true},
		"demanded, in tmux": {config: demanded, env: "TERM=tmux", asked: sizeQuestion, pictures: true},
		"demanded, failing": {config: demanded, answers: []tea.Msg{failure}, asked: sizeQuestion},
	} {
		synctest.Test(t, func(t *testing.T) {
			s := open(t, test.config, test.env)
			s.send(test.answers...)

			// The first resize may repeat the first question.
			asked := strings.Replace(s.asked, sizeQuestion+sizeQuestion, sizeQuestion, 1)
			if asked != test.asked {
				t.Errorf("%s: asked %q, want %q", name, asked, test.asked)
			}
			if sent := len(s.terminal.images) > 0; sent != test.pictures || s.screen.usable != test.pictures {
				t.Errorf("%s: %d images, and the model was told %v", name, len(s.terminal.images), s.screen.usable)
			}
		})
	}
}

// echoSource demands pictures, and answers each message with a command that names its type.
type echoSource struct{ tea.Model }

func (e echoSource) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	return e, tea.Raw(fmt.Sprintf("<%T>", msg))
}

func (echoSource) Lines() []string { return nil }

func (echoSource) Pictures() (view.PictureMode, []view.Placement) { return view.PicturesOn, nil }

func TestNoCommandOfTheModelIsLost(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := &session{t: t, screen: New(t.Context(), echoSource{}, io.Discard, nil, pace.Share{})}
		s.send(tea.FocusMsg{}, tea.BlurMsg{})

		if want := sizeQuestion + "<terminal.HasPictures><tea.FocusMsg><tea.BlurMsg>"; s.asked != want {
			t.Errorf("got %q, want %q", s.asked, want)
		}
	})
}

func TestPlausibleCells(t *testing.T) {
	for cell, want := range map[cellSize]bool{
		{3, 3}:     true,
		{2, 4}:     false,
		{128, 512}: true,
		{129, 256}: false,
		{10, 9}:    false,
		{10, 41}:   false,
	} {
		if cell.plausible() != want {
			t.Errorf("%v: want %v", cell, want)
		}
	}
}
