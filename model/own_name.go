package model

import (
	"tictactoe/internal/command"
	"tictactoe/internal/names"
	"tictactoe/internal/phrase"
	"tictactoe/internal/screenio"
)

// handleRenaming takes the commands by which a visitor changes their name.
func handleRenaming(in intent) reply {
	if in.command == command.KeepName {
		return startEffect(screenio.Rename{Name: in.text})
	}
	return startEffect(screenio.AskName{})
}

// receiveName says what has come of a change. Until there has been one, it asks for a name.
func receiveName(event screenio.NameKnown) reply {
	switch {
	case event.Changed:
		return say(phrase.OwnName(event.OwnName))
	case event.Refusal != nil:
		return reply{dialog: newNameDialog(event.Tried, phrase.Sentence(event.Refusal))}
	}
	return reply{dialog: newNameDialog(event.Asked, phrase.AboutName(event.OwnName))}
}

func newNameDialog(name, explanation string) *textDialog {
	choices := []command.ID{command.KeepName, command.Cancel}
	return &textDialog{
		choiceDialog: &choiceDialog{title: "Your name", text: []string{explanation}, choices: choices},
		label:        "Name",
		editor:       newTextEditor(name, names.MaxWidth),
		answer:       command.KeepName,
	}
}
