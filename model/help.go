package model

import "tictactoe/view"

// openHelp shows the rules, the keys of the screen, and the settings.
func (m *Model) openHelp() {
	table := []view.Button{{Key: "←↑↓→", Label: "Move; so do h j k l"}}
	for _, a := range m.screen.actions() {
		if c := controls[a]; c.explanation != "" {
			table = append(table, view.Button{Key: c.binding.Help().Key, Label: c.explanation})
		}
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
		choices:  append(m.settings(), actClose),
		settings: true,
	})
}
