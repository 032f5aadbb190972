package model

import (
	"slices"

	"tictactoe/internal/command"
	"tictactoe/internal/match"
	"tictactoe/internal/phrase"
	"tictactoe/internal/room"
	"tictactoe/view"
)

// otherTermsDialog asks whether to join somebody who waits for another kind of game.
type otherTermsDialog struct {
	*choiceDialog
	room room.Listing
	own  match.Terms
	// gone is set while the room has no seat to give.
	gone bool
}

// newOtherTermsDialog has Enter wait. If it cancelled, a second Enter would reach the lobby's Join.
func newOtherTermsDialog(theirs room.Listing, own match.Terms) *otherTermsDialog {
	choices := newChoiceDialog("", nil, command.JoinTheirs, command.WaitForOwn, command.Cancel)
	choices.focus = slices.Index(choices.choices, command.WaitForOwn)
	return &otherTermsDialog{choiceDialog: choices, room: theirs, own: own}
}

// follow takes the lobby's latest list. The dialog stays open in any case, since a
// click that was aimed at it would else land on another room.
func (d *otherTermsDialog) follow(lobby room.Lobby) {
	index, listed := lobby.Find(d.room)
	d.gone = !listed || !lobby.Rooms[index].Waiting
}

func (d *otherTermsDialog) handle(app appState, in intent) dialogAction {
	action := d.choiceDialog.handle(app, in)
	chosen, ok := action.(choose)
	if ok && chosen.intent.command == command.JoinTheirs && d.gone {
		return stayOpen{}
	}
	return action
}

func (d *otherTermsDialog) describe(appState) *view.Dialog {
	described := d.describeWith(buttonsBy(d.button, d.choices), d.arrowHelp())
	described.Title = d.heading()
	described.Table = []view.Button{
		{Key: "Theirs", Label: phrase.Pace(d.room.Terms.Clock)},
		{Label: phrase.Board(d.room.Terms)},
		{Key: "Yours", Label: phrase.Pace(d.own.Clock)},
		{Label: phrase.Board(d.own)},
	}
	return described
}

// heading is of one length either way, so that the box keeps its size.
func (d *otherTermsDialog) heading() string {
	name := d.room.Players[match.Host]
	if d.gone {
		return name + " is no longer available"
	}
	return name + " wants a different game"
}

func (d *otherTermsDialog) button(id command.ID) view.Button {
	b := button(id)
	b.Disabled = id == command.JoinTheirs && d.gone
	return b
}
