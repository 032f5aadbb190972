package model

import (
	"slices"

	"tictactoe/rules"
	"tictactoe/view"
)

// preferences is how the player wants the program to look and sound.
type preferences struct {
	// theme and pictures may be names that this release does not know.
	theme    view.Theme
	pictures view.PictureMode

	numbering rules.Numbering

	motion  bool
	ascii   bool
	threats bool
	bell    bool
	// challenges is set if others on a server may ask for a game.
	challenges bool
}

func (p preferences) pictureMode() view.PictureMode {
	if !slices.Contains(view.PictureModes(), p.pictures) {
		return view.PicturesAuto
	}
	return p.pictures
}

// The fields of the Settings dialog.
var (
	themeField = choiceField("Theme", func(p *preferences) *view.Theme { return &p.theme }, themeOptions()).
			explainedAs("The colours. Ctrl+T changes them on any screen.")

	picturesField = choiceField("Pictures", func(p *preferences) *view.PictureMode { return &p.pictures },
		[]option[view.PictureMode]{
			{value: view.PicturesAuto, name: "Auto", explanation: "Pixels, if the terminal says that it has them."},
			{value: view.PicturesOn, name: "On", explanation: "Pixels, without asking the terminal."},
			{value: view.PicturesOff, name: "Off", explanation: "The board is drawn in text."},
		})

	motionField = choiceField("Motion", func(p *preferences) *bool { return &p.motion },
		[]option[bool]{
			{value: true, name: "On", explanation: "Marks land, and a winning line is drawn."},
			{value: false, name: "Off", explanation: "Nothing moves by itself."},
		})

	asciiField = choiceField("ASCII", func(p *preferences) *bool { return &p.ascii }, onOrOff).
			explainedAs("For a terminal whose boxes and blocks look wrong.")

	threatsField = choiceField("Threats", func(p *preferences) *bool { return &p.threats }, onOrOff).
			explainedAs("Marks fours and open threes, except in a room.")

	numberingField = choiceField("Numbering", func(p *preferences) *rules.Numbering { return &p.numbering },
		[]option[rules.Numbering]{
			{value: rules.FromTop, name: "Top", explanation: "Rows are numbered from the top."},
			{value: rules.FromBottom, name: "Bottom", explanation: "From the bottom, as Renju programs do."},
		})

	bellField = choiceField("Bell", func(p *preferences) *bool { return &p.bell }, onOrOff).
			explainedAs("Rings for a move online, or a challenge.")

	challengesField = choiceField("Challenges", func(p *preferences) *bool { return &p.challenges },
		[]option[bool]{
			{value: true, name: "On", explanation: "People here may challenge you to a game."},
			{value: false, name: "Off", explanation: "Nobody can challenge you."},
		})
)

var onOrOff = []option[bool]{{value: true, name: "On"}, {value: false, name: "Off"}}

func themeOptions() []option[view.Theme] {
	var options []option[view.Theme]
	for _, theme := range view.Themes() {
		options = append(options, option[view.Theme]{value: theme, name: string(theme)})
	}
	return options
}

// themeInForce has no colours under NO_COLOR, unless the player has chosen some.
// The first theme is no choice, and nor is an unknown one, which stands for it.
func (m *Model) themeInForce() view.Theme {
	chosen := slices.Index(view.Themes(), m.preferences.theme) > 0
	if m.noColor && !chosen {
		return monoTheme
	}
	return m.preferences.theme
}

func (m *Model) nextTheme() {
	next := themeField.get(m.preferences) + 1
	m.remember(rememberPreference(func(p *preferences) { themeField.set(p, next) }))
	m.notice = calm("Theme: " + string(m.preferences.theme))
}
