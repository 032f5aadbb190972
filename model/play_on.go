package model

import (
	"fmt"

	"tictactoe/internal/command"
	"tictactoe/internal/flow"
	"tictactoe/internal/match"
	"tictactoe/internal/store"
	"tictactoe/rules"
)

// playOn starts a new game from a position, in which the player is to move.
func playOn(s shared, game rules.Game, choice command.ID) reply {
	switch {
	case game.Over():
		return warn("The game is over here. Step back to play on.")
	case choice == command.PlayOn:
		return reply{dialog: &dialog{
			text:    []string{fmt.Sprintf("Play on from here as a new game, with you as %s.", game.Turn()), "Who is your opponent?"},
			choices: []command.ID{command.AgainstFriend, command.AgainstComputer, command.Cancel},
		}}
	case choice == command.AgainstComputer:
		return playComputer(s, game, game.Turn())
	}
	return reply{event: flow.NewGame(match.New(game, match.Host).Round, store.Opponent{Friends: s.settings.Names})}
}

// playComputer starts from a set-up, so that winning from a won position beats no level.
func playComputer(s shared, game rules.Game, own rules.Mark) reply {
	game, _ = rules.NewFrom(game.Variant(), game.Position()) // a game that is not over is a valid set-up
	round := match.New(game, match.Host).Round
	round.First = round.Seat(own)
	return reply{event: flow.NewGame(round, s.opponent(levelOf(s.settings)))}
}
