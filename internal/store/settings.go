package store

import (
	"cmp"
	"encoding/json"
	"reflect"
	"slices"
	"strings"

	"tictactoe/internal/coach"
	"tictactoe/internal/match"
	"tictactoe/rules"
)

const settingsPath = "settings" + extension

// Settings is what a player last chose. A zero field means the default, and
// whoever uses Rows and Columns checks their range.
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

	// Numbering has a file of its own.
	Numbering rules.Numbering `json:"-"`

	NoChallenges bool `json:"no_challenges,omitempty"` // on a server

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

// The words of package view, which lies above this one. A test keeps them alike.
var (
	themeNames   = []string{"auto", "dark", "light", "wood", "goban", "neon", "contrast", "mono"}
	pictureModes = []string{"auto", "on", "off"}
)

// UnreadSettingsError names the settings whose values were not understood. Those
// have their defaults, and stay in the file until the player chooses another value.
type UnreadSettingsError struct{ Names []string }

func (e UnreadSettingsError) Error() string {
	const remedy = "Choose another value, or remove it from the file"
	return settingsPath + ": not understood, so at the default: " + strings.Join(e.Names, ", ") + ". " + remedy
}

// Settings reads the settings. They can be used even with an error, which is an
// [UnreadSettingsError], or a [Problem] if all of one file are the defaults.
func (s *Store) Settings() (Settings, error) {
	settings, err := s.settings.read()
	numbering, numberingErr := s.numbering.read()
	settings.Numbering = numbering
	return settings, cmp.Or(err, numberingErr)
}

// ChangeSettings applies a change to the settings as they now are. Only the
// settings that it alters are written. An unreadable file is left alone.
func (s *Store) ChangeSettings(change func(*Settings)) {
	before, err := s.settings.read()
	numbering, numberingErr := s.numbering.read()

	after := before
	after.Numbering = numbering
	change(&after)
	if chosen := after.Numbering; chosen != numbering && numberingErr == nil {
		s.numbering.edit(func(current *rules.Numbering) { *current = chosen })
	}

	after.Numbering = before.Numbering
	if after == before || IsProblem(err) {
		return
	}

	after.Names = shortNames(printableNames(after.Names))
	s.settings.edit(func(current *Settings) { changeUnlessNewer(current, before, after) })
}

// changeUnlessNewer makes the change from before to after, except to a setting that has
// been changed since: that choice is the newer.
func changeUnlessNewer(s *Settings, before, after Settings) {
	for i := range reflect.TypeFor[Settings]().NumField() {
		setting := reflect.ValueOf(s).Elem().Field(i)
		if setting.Equal(reflect.ValueOf(before).Field(i)) {
			setting.Set(reflect.ValueOf(after).Field(i))
		}
	}

	// Each name is a setting of its own.
	for seat, name := range s.Names {
		if name == before.Names[seat] {
			s.Names[seat] = after.Names[seat]
		}
	}
}

// decodeSettings reads each field by itself, so that a bad one costs no other.
func decodeSettings(content []byte) (Settings, error) {
	if err := decode(content, new(header)); err != nil {
		return Settings{}, Problem{Name: settingsPath, Err: err}
	}
	var fields object
	_ = json.Unmarshal(asUTF8(content), &fields) // what has a version is an object

	var settings Settings
	var unread []string
	for _, f := range fields {
		next, ok := settings.with(f)
		if ok {
			settings = next
		} else {
			unread = append(unread, strings.ToLower(f.name))
		}
	}

	settings.Names = printableNames(settings.Names)
	if len(unread) > 0 {
		slices.Sort(unread)
		return settings, UnreadSettingsError{Names: slices.Compact(unread)}
	}
	return settings, nil
}

// with returns the settings with one field of a file, unless its value is not
// understood. A field that is no setting changes nothing.
func (s Settings) with(f field) (Settings, bool) {
	alone, _ := object{f}.MarshalJSON()
	err := json.Unmarshal(alone, &s)

	knownWords := isDefaultOrIn(coach.Levels(), s.Level) &&
		isDefaultOrIn(themeNames, s.Theme) &&
		isDefaultOrIn(pictureModes, s.Pictures)
	return s, err == nil && knownWords
}

func isDefaultOrIn[Word ~string](words []Word, word Word) bool {
	return word == "" || slices.Contains(words, word)
}

func encodeSettings(settings Settings, old []byte) ([]byte, error) {
	file := settingsFile{header: header{Version: version1}, Settings: settings}
	if _, err := decodeSettings(encode(file)); err != nil {
		return nil, unreadable(err)
	}

	understood := file
	understood.Settings, _ = decodeSettings(old)
	return encodeOver(old, understood, file), nil
}
