package plain

import (
	"time"

	"tictactoe/internal/flow"
	"tictactoe/internal/match"
	"tictactoe/internal/phrase"
)

func (g *game) announceTurn(now time.Time) {
	if g.announced {
		return
	}
	g.announced = true

	state := g.state
	if state.Running() {
		own := state.TimeLeft(state.Actor(), now)
		other := state.TimeLeft(state.Actor().Other(), now)
		g.out.sayf("Time left: %s, against %s.", phrase.Time(own), phrase.Time(other))
	}
	if forbidden := state.Game.Forbidden(); len(forbidden) > 0 {
		g.out.sayf("Forbidden to O: %s.", listSquares(forbidden, g.out.namer(g.state.Game)))
	}
	g.tellTask()
}

// tellTask says what the player is to do with their turn.
func (g *game) tellTask() {
	state := g.state
	opening := phrase.Opening(state, namesIn(state))

	switch state.Stage() {
	case match.FirstChoice:
		g.out.say(opening + " Type o or x, or type more to place two more marks and let the other choose.")
	case match.LastChoice:
		g.out.say(opening + " Type o or x.")
	case match.PlacingThree, match.PlacingTwo:
		g.out.say(opening)
		fallthrough
	case match.Playing:
		g.out.say(moverName(state) + " make your selection:")
	}
}

// moverName returns what a question calls the player who is to move.
func moverName(state flow.State) string {
	if phrase.AddressesByNumber(state) {
		return phrase.Number(state.Round, state.Actor())
	}
	return namesIn(state)[state.Actor()]
}

// announceWait says, once in a turn, that somebody else is to act.
func (g *game) announceWait() {
	state := g.state
	if g.announced || state.OwnTurn() || state.Room.Waiting {
		return
	}
	g.announced = true

	if g.noBoard && !state.InRoom() {
		return // the computer's move is the next line
	}

	names := namesIn(state)
	if opening := phrase.Opening(state, names); opening != "" {
		g.out.say(opening)
	} else {
		g.out.sayf("Waiting for %s to move.", names[state.Actor()])
	}
}
