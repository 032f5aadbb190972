package store

import (
	"tictactoe/internal/coach"
	"tictactoe/internal/match"
	"tictactoe/rules"
)

const settingsName = "settings" + extension

// Settings is what a player last chose. A zero field means the default, and
// whoever uses a field checks its range.
type Settings struct {
	Classic  bool        `json:"classic,omitempty"`
	Rows     int         `json:"rows,omitempty"`
	Columns  int         `json:"columns,omitempty"`
	Computer bool        `json:"computer,omitempty"`
	Level    coach.Level `json:"level,omitempty"`
	Second   bool        `json:"second,omitempty"`
	Theme    string      `json:"theme,omitempty"`
	ASCII    bool        `json:"ascii,omitempty"`
	NoBell   bool        `json:"no_bell,omitempty"`
	NoSweep  bool        `json:"no_sweep,omitempty"`
	NoBoard  bool        `json:"no_board,omitempty"`
	Pictures string      `json:"pictures,omitempty"`
	Names    [2]string   `json:"names,omitzero"`
	Threats  bool        `json:"threats,omitempty"`

	Rules   rules.RuleSet `json:"rules,omitzero"`
	Opening match.Opening `json:"opening,omitempty"`
	Clock   match.Clock   `json:"clock,omitzero"`
}

type settingsFile struct {
	versioned
	Settings
}

// Settings reads the settings. If it cannot, it returns the defaults and why.
func (s *Store) Settings() (Settings, error) {
	var file settingsFile
	if err := s.readSingle(settingsName, &file); err != nil {
		return Settings{}, err
	}
	file.Names = printableNames(file.Names)
	return file.Settings, nil
}

// ChangeSettings applies a change to the settings as they now are, so that what
// another copy has changed meanwhile stays. An unreadable file is left alone.
func (s *Store) ChangeSettings(change func(*Settings)) {
	before, err := s.Settings()
	after := before
	if change(&after); err == nil && after != before {
		s.folder.put(settingsName, encode(settingsFile{versioned{1}, after}))
	}
}
