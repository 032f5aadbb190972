package store

import (
	"tictactoe/internal/coach"
	"tictactoe/internal/match"
	"tictactoe/rules"
)

const settingsPath = "settings" + extension

// Settings is what a player last chose. A zero field means the default, and
// whoever uses a field checks its range.
type Settings struct {
	// Classic chooses 3x3. Rows and Columns are kept for five in a row.
	Classic bool `json:"classic,omitempty"`
	Rows    int  `json:"rows,omitempty"`
	Columns int  `json:"columns,omitempty"`

	// Computer chooses it as the opponent, and Second lets it move first.
	Computer bool        `json:"computer,omitempty"`
	Level    coach.Level `json:"level,omitempty"`
	Second   bool        `json:"second,omitempty"`

	Theme    string               `json:"theme,omitempty"`
	ASCII    bool                 `json:"ascii,omitempty"`
	NoBell   bool                 `json:"no_bell,omitempty"`
	NoSweep  bool                 `json:"no_sweep,omitempty"` // no motion at all
	NoBoard  bool                 `json:"no_board,omitempty"` // in line mode
	Pictures string               `json:"pictures,omitempty"`
	Names    match.BySeat[string] `json:"names,omitzero"`
	Threats  bool                 `json:"threats,omitempty"`

	Rules   rules.RuleSet `json:"rules,omitzero"`
	Opening match.Opening `json:"opening,omitempty"`
	Clock   match.Clock   `json:"clock,omitzero"`
}

// settingsFile is always of version 1, since an older release can pass over a
// setting that it does not know.
type settingsFile struct {
	header
	Settings
}

// Settings reads the settings. If it cannot, it returns the defaults and why.
func (s *Store) Settings() (Settings, error) {
	var f settingsFile
	if err := s.readOptional(settingsPath, &f); err != nil {
		return Settings{}, err
	}

	f.Names = printableNames(f.Names)
	return f.Settings, nil
}

// ChangeSettings applies a change to the settings as they now are, so that what
// another copy has changed meanwhile stays. An unreadable file is left alone.
func (s *Store) ChangeSettings(change func(*Settings)) {
	before, err := s.Settings()
	if err != nil {
		return
	}

	after := before
	change(&after)
	if after == before {
		return
	}

	f := settingsFile{header: header{Version: version1}, Settings: after}
	s.folder.put(settingsPath, encode(f))
}
