package teatest

import (
	"io"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/exp/teatest/v2"

	"tictactoe/internal/pace"
	"tictactoe/internal/picture"
	"tictactoe/internal/termtest"
	"tictactoe/model"
	"tictactoe/rules"
)

// A scenario reads the model's frames, which are the same for any protocol. This reads the terminal.
func TestASixelTerminalShowsAMoveAndADialog(t *testing.T) {
	terminal := termtest.New(t, 80, 24)
	m := model.New(model.Config{Variant: new(rules.Classic()), NoSweep: true})
	defer m.Close()

	screen := picture.New(t.Context(), m, terminal, nil, pace.Share{})
	game := teatest.NewTestModel(t, screen,
		teatest.WithInitialTermSize(80, 24),
		teatest.WithProgramOptions(tea.WithColorProfile(colorprofile.ANSI256)),
	)

	answers := make(chan string, 16)
	terminal.Imitate(termtest.Kinds()["Windows Terminal"], func(answer string) { answers <- answer })

	// waitFor passes output and answers on until the terminal meets a condition.
	waitFor := func(condition func() bool) {
		t.Helper()
		met := func([]byte) bool {
			for len(answers) > 0 {
				_, event := new(uv.EventDecoder).Decode([]byte(<-answers))
				game.Send(event)
			}
			return condition()
		}
		shown := io.TeeReader(game.Output(), lineDiscipline{terminal: screen})
		teatest.WaitFor(t, shown, met, teatest.WithCheckInterval(2*time.Millisecond), teatest.WithDuration(termtest.Patience))
	}
	shows := func(text string) bool { return strings.Contains(terminal.Screen(), text) }
	pixels := func() string { return string(terminal.Pixels().Pix) }

	waitFor(terminal.HasPixels)
	empty := pixels()

	game.Send(tea.KeyPressMsg{Code: tea.KeyEnter})
	waitFor(func() bool { return shows("O to move") && pixels() != empty })
	played := pixels()

	game.Send(tea.KeyPressMsg{Code: tea.KeyEscape})
	waitFor(func() bool { return shows("Please click") && pixels() != played })
	covered := pixels()

	game.Send(tea.KeyPressMsg{Code: tea.KeyEscape})
	waitFor(func() bool { return !shows("Please click") && pixels() != covered })

	game.Send(tea.Quit())
	game.WaitFinished(t)
	waitFor(func() bool { return !terminal.HasPixels() })
}
