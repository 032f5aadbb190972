package teatest

import (
	"bytes"
	"io"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/exp/teatest/v2"

	"tictactoe/internal/termtest"
)

// terminals shows one program twice: on local by Bubble Tea's renderer, and on distant by a server's.
type terminals struct{ local, distant *termtest.Terminal }

func newTerminals(tb testing.TB, size tea.WindowSizeMsg) terminals {
	return terminals{
		local:   termtest.New(tb, size.Width, size.Height),
		distant: termtest.New(tb, size.Width, size.Height),
	}
}

func (t terminals) resize(size tea.WindowSizeMsg) {
	t.local.Resize(size.Width, size.Height)
	t.distant.Resize(size.Width, size.Height)
}

// expectSameOnBoth waits for Bubble Tea's renderer, which writes its output in its own time.
func (t terminals) expectSameOnBoth(tb testing.TB, output io.Reader) {
	same := func([]byte) bool { return t.local.Styled() == t.distant.Styled() }
	shown := io.TeeReader(output, lineDiscipline{terminal: t.local})
	teatest.WaitFor(tb, shown, same, teatest.WithCheckInterval(2*time.Millisecond), teatest.WithDuration(termtest.Patience))
}

// lineDiscipline ends lines as a terminal's driver does.
type lineDiscipline struct{ terminal io.Writer }

func (d lineDiscipline) Write(p []byte) (int, error) {
	_, err := d.terminal.Write(bytes.ReplaceAll(p, []byte("\n"), []byte("\r\n")))
	return len(p), err
}
