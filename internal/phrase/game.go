package phrase

import (
	"cmp"

	"tictactoe/internal/flow"
	"tictactoe/internal/match"
	"tictactoe/internal/store"
	"tictactoe/rules"
)

// Players returns what to call the players of the open game, by seat.
func Players(s flow.State) [2]string {
	if s.InRoom() {
		return [2]string{s.Room.Players[match.Host].Name, cmp.Or(s.Room.Players[match.Guest].Name, "(free seat)")}
	}
	return Names(store.Opponent{Computer: s.Computer, Friends: s.Friends})
}

// Verdict is the sentence that ends a game. It congratulates only a winner who is at this keyboard.
func Verdict(s flow.State) string {
	switch winner := s.Winner(); {
	case s.Ending == match.CalledOff:
		return "It has no result."
	case winner == rules.None:
		return "Cat's Game. The game was a tie."
	case !s.Sides.Has(s.Seat(winner)):
		return Players(s)[s.Seat(winner)] + " has won."
	case s.Friends[s.Seat(winner)] != "":
		return "Congratulations " + s.Friends[s.Seat(winner)] + "! You have won."
	case s.Sides == match.Both && s.Seat(winner) == match.Host, s.Sides != match.Both && winner == s.Game.Variant().First():
		return "Congratulations player one! You have won."
	}
	return "Congratulations player two! You have won."
}

// NextLevel offers the level above.
func NextLevel(s flow.State) string {
	return "That is two wins running. Ready for " + Level(s.NextLevel) + "?"
}

// News says what a person in a room should know about the others, or nothing.
func News(s flow.State) string { return cmp.Or(presence(s), offer(s)) }

func presence(s flow.State) string {
	_, plays := s.Sides.Only()
	switch {
	case s.Room.Closed:
		return "The room has been closed."
	case s.Room.Replaced:
		return "You took your seat from another connection. This one now watches."
	case s.Room.Waiting && Meant(s.Room) != "":
		return "Waiting for an opponent. Or did you mean: " + Meant(s.Room)
	case s.Room.Waiting:
		return "Waiting for an opponent."
	}
	for _, player := range s.Room.Players {
		switch {
		case !player.Away, s.Over() && !s.Offer.Pending(), s.Clock.PerMove && offer(s) != "":
		case s.Over():
			return player.Name + " has left."
		case s.Room.Claim == match.Claim:
			return player.Name + " has been away for two minutes. You may claim the win."
		case s.Room.Claim == match.CallOff:
			return player.Name + " has been away for two minutes. You may call the game off."
		case plays && s.Begun() && !s.OwnTurn() && s.Clock.Base == 0:
			return player.Name + " is away. After two minutes you may claim the win."
		default:
			return player.Name + " is away."
		}
	}
	return ""
}

var offerNames = map[match.Kind]string{match.Undo: "an undo", match.Restart: "a restart", match.Rematch: "a rematch", match.Draw: "a draw"}

func offer(s flow.State) string {
	what, names, own := offerNames[s.Offer.Kind], Players(s), s.Sides.Has(s.Offer.By)
	switch {
	case s.Offer.Pending() && s.Offer.Kind == match.Draw && !own:
		return names[s.Offer.By] + " offers a draw."
	case s.Offer.Pending() && own:
		return "You asked for " + what + ". Waiting for " + names[s.Offer.By.Other()] + " to answer."
	case s.Offer.Pending():
		return names[s.Offer.By] + " asks for " + what + "."
	case s.Offer.Declined && own:
		return names[s.Offer.By.Other()] + " declined " + what + "."
	}
	return ""
}
