package phrase

import (
	"tictactoe/internal/flow"
	"tictactoe/internal/match"
	"tictactoe/internal/room"
)

// News says the most pressing thing that a person in a room should know about
// the others, or nothing.
func News(s flow.State) string {
	switch {
	case s.Room.Closed:
		return "The room has been closed."
	case s.Room.Replaced:
		return "You took your seat from another connection. This one now watches."
	case s.Room.Waiting:
		return waitingNews(s.Room)
	}

	for _, player := range s.Room.Players {
		if player.Away && absenceIsNews(s) {
			return absenceNews(s, player.Name)
		}
	}
	return offerNews(s)
}

func waitingNews(r room.Snapshot) string {
	const waiting = "Waiting for an opponent."

	meant := Meant(r)
	if meant == "" {
		return waiting
	}
	return waiting + " Or did you mean: " + meant
}

// absenceIsNews reports whether it is worth saying that a player is away. After a
// game it is only while an offer waits. In a game of days players are usually
// away, so word of an offer comes first.
func absenceIsNews(s flow.State) bool {
	nothingAwaited := s.Over() && !s.Offer.Pending()
	offerComesFirst := s.Clock.PerMove && hasOfferNews(s)
	return !nothingAwaited && !offerComesFirst
}

func absenceNews(s flow.State, name string) string {
	_, seated := s.Sides.Only()
	awaitsTheirMove := seated && s.Begun() && !s.OwnTurn()
	hasClock := s.Clock.Base > 0

	switch {
	case s.Over():
		return name + " has left."
	case s.Room.Claim == match.Claim:
		return name + " has been away for two minutes. You may claim the win."
	case s.Room.Claim == match.CallOff:
		return name + " has been away for two minutes. You may call the game off."
	case awaitsTheirMove && !hasClock:
		return name + " is away. After two minutes you may claim the win."
	}
	return name + " is away."
}

var offerNames = map[match.Kind]string{
	match.Undo:    "an undo",
	match.Restart: "a restart",
	match.Rematch: "a rematch",
	match.Draw:    "a draw",
}

// hasOfferNews reports whether an offer is waiting, or this keyboard's was declined.
func hasOfferNews(s flow.State) bool {
	ownWasDeclined := s.Offer.Declined && s.Sides.Has(s.Offer.By)
	return s.Offer.Pending() || ownWasDeclined
}

func offerNews(s flow.State) string {
	if !hasOfferNews(s) {
		return ""
	}

	names := Players(s)
	asker := names[s.Offer.By]
	asked := names[s.Offer.By.Other()]
	what := offerNames[s.Offer.Kind]

	switch {
	case s.Offer.Declined:
		return asked + " declined " + what + "."
	case s.Sides.Has(s.Offer.By):
		return "You asked for " + what + ". Waiting for " + asked + " to answer."
	case s.Offer.Kind == match.Draw:
		return asker + " offers a draw."
	}
	return asker + " asks for " + what + "."
}
