package model

import (
	"tictactoe/internal/command"
	"tictactoe/internal/flow"
	"tictactoe/internal/match"
	"tictactoe/internal/phrase"
	"tictactoe/view"
)

// invitationDialog shows the commands that lead to a room.
type invitationDialog struct{ *choiceDialog }

// newWayInDialog returns the dialog that says how to come to the open game's room.
func newWayInDialog(game flow.State) dialog {
	switch {
	case game.Hosting():
		return newHostingDialog(game)
	case game.Invited():
		return newInvitedDialog(game)
	}
	return newInvitationDialog(game)
}

// newInvitedDialog is for one who has come by an invitation.
func newInvitedDialog(game flow.State) invitationDialog {
	text := []string{
		"You were invited by " + game.Room.Players[match.Host].Name + ", and can stay until they leave.",
		"",
		"If your connection drops, the same command brings you back:",
		phrase.Invitation(game.Room),
	}
	choices := []command.ID{command.CopyInvitation, command.Leave, command.Close}
	return invitationDialog{choiceDialog: newChoiceDialog("Invitation", text, choices...)}
}

func newInvitationDialog(game flow.State) invitationDialog {
	room := game.Room
	title := "Room"
	text := []string{
		"Room " + room.Name + ": " + phrase.Terms(game.Terms()),
		"",
		"Send a friend this command:",
		phrase.Invitation(room),
	}
	choices := []command.ID{command.CopyInvitation}

	if room.Waiting {
		title = "Waiting for an opponent"
		if meant := phrase.SuggestedCommand(room); meant != "" {
			text = append(text, "", "Or did you mean this?", meant)
		}
	}
	if canRejoin(game) {
		text = append(text, "", "Keep this one private. It takes you back to your seat:", phrase.Rejoin(room))
		choices = append(choices, command.CopyRejoin)
	}

	choices = append(choices, command.Leave, command.Close)
	return invitationDialog{choiceDialog: newChoiceDialog(title, text, choices...)}
}

// canRejoin reports whether the player is a guest with a seat, to which a token leads back.
func canRejoin(game flow.State) bool {
	return game.Room.Token != "" && game.Sides != match.Neither && !game.Room.Challenged.Stands()
}

func (d invitationDialog) describe(app appState) *view.Dialog {
	described := d.choiceDialog.describe(app)
	described.Wide = true
	return described
}

// outdated reports whether the opponent has come.
func (invitationDialog) outdated(before, now flow.State) bool {
	return before.Room.Waiting && !now.Room.Waiting
}
