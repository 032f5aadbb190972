package picture

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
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

	"tictactoe/internal/coach"
	"tictactoe/internal/pace"
	"tictactoe/internal/terminal"
	"tictactoe/internal/termtest"
	"tictactoe/model"
	"tictactoe/rules"
	"tictactoe/view"
)

// session is a game of 15x15 at 120x40, with the test for its renderer. It must be used inside synctest.
type session struct {
	t        *testing.T
	screen   *Screen
	terminal *emulator
	// asked is all the questions, of which so many bytes have been answered.
	asked    string
	answered int
}

func open(t *testing.T, config model.Config, env ...string) *session {
	s := &session{t: t, terminal: newEmulator(t)}
	s.screen = New(t.Context(), newGame(t, config), s.terminal, terminal.Env(env), pace.Share{})
	s.frame(ansi.SetModeAltScreenSaveCursor)
	s.send(tea.ColorProfileMsg{Profile: colorprofile.TrueColor}, tea.WindowSizeMsg{Width: 120, Height: 40})
	return s
}

func newGame(tb testing.TB, config model.Config) *model.Model {
	config.Variant = cmp.Or(config.Variant, new(rules.Standard()))
	config.NoSweep = true
	config.Parts.Engines = coach.NewPool(1).SearchingUpTo(1000)
	m := model.New(config)
	tb.Cleanup(m.Close)
	return m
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

// run notes the questions of a command.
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

// round returns a terminal's answers to the questions that are open.
func (s *session) round(kind termtest.Kind) []tea.Msg {
	window := image.Pt(s.screen.probe.window.columns, s.screen.probe.window.lines)

	var answers []tea.Msg
	for _, question := range termtest.Questions.FindAllString(s.asked[s.answered:], -1) {
		if answer := kind.Answer(question, window); answer != "" {
			answers = append(answers, decodeAnswer(answer))
		}
	}
	s.answered = len(s.asked)
	return answers
}

// answerAs answers until nothing more is asked.
func (s *session) answerAs(kind termtest.Kind) {
	for s.answered < len(s.asked) {
		s.send(s.round(kind)...)
	}
}

// decodeAnswer returns the message that Bubble Tea makes of it.
func decodeAnswer(answer string) tea.Msg {
	var decoder uv.EventDecoder
	_, event := decoder.Decode([]byte(answer))
	if version, ok := event.(uv.TerminalVersionEvent); ok {
		return tea.TerminalVersionMsg(version)
	}
	return event
}

var kinds = termtest.Kinds()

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
		s.answerAs(kinds["kitty"])

		theme := tea.KeyPressMsg{Code: 't', Mod: tea.ModCtrl}
		esc := tea.KeyPressMsg{Code: tea.KeyEscape}
		for _, msg := range []tea.Msg{
			tea.KeyPressMsg{Code: tea.KeyDown},
			tea.KeyPressMsg{Code: tea.KeyEnter},
			esc, esc,
			theme, theme,
			tea.WindowSizeMsg{Width: 80, Height: 24},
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
		expectAtMost(60_000, "turning pictures on", func() { s.answerAs(kinds["kitty"]) })
		expectAtMost(80, "moving the cursor", func() { s.send(tea.KeyPressMsg{Code: tea.KeyDown}) })
		expectAtMost(4, "a frame of text", func() { s.frame("text") })
	})
}

func TestAResizeAsksForTheCellSizeAndANewSizeDrawsAgain(t *testing.T) {
	for _, name := range []string{"kitty", "iTerm2"} {
		synctest.Test(t, func(t *testing.T) {
			kind := kinds[name]
			s := open(t, model.Config{})
			s.answerAs(kind)
			before := maps.Clone(s.terminal.images)

			kind.CellWidth = 16
			kind.CellHeight = 33
			s.send(tea.WindowSizeMsg{Width: 120, Height: 40})
			s.answerAs(kind)
			if maps.EqualFunc(s.terminal.images, before, bytes.Equal) {
				t.Errorf("%s: the images are those of the old size", name)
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
		s.send(tea.WindowSizeMsg{Width: 80, Height: 24})
		s.answerAs(kinds["kitty"])

		for _, want := range []string{"<tea.WindowSizeMsg>", "<terminal.HasPictures><uv.PrimaryDeviceAttributesEvent>"} {
			if !strings.Contains(s.asked, want) {
				t.Errorf("got %q, without %q", s.asked, want)
			}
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
