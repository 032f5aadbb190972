package model

import (
	"cmp"
	"slices"

	"tictactoe/internal/command"
	"tictactoe/internal/flow"
	"tictactoe/internal/store"
	"tictactoe/view"
)

// applySettings starts from what was remembered, and lets flags override it.
func (m *Model) applySettings(remembered store.Settings, config Config) {
	m.settings = remembered
	m.settings.ASCII, m.settings.NoSweep = config.ASCII || remembered.ASCII, config.NoSweep || remembered.NoSweep
	m.remember(func(s *store.Settings) { s.Theme = cmp.Or(string(config.Theme), s.Theme) })
}

// remember makes a change both here and in the store.
func (m *Model) remember(change flow.Remember) {
	change(&m.settings)
	m.look.Theme, m.look.ASCII = view.Theme(m.settings.Theme), m.settings.ASCII
	m.start(change)
}

// change steps or flips one setting.
func (m *Model) change(setting command.ID) {
	switch old := m.settings; setting {
	case command.Theme:
		themes := view.Themes()
		next := string(themes[cycle(max(slices.Index(themes, m.look.Theme), 0), 1, len(themes))])
		m.remember(func(s *store.Settings) { s.Theme = next })
		m.carryOut(say("Theme: " + next))
	case command.ASCII:
		m.remember(func(s *store.Settings) { s.ASCII = !old.ASCII })
	case command.Sweep:
		m.remember(func(s *store.Settings) { s.NoSweep = !old.NoSweep })
	default:
		m.remember(func(s *store.Settings) { s.NoBell = !old.NoBell })
	}
}

// settingState returns what follows the label of a setting's button.
func settingState(s store.Settings, setting command.ID) string {
	on, isSwitch := map[command.ID]bool{command.ASCII: s.ASCII, command.Sweep: !s.NoSweep, command.Bell: !s.NoBell}[setting]
	switch {
	case setting == command.Theme:
		return " " + cmp.Or(s.Theme, string(view.Themes()[0]))
	case !isSwitch:
		return ""
	case on:
		return " on"
	}
	return " off"
}
