package model

import (
	"slices"

	"tictactoe/view"
)

// openHelp shows the rules, the keys of the screen, and the settings.
func (m *Model) openHelp() {
	table := []view.Button{{Key: "←↑↓→", Label: "Move; so do h j k l"}}
	for _, a := range m.screen.actions() {
		if c := controls[a]; c.explanation != "" {
			table = append(table, view.Button{Key: c.binding.Help().Key, Label: c.explanation})
		}
	}
	choices := []action{actTheme, actASCII, actClose}
	if m.visitor != nil {
		choices = slices.Insert(choices, 2, actBell)
	}
	m.open(dialog{
		title: "Help",
		text: []string{
			"Classic: three in a row wins. X moves first.",
			"Five in a row: five or more in a row, column or diagonal wins.",
			"O moves first. In both games a full board is a draw.",
			"",
		},
		table:    table,
		choices:  choices,
		settings: true,
	})
}

func (m *Model) change(setting action) {
	switch setting {
	case actTheme:
		m.nextTheme()
	case actASCII:
		m.look.ASCII = !m.look.ASCII
	case actBell:
		m.bell = !m.bell
	}
}

// settingState returns what follows the label of a setting's button.
func (m *Model) settingState(setting action) string {
	on, isSwitch := map[action]bool{actASCII: m.look.ASCII, actBell: m.bell}[setting]
	switch {
	case !isSwitch:
		return ""
	case on:
		return " on"
	}
	return " off"
}

func (m *Model) nextTheme() {
	themes := view.Themes()
	m.look.Theme = themes[cycle(max(slices.Index(themes, m.look.Theme), 0), 1, len(themes))]
	m.say("Theme: " + string(m.look.Theme))
}
