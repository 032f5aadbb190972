package model

import (
	"fmt"

	"tictactoe/internal/command"
	"tictactoe/internal/flow"
	"tictactoe/internal/match"
	"tictactoe/internal/phrase"
	"tictactoe/view"
)

// handleRoom takes the commands that only a game in a room has.
func handleRoom(game flow.State, in intent) reply {
	switch in.command {
	case command.Room:
		return invitation(game)
	case command.CopyInvitation:
		return copyText("The command", phrase.Invitation(game.Room))
	case command.CopyRejoin:
		return copyText("Your private command", phrase.Rejoin(game.Room))
	case command.Resign:
		if in.confirmed {
			return asked(command.Resign)
		}
		return confirm(command.Resign, "Do you want to resign this game?")
	case command.Leave:
		if in.confirmed || !game.Allows(command.Resign) || game.Clock.PerMove {
			return reply{back: true}
		}
		return confirm(command.Leave, "Do you want to leave? Your seat is kept, but after", "two minutes your opponent may claim the win.")
	}
	return reply{}
}

func invitation(game flow.State) reply {
	d := &dialog{
		title:   "Room",
		wide:    true,
		text:    []string{"Room " + game.Room.Name + ": " + phrase.Terms(game.Terms()), "", "Send a friend this command:", phrase.Invitation(game.Room)},
		choices: []command.ID{command.CopyInvitation, command.Leave, command.Close},
	}
	if game.Room.Waiting {
		d.title = "Waiting for an opponent"
	}
	if game.Room.Waiting && phrase.Meant(game.Room) != "" {
		d.text = append(d.text, "", "Or did you mean this?", phrase.Meant(game.Room))
	}
	if phrase.Rejoin(game.Room) != "" && game.Sides != match.Neither {
		d.text = append(d.text, "", "Keep this one private. It takes you back to your seat:", phrase.Rejoin(game.Room))
		d.choices = []command.ID{command.CopyInvitation, command.CopyRejoin, command.Leave, command.Close}
	}
	return reply{dialog: d}
}

// describeRoom adds the people in the room to a game's description, and returns a remark on those who watch.
func describeRoom(game flow.State, body *view.Play) (remarks []string) {
	body.Line = game.Game // a room has no redo
	for _, seat := range match.Seats {
		if game.Room.Players[seat].Away {
			body.Players[seat].Tag = "away"
		} else if game.Sides.Has(seat) {
			body.Players[seat].Tag = "you"
		}
	}
	if game.Awaits(game.Sides) {
		body.Detail = "Answer below"
	}
	if game.Sides == match.Neither {
		return []string{"you are watching"}
	}
	if phrase.Rejoin(game.Room) != "" {
		body.Footnote = "Rejoin: " + phrase.Rejoin(game.Room)
	}
	if game.Room.Watchers > 0 {
		return []string{fmt.Sprintf("%d watching", game.Room.Watchers)}
	}
	return nil
}
