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
	case s.Room.Challenged.Name != "":
		return Challenged(s.Room.Challenged)
	case s.Room.Closed:
		return "The room has been closed."
	case s.Room.Replaced:
		return "You took your seat from another connection. This one now watches."
	case s.Room.Waiting && s.Hosting():
		return "Waiting for your friend."
	case s.Room.Waiting:
		return waitingNews(s.Room)
	case s.Room.Claim != match.Nothing:
		return claimWordings(s)[0]
	}

	for _, player := range s.Room.Players {
		if player.Away && absenceIsNews(s) {
			return absenceNews(s, player.Name)
		}
	}
	return offerNews(s)
}

// Question words what [flow.State.Answers] answer, if there are any. Each wording
// is shorter than the one before.
func Question(s flow.State) []string {
	switch {
	case s.Room.Claim != match.Nothing:
		return claimWordings(s)
	case s.Awaits(s.Sides):
		what := offerNames[s.Offer.Kind].alone
		return []string{offerNews(s), what + "?", what}
	}
	return nil
}

func claimWordings(s flow.State) []string {
	own, _ := s.Sides.Only()
	opponent := s.Room.Players[own.Other()]

	// A quick game's first moves are untimed, and have a limit of their own.
	quick := s.Clock.IsSet() && !s.Clock.PerMove
	stalls := quick && !s.Running() && !s.OwnTurn()

	why := opponent.Name + " has been away for two minutes."
	briefly := "Opponent away."
	if stalls || !opponent.Away {
		why = opponent.Name + " has not moved for two minutes."
		briefly = "No move yet."
	}

	remedy := " You may call the game off."
	if s.Room.Claim == match.Claim {
		remedy = " You may claim the win."
	}
	return []string{why + remedy, why, briefly}
}

func waitingNews(r room.Snapshot) string {
	const waiting = "Waiting for an opponent."

	meant := SuggestedCommand(r)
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
	hasClock := s.Clock.IsSet()

	switch {
	case s.Over():
		return name + " has left."
	case awaitsTheirMove && !hasClock:
		return name + " is away. After two minutes you may claim the win."
	}
	return name + " is away."
}

// offerNames has what each offer asks for: in a sentence, and standing alone.
var offerNames = map[match.Kind]struct{ inSentence, alone string }{
	match.Undo:    {"an undo", "Undo"},
	match.Restart: {"a restart", "Restart"},
	match.Rematch: {"a rematch", "Rematch"},
	match.Draw:    {"a draw", "Draw"},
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
	what := offerNames[s.Offer.Kind].inSentence

	switch {
	case s.Offer.Declined && s.Over():
		return asked + " declined " + what + ". The next offer is theirs to make."
	case s.Offer.Declined:
		return asked + " declined " + what + ". You can ask again after the next move."
	case s.Sides.Has(s.Offer.By):
		return "You asked for " + what + ". Waiting for " + asked + " to answer."
	case s.Offer.Kind == match.Draw:
		return asker + " offers a draw."
	}
	return asker + " asks for " + what + "."
}
