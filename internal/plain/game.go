package plain

import (
	"slices"
	"time"

	"tictactoe/internal/command"
	"tictactoe/internal/flow"
	"tictactoe/internal/match"
	"tictactoe/internal/phrase"
	"tictactoe/internal/work"
	"tictactoe/rules"
)

// game is the activity of playing one game, at this keyboard or in a room.
type game struct {
	out *output
	// noBoard and clear are [Console.NoBoard] and [Console.Clear].
	noBoard bool
	clear   bool

	state flow.State
	// announced is set once whose turn it is has been said.
	announced bool
}

func (g *game) status() status {
	state := g.state

	answers := slices.Concat(state.SideChoices(), state.Answers())
	if state.Allows(command.Claim) {
		answers = append(answers, command.Claim) // the one word also calls a game off
	}

	return status{
		position:      state.Game,
		ownTurn:       state.OwnTurn(),
		choosingSide:  state.Choosing(),
		watching:      state.InRoom() && state.Sides == match.Neither,
		withheld:      state.Withheld,
		over:          state.Over(),
		inRoom:        state.InRoom(),
		noOpponentYet: state.Room.Waiting,
		shutOut:       state.Room.Closed || state.Room.Replaced,
		answers:       answers,
	}
}

func (g *game) knows(id command.ID) bool {
	if choosesSide(id) {
		return g.state.Opening == match.Swap2
	}
	return !slices.Contains(puzzleWords, id)
}

func (g *game) step(event work.Event, now time.Time) []work.Effect {
	before := g.state
	after, effects := before.Step(event, now)
	g.state = after

	g.out.tellOfSaving(before.Unsaved, after.Unsaved)
	if after.Open {
		g.tellChanges(before)
	}
	return effects
}

// tellChanges says what a step has changed.
func (g *game) tellChanges(before flow.State) {
	state := g.state
	justOpened := !before.Open

	if justOpened || state.Game != before.Game {
		g.tellMoves(before)
		g.announced = false
	}
	if state.Choices != before.Choices {
		g.announced = false
	}

	if justOpened && state.InRoom() {
		g.welcome()
	}
	g.tellPeople(before)
	g.tellReplies(before)

	switch {
	case !state.Over():
		g.announceWait()
	case justOpened || !before.Over():
		g.tellResult()
		g.tellRatings()
	}
}

// tellReplies passes on a refusal, a hint, or the offer of the next level.
func (g *game) tellReplies(before flow.State) {
	state := g.state

	if state.Refusal != nil {
		g.out.say(phrase.Refusal(state.Refusal, g.out.namer(state.Game)))
	}
	if before.Hinting && state.Hint.Kind != match.Nothing {
		g.out.say(phrase.Hint(state, g.out.namer(state.Game)))
		if len(state.Hint.Line) > 1 {
			g.out.say("To step through that win, type analyse.")
		}
	}
	if state.NextLevel != "" && state.NextLevel != before.NextLevel {
		g.out.sayf("%s That is --vs %s.", phrase.NextLevel(state), state.NextLevel)
	}
}

func (g *game) tellResult() {
	state := g.state
	names := namesIn(state)
	if ending := phrase.Ending(state.Round, names); ending != "" {
		g.out.say(ending)
	}

	winner := state.Winner()
	if winner == rules.None {
		g.out.say(phrase.Verdict(state))
		return
	}

	seat := state.Seat(winner)
	if state.Sides != match.Both {
		g.out.sayf("%s wins: %s.", winner, names[seat])
	}
	if state.Sides.Has(seat) {
		g.out.say(phrase.Verdict(state))
	}
}

func (g *game) tellRatings() {
	if ratings := phrase.Ratings(g.state); ratings != "" {
		g.out.say(ratings)
	}
}
