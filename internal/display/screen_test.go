package display

import (
	"bytes"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"tictactoe/internal/terminal"
	"tictactoe/internal/termtest"
)

// typewriter shows the keys that it has been given.
type typewriter struct {
	text   string
	colors colorprofile.Profile
}

func (m *typewriter) Init() tea.Cmd   { return nil }
func (m *typewriter) View() tea.View  { return tea.View{} }
func (m *typewriter) Lines() []string { return []string{m.text} }

func (m *typewriter) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		m.text += msg.Text
	case tea.ColorProfileMsg:
		m.colors = msg.Profile
	}
	return m, nil
}

var (
	window = tea.WindowSizeMsg{Width: 20, Height: 3}
	keyB   = tea.KeyPressMsg{Text: "b"}
)

func syncReport(value ansi.ModeSetting) tea.Msg {
	return tea.ModeReportMsg{Mode: ansi.ModeSynchronizedOutput, Value: value}
}

func TestWhatMessagesSend(t *testing.T) {
	const (
		secondCell   = "\x1b[1;2Hb"
		whole        = ansi.ResetStyle + ansi.EraseEntireScreen + ansi.CursorHomePosition + "a"
		synchronized = ansi.SetModeSynchronizedOutput + secondCell + ansi.ResetModeSynchronizedOutput
	)

	for name, test := range map[string]struct {
		msgs []tea.Msg
		want string
	}{
		"no change":             {msgs: []tea.Msg{tea.FocusMsg{}}},
		"a key":                 {msgs: []tea.Msg{keyB}, want: secondCell},
		"raw output":            {msgs: []tea.Msg{tea.RawMsg{Msg: "\a"}}, want: "\a"},
		"a repaint":             {msgs: []tea.Msg{tea.ClearScreen()}, want: whole},
		"the same size again":   {msgs: []tea.Msg{window}, want: whole},
		"held":                  {msgs: []tea.Msg{terminal.HoldFrames(true), keyB, window}},
		"held, and let go":      {msgs: []tea.Msg{terminal.HoldFrames(true), keyB, terminal.HoldFrames(false)}, want: secondCell},
		"synchronized":          {msgs: []tea.Msg{syncReport(ansi.ModeReset), keyB}, want: synchronized},
		"mode unknown":          {msgs: []tea.Msg{syncReport(ansi.ModeNotRecognized), keyB}, want: secondCell},
		"mode never to be used": {msgs: []tea.Msg{syncReport(ansi.ModePermanentlyReset), keyB}, want: secondCell},
	} {
		var out bytes.Buffer
		s := New(&typewriter{text: "a"}, &out, colorprofile.ANSI256)
		s.Init()
		s.Update(window)
		out.Reset()

		for _, msg := range test.msgs {
			s.Update(msg)
		}
		if out.String() != test.want {
			t.Errorf("%s: got %q, want %q", name, out.String(), test.want)
		}
	}
}

func TestTheModelKnowsItsColoursBeforeItsSize(t *testing.T) {
	m := &typewriter{}
	New(m, new(bytes.Buffer), colorprofile.ANSI).Init()
	if m.colors != colorprofile.ANSI {
		t.Errorf("it was told %v", m.colors)
	}
}

func TestClosingGivesBackTheShellsScreenAndCursor(t *testing.T) {
	shell := termtest.New(t, window.Width, window.Height)
	_, _ = shell.Write([]byte("$ ssh"))

	s := New(&typewriter{text: "\x1b[41mred"}, shell, colorprofile.ANSI256)
	s.Init()
	s.Update(window)
	shell.Expect("red")

	s.Close()
	_, _ = shell.Write([]byte(" again"))
	shell.ExpectRestored()
	if got := strings.TrimSpace(shell.Styled()); got != "$ ssh again" {
		t.Errorf("the shell has %q", got)
	}
}
