package model

import (
	"slices"

	"tictactoe/internal/command"
	"tictactoe/view"
)

// helpDialog explains a screen, the game that it shows, and its keys.
type helpDialog struct {
	*choiceDialog
	keys []view.Button
}

func newHelpDialog(topic helpTopic, commands []command.ID) helpDialog {
	var text []string
	for _, paragraph := range topic.paragraphs {
		text = append(text, paragraph, "")
	}

	return helpDialog{
		choiceDialog: newChoiceDialog("Help: "+topic.title, text, command.Close),
		keys:         append([]view.Button{topic.arrows}, explainKeys(append(commands, command.Settings))...),
	}
}

// explainKeys returns a line for each command that has help. Of two with the same key, the earlier has it.
func explainKeys(commands []command.ID) []view.Button {
	var keys []view.Button
	var taken []string
	for _, id := range commands {
		spec := id.Spec()
		free := slices.IndexFunc(spec.Keys, func(key string) bool { return !slices.Contains(taken, key) })
		taken = append(taken, spec.Keys...)

		if spec.Help != "" && free >= 0 {
			keys = append(keys, view.Button{Key: spec.Keys[free], Label: spec.Help})
		}
	}
	return keys
}

func (d helpDialog) describe(app appState) *view.Dialog {
	described := d.choiceDialog.describe(app)
	described.Table = d.keys
	return described
}
