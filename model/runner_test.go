package model

import (
	"strings"
	"testing"
	"testing/synctest"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
)

// runner does Bubble Tea's part in a synctest bubble: it runs commands and hands back their messages.
type runner struct {
	*Model
	results chan tea.Msg
}

func launch(config Config) runner {
	r := runner{New(config), make(chan tea.Msg, 1000)}
	r.run(r.Init())
	r.send(tea.WindowSizeMsg{Width: 80, Height: 24})
	return r
}

func (r runner) run(cmd tea.Cmd) {
	if cmd != nil {
		go func() { r.results <- cmd() }()
	}
}

// send handles a message, and then every result that needs no more time.
func (r runner) send(msg tea.Msg) {
	for {
		if batch, ok := msg.(tea.BatchMsg); ok {
			for _, cmd := range batch {
				r.run(cmd)
			}
		} else {
			_, cmd := r.Update(msg)
			r.run(cmd)
		}
		synctest.Wait()
		select {
		case msg = <-r.results:
		default:
			return
		}
	}
}

// keyOf takes \r for Enter, and the other control codes for Ctrl and a letter.
func keyOf(r rune) tea.KeyPressMsg {
	switch {
	case r == tea.KeyEnter, r == tea.KeyEscape, r == tea.KeyTab:
		return tea.KeyPressMsg{Code: r}
	case r < ' ':
		return tea.KeyPressMsg{Code: r + 'a' - 1, Mod: tea.ModCtrl}
	}
	return tea.KeyPressMsg{Code: r, Text: string(r)}
}

const ctrlN, ctrlR = "\x0e", "\x12"

func (r runner) typeKeys(keys string) {
	for _, k := range keys {
		r.send(keyOf(k))
	}
}

func (r runner) expect(t *testing.T, texts ...string) {
	t.Helper()
	r.send(nil)
	for _, text := range texts {
		if screen := ansi.Strip(r.View().Content); !strings.Contains(screen, text) {
			t.Fatalf("no %q on this screen:\n%s", text, screen)
		}
	}
}
