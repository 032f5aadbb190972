package cli

import (
	"os"

	tea "charm.land/bubbletea/v2"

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

// panickingAtStart is the game, until just after its first frame is shown early.
type panickingAtStart struct{ *model.Model }

func (p panickingAtStart) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if msg == (showFirstMsg{}) {
		panic("a test of recovery")
	}
	_, cmd := p.Model.Update(msg)
	return p, cmd
}
