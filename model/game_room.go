package model

import (
	"tictactoe/internal/command"
	"tictactoe/internal/flow"
	"tictactoe/internal/match"
	"tictactoe/internal/phrase"
)

func roomButtons(game flow.State) []command.ID {
	switch {
	case game.Sides == match.Neither, game.Room.Waiting:
		return []command.ID{command.Room, command.Leave}
	case game.Over():
		return []command.ID{command.Rematch, command.Leave}
	}
	return []command.ID{command.Undo, command.Draw, command.Resign, command.Room, command.Leave}
}

// handleInRoom takes the commands that only a game in a room has.
func handleInRoom(game flow.State, in intent) reply {
	switch in.command {
	case command.Room:
		return reply{dialog: newInvitationDialog(game)}
	case command.CopyInvitation:
		return copyText("The command", phrase.Invitation(game.Room))
	case command.CopyRejoin:
		return copyText("Your private command", phrase.Rejoin(game.Room))
	case command.Resign:
		return resign(in.confirmed)
	case command.Leave:
		return leaveRoom(game, in.confirmed)
	}
	return reply{}
}

func resign(confirmed bool) reply {
	if confirmed {
		return tellGame(command.Resign)
	}
	return reply{dialog: newEndGameDialog(command.Resign, "Do you want to resign this game?")}
}

// leaveRoom first asks a player who could lose by leaving. In a game of days
// nobody loses by being away.
func leaveRoom(game flow.State, confirmed bool) reply {
	couldLose := game.Allows(command.Resign) && !game.Clock.PerMove
	if confirmed || !couldLose {
		return leaveGame()
	}

	return reply{dialog: newConfirmDialog(command.Leave,
		"Do you want to leave? Your seat is kept, but after",
		"two minutes your opponent may claim the win.",
	)}
}
