package model

import (
	"cmp"
	"slices"

	"tictactoe/internal/store"
	"tictactoe/view"
)

// applySettings starts from what was remembered, and lets flags override it.
func (m *Model) applySettings(remembered store.Settings, config Config) {
	m.look = view.Look{Theme: cmp.Or(config.Theme, view.Theme(remembered.Theme)), ASCII: config.ASCII || remembered.ASCII}
	m.noBell, m.noSweep = remembered.NoBell, config.NoSweep || remembered.NoSweep
	if config.Theme != "" {
		m.store.ChangeSettings(func(s *store.Settings) { s.Theme = string(config.Theme) })
	}
}

// settings returns the actions that change a setting.
func (m *Model) settings() []action {
	if m.visitor != nil {
		return []action{actTheme, actASCII, actSweep, actBell}
	}
	return []action{actTheme, actASCII, actSweep}
}

// change steps or flips one setting, and remembers that one alone.
func (m *Model) change(setting action) {
	var remember func(*store.Settings)
	switch setting {
	case actTheme:
		themes := view.Themes()
		m.look.Theme = themes[cycle(max(slices.Index(themes, m.look.Theme), 0), 1, len(themes))]
		m.say("Theme: " + string(m.look.Theme))
		remember = func(s *store.Settings) { s.Theme = string(m.look.Theme) }
	case actASCII:
		m.look.ASCII = !m.look.ASCII
		remember = func(s *store.Settings) { s.ASCII = m.look.ASCII }
	case actSweep:
		m.noSweep = !m.noSweep
		remember = func(s *store.Settings) { s.NoSweep = m.noSweep }
	default:
		m.noBell = !m.noBell
		remember = func(s *store.Settings) { s.NoBell = m.noBell }
	}
	m.store.ChangeSettings(remember)
}

// settingState returns what follows the label of a setting's button.
func (m *Model) settingState(setting action) string {
	on, isSwitch := map[action]bool{actASCII: m.look.ASCII, actSweep: !m.noSweep, actBell: !m.noBell}[setting]
	switch {
	case setting == actTheme:
		return " " + string(cmp.Or(m.look.Theme, view.Themes()[0]))
	case !isSwitch:
		return ""
	case on:
		return " on"
	}
	return " off"
}
