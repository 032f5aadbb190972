package record

import (
	"tictactoe/internal/match"
	"tictactoe/rules"
)

// Of returns the record of a game, whose players are named by seat.
func Of(round match.Round, names [2]string) Record {
	r := Record{Game: round.Game, Players: [2]string{names[round.First], names[round.First.Other()]}}
	switch round.Ending {
	case match.Resigned:
		r.Resigned = round.Mark(round.Loser)
	case match.Agreed:
		r.Drawn = true
	case match.Abandoned:
		r.Forfeited = round.Mark(round.Loser)
	}
	return r
}

// Round returns the record as a game that the host began. An ending off the
// board counts only if the board has none.
func (r Record) Round() match.Round {
	round := match.New(r.Game, match.Host).Round
	switch {
	case r.Game.Over():
	case r.Resigned != rules.None:
		round.Ending, round.Loser = match.Resigned, round.Seat(r.Resigned)
	case r.Forfeited != rules.None:
		round.Ending, round.Loser = match.Abandoned, round.Seat(r.Forfeited)
	}
	return round
}
