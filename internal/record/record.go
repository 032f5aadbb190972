// Package record reads and writes game files: SGF, Piskvork's .psq, lists of moves, the
// XML of Renju sites and the program's own JSON. docs/formats.md describes them.
//
// A reader only collects a draft. That is then played through package rules, so
// every format is judged alike. An ending off the board counts only if the board has none.
package record

import (
	"tictactoe/internal/match"
	"tictactoe/internal/study"
	"tictactoe/rules"
)

// Record is a game as a file holds it.
type Record struct {
	Game    rules.Game
	Opening match.Opening
	// Choices is what the file says of those of Swap2. Only a list can say anything.
	Choices match.Choices
	Clock   match.Clock
	// Players names who has the mark that usually moves first, and the other, if the file does.
	Players [2]string
	// Resigned and Forfeited are the mark that lost off the board, if any.
	Resigned, Forfeited rules.Mark
	// OnTime is set if the forfeit was by the clock, and Drawn for a draw that the board does not show.
	OnTime, Drawn bool
	study.Tags
	// Study has the variations and comments. It is the zero value if there are none.
	Study study.Tree
	// UpsideDown is set if the file counts rows from the bottom, and was read from the top.
	UpsideDown bool
	// Notes say what was assumed, or left out.
	Notes []Note
	// Games counts the games of the file, as far as is known even if this one is refused.
	Games int
}

// Of returns the record of a game, whose players are named by seat.
func Of(round match.Round, names [2]string) Record {
	r := Record{
		Game:    round.Game,
		Opening: round.Opening,
		Clock:   round.Clock,
		Players: [2]string{names[round.First], names[round.First.Other()]},
	}

	switch round.Ending {
	case match.Resigned:
		r.Resigned = round.Mark(round.Loser)
	case match.Agreed:
		r.Drawn = true
	case match.Abandoned, match.TimedOut:
		r.Forfeited = round.Mark(round.Loser)
		r.OnTime = round.Ending == match.TimedOut
	}
	return r
}

// Round returns the record as a game in which the host has the first mark. An ending
// off the board counts only if the board has none.
func (r Record) Round() match.Round {
	round := match.New(r.Game, match.Host).Round
	round.Clock = r.Clock
	round.Opening = r.Opening
	round.Choices = r.Choices
	round.Choices.Made = r.Opening != match.InTurn
	if !round.OpeningHolds() {
		round.Opening = match.InTurn
		round.Choices = match.Choices{}
	}
	if r.Game.Over() {
		return round
	}

	switch {
	case r.Resigned != rules.None:
		round.Ending = match.Resigned
		round.Loser = round.Seat(r.Resigned)
	case r.OnTime:
		round.Ending = match.TimedOut
		round.Loser = round.Seat(r.Forfeited)
	case r.Forfeited != rules.None:
		round.Ending = match.Abandoned
		round.Loser = round.Seat(r.Forfeited)
	case r.Drawn:
		round.Ending = match.Agreed
	}
	return round
}

// Result names how a game stands on its board: "X", "O", "draw" or "unfinished".
func Result(game rules.Game) string {
	outcome := game.Outcome()
	switch {
	case outcome.Draw():
		return "draw"
	case outcome.Winner() != rules.None:
		return outcome.Winner().String()
	default:
		return "unfinished"
	}
}

// Tree returns the game with its variations and comments, if it has any.
func (r Record) Tree() study.Tree {
	if r.Study.Game() != r.Game {
		return study.New(r.Game)
	}
	return r.Study
}
