package model

import (
	"tictactoe/internal/command"
	"tictactoe/internal/flow"
	"tictactoe/internal/match"
	"tictactoe/internal/phrase"
)

func roomButtons(game flow.State) []command.ID {
	switch {
	case game.Room.Challenged.Stands() && game.Sides != match.Neither:
		return []command.ID{command.Withdraw}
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
		return reply{dialog: newWayInDialog(game)}
	case command.CopyInvitation:
		return copyText("The command", phrase.Invitation(game.Room))
	case command.CopyRejoin:
		return copyText("Your private command", phrase.Rejoin(game.Room))
	case command.Withdraw:
		return leaveGame()
	case command.Leave:
		return leaveRoom(game, in.confirmed)
	}
	return reply{}
}

// leaveRoom first asks a player who could lose anything by leaving.
func leaveRoom(game flow.State, confirmed bool) reply {
	risks := phrase.Leaving(game)

	switch {
	case !confirmed && risks != nil:
		text := append([]string{"Do you want to leave?"}, risks...)
		return reply{dialog: newConfirmDialog(command.Leave, text...)}
	case game.Invited():
		return reply{quit: true}
	}
	return leaveGame()
}

// hasNoSeat reports whether the player can only watch a game that is on. Somebody
// may have been quicker to the seat that the lobby showed as free.
func hasNoSeat(game flow.State) bool {
	return game.Sides == match.Neither && !game.Room.Waiting && !game.Over()
}
