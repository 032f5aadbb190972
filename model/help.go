package model

import (
	"tictactoe/internal/command"
	"tictactoe/view"
)

// helpDialog shows the rules, the keys of a screen, and the settings.
func helpDialog(s shared, ids []command.ID) *dialog {
	table := []view.Button{{Key: "←↑↓→", Label: "Move; so do h j k l"}}
	for _, id := range ids {
		if spec := id.Spec(); spec.Help != "" {
			table = append(table, view.Button{Key: spec.Keys[0], Label: spec.Help})
		}
	}
	choices := []command.ID{command.Theme, command.ASCII, command.Sweep}
	if s.online {
		choices = append(choices, command.Bell)
	}
	return &dialog{
		title: "Help",
		text: []string{
			"Classic: three in a row wins. X moves first.",
			"Five in a row: five or more in a row, column or diagonal wins.",
			"O moves first. In both games a full board is a draw.",
			"",
		},
		table: table, choices: append(choices, command.Close), stays: true,
	}
}
