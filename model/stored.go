package model

// This file alone knows store.Settings. It reads the forms' values from them,
// and words each change for the store.

import (
	"tictactoe/internal/coach"
	"tictactoe/internal/match"
	"tictactoe/internal/screenio"
	"tictactoe/internal/store"
	"tictactoe/view"
)

// applySettings starts from what was stored, and lets flags override it. Of the
// flags, only the theme is stored in turn.
func (m *Model) applySettings(stored store.Settings, config Config) {
	m.settings = stored
	m.settings.ASCII = stored.ASCII || config.ASCII
	m.settings.NoSweep = stored.NoSweep || config.NoSweep
	if config.Pictures != "" {
		m.settings.Pictures = string(config.Pictures)
	}
	if config.Numbering != nil {
		m.settings.Numbering = *config.Numbering
	}

	m.remember(func(s *store.Settings) {
		if config.Theme != "" {
			s.Theme = string(config.Theme)
		}
	})
}

// remember makes a change both here and in the store.
func (m *Model) remember(change screenio.Remember) {
	change(&m.settings)
	m.start(change)

	m.remembered = choicesIn(m.settings)
	m.preferences = preferencesIn(m.settings)
	m.look.Theme = m.themeInForce()
	m.look.ASCII = m.preferences.ascii
	m.look.Numbering = m.preferences.numbering
}

func preferencesIn(s store.Settings) preferences {
	return preferences{
		theme:      view.Theme(s.Theme),
		pictures:   view.PictureMode(s.Pictures),
		motion:     !s.NoSweep,
		ascii:      s.ASCII,
		threats:    s.Threats,
		numbering:  s.Numbering,
		bell:       !s.NoBell,
		challenges: !s.NoChallenges,
	}
}

// rememberPreference applies a change to the stored preferences and not to those
// in force, so that a flag is never stored along with it.
func rememberPreference(change func(*preferences)) screenio.Remember {
	return func(s *store.Settings) {
		p := preferencesIn(*s)
		change(&p)

		s.Theme = string(p.theme)
		s.Pictures = string(p.pictures)
		s.NoSweep = !p.motion
		s.ASCII = p.ascii
		s.Threats = p.threats
		s.Numbering = p.numbering
		s.NoBell = !p.bell
		s.NoChallenges = !p.challenges
	}
}

func choicesIn(s store.Settings) gameChoices {
	return gameChoices{
		classic:         s.Classic,
		rows:            storedSide(s.Rows),
		columns:         storedSide(s.Columns),
		rules:           s.Rules,
		opening:         s.Opening,
		clock:           s.Clock,
		againstComputer: s.Computer,
		level:           storedLevel(s),
		computerStarts:  s.Second,
		names:           s.Names,
	}
}

// storedLevel tells a newcomer from somebody who last played medium, which was
// once the default and so is left out of the file.
func storedLevel(s store.Settings) coach.Level {
	if s.Computer && s.Level == "" {
		return coach.Medium
	}
	return s.Level
}

// storedSide returns a number of rows or columns that a board can have.
func storedSide(n int) int {
	if n == 0 {
		return standardSide
	}
	return clampSide(n)
}

// rememberChoices stores the choices of a game that starts. The names are left
// out, since each is stored as it is typed.
func rememberChoices(c gameChoices) screenio.Remember {
	return func(s *store.Settings) {
		s.Classic = c.classic
		s.Rules = c.rules
		s.Opening = c.opening
		s.Clock = c.clock
		if !c.inviting {
			s.Computer = c.againstComputer
		}
		s.Second = c.computerStarts

		// These have defaults, and are written only if another value would be recalled.
		recalled := choicesIn(*s)
		if c.rows != recalled.rows {
			s.Rows = c.rows
		}
		if c.columns != recalled.columns {
			s.Columns = c.columns
		}
		if c.computerLevel() != recalled.computerLevel() {
			s.Level = c.computerLevel()
		}
	}
}

func rememberLevel(level coach.Level) screenio.Remember {
	return func(s *store.Settings) { s.Level = level }
}

func rememberName(seat match.Seat, name string) screenio.Remember {
	return func(s *store.Settings) { s.Names[seat] = name }
}
