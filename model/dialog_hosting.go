package model

import (
	"fmt"
	"slices"

	"tictactoe/internal/command"
	"tictactoe/internal/flow"
	"tictactoe/internal/phrase"
	"tictactoe/view"
)

// hostingDialog shows the command that brings an invited friend to this machine.
type hostingDialog struct {
	invitationDialog
	// invitations has a command for each address, of which one is shown.
	invitations []string
	shown       int
	copied      bool
}

func newHostingDialog(game flow.State) *hostingDialog {
	invitations := phrase.Invitations(game)

	choices := []command.ID{command.CopyInvitation, command.Leave, command.Close}
	if len(invitations) > 1 {
		choices = slices.Insert(choices, 1, command.OtherAddress)
	}

	title := "Invitation"
	if game.Room.Waiting {
		title = "Waiting for your friend"
	}

	d := &hostingDialog{invitations: invitations}
	d.choiceDialog = newChoiceDialog(title, nil, choices...)
	d.focus = slices.Index(choices, command.CopyInvitation)
	return d
}

func (d *hostingDialog) handle(app appState, in intent) dialogAction {
	action := d.choiceDialog.handle(app, in)
	chosen, _ := action.(choose)

	switch chosen.intent.command {
	case command.CopyInvitation:
		d.copied = true
		return setClipboard{text: d.invitations[d.shown]}
	case command.OtherAddress:
		d.copied = false
		d.shown = wrap(d.shown+1, len(d.invitations))
		return stayOpen{}
	}
	return action
}

func (d *hostingDialog) describe(app appState) *view.Dialog {
	reach := app.game.Reach
	invitation := d.invitations[d.shown]

	text := []string{d.heading(app.game), "", invitation, ""}
	if len(d.invitations) > 1 {
		text = append(text, fmt.Sprintf("Address %d of %d.", d.shown+1, len(d.invitations)))
	}
	text = append(text, phrase.Listening(reach))
	text = append(text, phrase.Reachable(reach)...)

	described := d.invitationDialog.describe(app)
	described.Text = text
	described.Highlight = invitation
	return described
}

func (d *hostingDialog) heading(game flow.State) string {
	switch {
	case d.copied:
		return "Copied, if your terminal allows that:"
	case game.Room.Waiting:
		return "Send them this command:"
	}
	return "With this your friend comes back, and others watch:"
}
