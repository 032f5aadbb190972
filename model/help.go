package model

import (
	"tictactoe/internal/command"
	"tictactoe/internal/match"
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
	terms := termsOf(s.settings)
	if s.game.Open {
		terms = s.game.Terms()
	}
	text := append(phrase.Rules(terms.Variant), "")
	if terms.Opening == match.Swap2 {
		text = append(text, "Swap2: "+phrase.Swap2+" They may instead place two more, and hand the choice back.", "")
	}
	return &dialog{title: "Help", text: text, table: table, choices: []command.ID{command.Close}}
}
