package model

import (
	"tictactoe/internal/command"
	"tictactoe/view"
)

// settingsDialog edits the player's preferences. It has no copy of them, since
// each change is stored at once.
type settingsDialog struct{ formDialog[preferences] }

func newSettingsDialog(app appState) *settingsDialog {
	d := &settingsDialog{}
	d.choiceDialog = newChoiceDialog("Settings", nil, command.Close)

	d.form.fields = []*field[preferences]{
		themeField, picturesField, motionField, asciiField, threatsField, numberingField,
	}
	if app.hasLobby {
		d.form.fields = append(d.form.fields, challengesField)
	}
	if app.online || app.game.InRoom() {
		d.form.fields = append(d.form.fields, bellField)
	}
	return d
}

func (d *settingsDialog) handle(app appState, in intent) dialogAction {
	change, taken := d.edit(app.preferences, in)

	switch {
	case change != nil:
		return changeSettings{change: rememberPreference(change)}
	case taken:
		return stayOpen{}
	}
	return d.choiceDialog.handle(app, in)
}

func (d *settingsDialog) describe(app appState) *view.Dialog {
	return d.describeValues(app.preferences)
}
