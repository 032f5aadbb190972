package cli

import (
	"fmt"
	"os"
	"time"

	tea "charm.land/bubbletea/v2"

	"tictactoe/internal/flow"
	"tictactoe/internal/picture"
	"tictactoe/internal/player"
	"tictactoe/model"
)

// runStandIn is the main function of a command that shows a test's model in place of the game.
func runStandIn(standIn picture.Source) {
	if err := takeScreen(standIn, &player.Player{Env: os.Environ()}); err != nil {
		os.Exit(failed)
	}
}

// panicking is the game, until a key is pressed.
type panicking struct{ *model.Model }

func (p panicking) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if _, ok := msg.(tea.KeyPressMsg); ok {
		panic("a test of recovery")
	}
	_, cmd := p.Model.Update(msg)
	return p, cmd
}

// suspensionSpy takes keys as the game does, but shows only the latest suspension that it was told of.
type suspensionSpy struct {
	*model.Model
	count  int
	latest time.Duration
}

func (s *suspensionSpy) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if suspended, ok := msg.(flow.Suspended); ok {
		s.count++
		s.latest = suspended.For
	}
	_, cmd := s.Model.Update(msg)
	return s, cmd
}

func (s *suspensionSpy) View() tea.View {
	view := s.Model.View()
	view.Content = fmt.Sprintf("suspension %d took %v.\n? help", s.count, s.latest)
	return view
}
