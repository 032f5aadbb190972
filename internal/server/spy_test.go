package server

import (
	"fmt"
	"strings"

	tea "charm.land/bubbletea/v2"

	"tictactoe/internal/picture"
	"tictactoe/model"
)

// The keys on which a spy does something other than count.
const (
	panicKey = "!"
	floodKey = "#"
)

// spy stands in for the game, and shows the size and the number of keys that it was given.
type spy struct {
	*model.Model
	size tea.WindowSizeMsg
	keys int
}

func withSpy(c *Config) {
	c.wrap = func(m *model.Model) picture.Source { return &spy{Model: m} }
}

func (s *spy) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		s.size = msg
	case tea.KeyPressMsg:
		return s, s.press(msg.Text)
	}
	return s, nil
}

func (s *spy) press(key string) tea.Cmd {
	switch key {
	case panicKey:
		panic("a test of recovery")
	case floodKey:
		return tea.Raw(strings.Repeat("#", 4<<20)) // twice a channel's window
	}
	s.keys++
	return nil
}

func (s *spy) Lines() []string {
	return []string{fmt.Sprintf("size %dx%d. keys %d.", s.size.Width, s.size.Height, s.keys)}
}
