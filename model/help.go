package model

import (
	"tictactoe/internal/command"
	"tictactoe/internal/phrase"
	"tictactoe/view"
)

// helpDialog explains the game that is open or chosen, and the keys of a screen.
func helpDialog(s shared, ids []command.ID) *dialog {
	table := []view.Button{{Key: "←↑↓→", Label: "Move; so do h j k l"}}
	for _, id := range append(ids, command.Settings) {
		entry := view.Button{Key: id.Spec().Keys[0], Label: id.Spec().Help}
		if entry.Label != "" && entry != table[len(table)-1] {
			table = append(table, entry)
		}
	}
	text := append(phrase.Rules(variantOf(s.settings)), "")
	if s.game.Open {
		text = append(phrase.Rules(s.game.Game.Variant()), "")
	}
	return &dialog{title: "Help", text: text, table: table, choices: []command.ID{command.Close}}
}
