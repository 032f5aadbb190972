package model

import (
	"cmp"

	"github.com/charmbracelet/colorprofile"

	"tictactoe/internal/command"
	"tictactoe/internal/screenio"
	"tictactoe/internal/store"
	"tictactoe/view"
)

func names[T ~string](values []T) (all []string) {
	for _, value := range values {
		all = append(all, string(value))
	}
	return all
}

// The fields of the settings dialog.
var (
	themeField = choice("Theme", func(s *store.Settings) *string { return &s.Theme }, names(view.Themes()), names(view.Themes())...).
			explained("The colours. Ctrl+T changes them on any screen.")
	picturesField = choice("Pictures", func(s *store.Settings) *string { return &s.Pictures }, names(view.PictureModes()), "Auto", "On", "Off").
			explained("Pixels, if the terminal says that it has them.", "Pixels, without asking the terminal.", "The board is drawn in text.")
	motionField = choice("Motion", func(s *store.Settings) *bool { return &s.NoSweep }, noYes, "On", "Off").
			explained("Marks land, and a winning line is drawn.", "Nothing moves by itself.")
	asciiField = choice("ASCII", func(s *store.Settings) *bool { return &s.ASCII }, yesNo, "On", "Off").
			explained("For a terminal whose boxes and blocks look wrong.")
	threatsField = choice("Threats", func(s *store.Settings) *bool { return &s.Threats }, yesNo, "On", "Off").
			explained("Marks fours and open threes, except in a room.")
	bellField = choice("Bell", func(s *store.Settings) *bool { return &s.NoBell }, noYes, "On", "Off").
			explained("Rings when your opponent has moved.")
)

func settingsDialog(s shared) *dialog {
	fields := []*field{themeField, picturesField, motionField, asciiField, threatsField}
	if s.online {
		fields = append(fields, bellField)
	}
	return &dialog{title: "Settings", form: form{fields: fields, values: s.settings}, remembers: true, choices: []command.ID{command.Close}}
}

// applySettings starts from what was remembered, and lets flags override it.
func (m *Model) applySettings(remembered store.Settings, config Config) {
	m.settings = remembered
	m.settings.ASCII, m.settings.NoSweep = config.ASCII || remembered.ASCII, config.NoSweep || remembered.NoSweep
	m.settings.Pictures = cmp.Or(string(config.Pictures), remembered.Pictures)
	m.remember(func(s *store.Settings) { s.Theme = cmp.Or(string(config.Theme), s.Theme) })
}

// remember makes a change both here and in the store.
func (m *Model) remember(change screenio.Remember) {
	change(&m.settings)
	m.look.Theme, m.look.ASCII = view.Theme(m.settings.Theme), m.settings.ASCII
	if m.start(change); m.dialog != nil && m.dialog.remembers {
		m.dialog.values = m.settings
	}
}

func (m *Model) nextTheme() {
	next := themeField.get(m.settings) + 1
	m.remember(func(s *store.Settings) { themeField.set(s, next) })
	m.carryOut(say("Theme: " + m.settings.Theme))
}

// Pictures returns whether the player wants pictures, and those of the latest frame.
// A frame has none unless the program that runs the model can show them.
func (m *Model) Pictures() (view.PictureMode, []view.Placement) {
	if colors := m.look.Colors; m.look.ASCII || m.look.Theme == "mono" || colors != colorprofile.ANSI256 && colors != colorprofile.TrueColor {
		return view.PicturesOff, nil
	}
	return view.PictureModes()[picturesField.get(m.settings)], m.frame.Pictures
}
