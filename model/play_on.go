package model

import (
	"fmt"

	"tictactoe/internal/command"
	"tictactoe/internal/flow"
	"tictactoe/internal/store"
	"tictactoe/rules"
)

// playOn starts a new game from a position, in which the player is to move. It
// takes command.PlayOn, which asks against whom, and then the answer.
func playOn(app appState, position rules.Game, id command.ID) reply {
	if position.Over() {
		return warn("The game is over here. Step back to play on.")
	}

	switch id {
	case command.AgainstFriend:
		friends := store.Opponent{Friends: app.remembered.names}
		return reply{event: flow.NewGame(roundOf(position), friends)}
	case command.AgainstComputer:
		return playOnAgainstComputer(app, position, position.Turn())
	}

	text := []string{
		fmt.Sprintf("Play on from here as a new game, with you as %s.", position.Turn()),
		"Who is your opponent?",
	}
	return reply{dialog: newChoiceDialog("", text, command.AgainstFriend, command.AgainstComputer, command.Cancel)}
}

// playOnAgainstComputer starts from a set-up, so that winning from a won position beats no level.
func playOnAgainstComputer(app appState, position rules.Game, own rules.Mark) reply {
	setUp, _ := rules.NewFrom(position.Variant(), position.Position()) // a game that is not over is a valid set-up
	round := roundOf(setUp)
	round.First = round.Seat(own) // which gives the player, as the host, that mark

	computer := app.computerAt(app.remembered.computerLevel())
	return reply{event: flow.NewGame(round, computer)}
}
