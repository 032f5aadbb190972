package model

import (
	"slices"

	"tictactoe/internal/command"
	"tictactoe/internal/match"
	"tictactoe/internal/phrase"
	"tictactoe/view"
)

// helpDialog explains a game, and the keys of a screen.
type helpDialog struct {
	*choiceDialog
	keys []view.Button
}

func newHelpDialog(terms match.Terms, commands []command.ID) helpDialog {
	text := append(phrase.Rules(terms.Variant), "")
	if terms.Opening == match.Swap2 {
		swap2 := "Swap2: " + phrase.Swap2 + " They may instead place two more, and hand the choice back."
		text = append(text, swap2, "")
	}

	return helpDialog{
		choiceDialog: newChoiceDialog("Help", text, command.Close),
		keys:         explainKeys(append(commands, command.Settings)),
	}
}

// explainKeys returns a line for the arrows, and one for each command that has help.
func explainKeys(commands []command.ID) []view.Button {
	keys := []view.Button{{Key: moveKeys.Key, Label: "Move; so do h j k l"}}
	for _, id := range slices.Compact(commands) {
		spec := id.Spec()
		if spec.Help != "" {
			keys = append(keys, view.Button{Key: spec.Keys[0], Label: spec.Help})
		}
	}
	return keys
}

func (d helpDialog) describe(app appState) *view.Dialog {
	described := d.choiceDialog.describe(app)
	described.Table = d.keys
	return described
}
