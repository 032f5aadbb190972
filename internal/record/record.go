// Package record reads and writes game files: SGF, Piskvork's .psq, lists of moves,
// RenjuNet's XML and the program's own JSON. docs/formats.md describes them.
//
// A reader only collects a draft. That is then played through package rules, so
// every format is judged alike. An ending off the board counts only if the board has none.
package record

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"tictactoe/internal/match"
	"tictactoe/rules"
)

// Record is a game as a file holds it.
type Record struct {
	Game    rules.Game
	Opening match.Opening
	Clock   match.Clock
	// Players names who has the mark that usually moves first, and the other, if the file does.
	Players [2]string
	// Resigned and Forfeited are the mark that lost off the board, if any.
	Resigned, Forfeited rules.Mark
	// OnTime is set if the forfeit was by the clock, and Drawn if a draw was agreed.
	OnTime, Drawn bool
	// Notes say what was assumed, or left out.
	Notes []string
	// Games counts the games of the file, as far as is known even if this one is refused.
	Games int
}

// Options guide a reading. The zero value works.
type Options struct {
	// Size is the board of a file that gives none; 15x15 if nil.
	Size *rules.Variant
	// Rules, if set, replaces what the file says.
	Rules *rules.RuleSet
	// Game is which of a file's games to read, from 1; the first if 0.
	Game int
	// Each is set if the caller reads all of them, and needs no note that there are others.
	Each bool
}

var errNoGame = errors.New("this is no game in a format that is read: SGF, Piskvork's .psq, PlayOK's text, RenjuNet's XML, this program's JSON, or a list of moves such as h8 i9")

// Read reads a game in any of the formats, which it tells apart by content.
func Read(r io.Reader, options Options) (Record, error) {
	text, err := readText(r)
	if err != nil {
		return Record{}, err
	}
	d, start := &draft{games: 1, wanted: max(options.Game, 1)}, head(text)
	switch {
	case start == "":
		err = errors.New("the file is empty")
	case strings.Contains(start[:min(len(start), 64)], "\x00"), strings.HasPrefix(start, "\xffRenLib"):
		err = errNoGame
	case jsonStart.MatchString(start):
		err = d.readJSON(text)
	case rifStart.MatchString(start):
		err = d.readRIF(inUTF8(text, nil))
	case sgfStart.MatchString(start):
		err = d.readSGF(text)
	case psqStart.MatchString(start):
		err = d.readPSQ(text)
	default:
		err = d.readList(inUTF8(text, nil))
	}
	if err == nil && d.wanted > d.games {
		err = fmt.Errorf("there is no game %d: the file holds %d", d.wanted, d.games)
	}
	if err != nil {
		return Record{Games: d.games}, err
	}
	if d.games > 1 && !options.Each {
		d.note("this is game %d of %d in the file; --game N chooses another", d.wanted, d.games)
	}
	return d.judge(options)
}

// Of returns the record of a game, whose players are named by seat.
func Of(round match.Round, names [2]string) Record {
	r := Record{Game: round.Game, Opening: round.Opening, Clock: round.Clock, Players: [2]string{names[round.First], names[round.First.Other()]}}
	switch round.Ending {
	case match.Resigned:
		r.Resigned = round.Mark(round.Loser)
	case match.Agreed:
		r.Drawn = true
	case match.Abandoned, match.TimedOut:
		r.Forfeited, r.OnTime = round.Mark(round.Loser), round.Ending == match.TimedOut
	}
	return r
}

// Round returns the record as a game in which the host has the first mark. An ending
// off the board counts only if the board has none.
func (r Record) Round() match.Round {
	round := match.New(r.Game, match.Host).Round
	round.Clock, round.Opening, round.Choices.Made = r.Clock, r.Opening, r.Opening != ""
	if !round.OpeningHolds() {
		round.Opening, round.Choices = "", match.Choices{}
	}
	switch {
	case r.Game.Over():
	case r.Resigned != rules.None:
		round.Ending, round.Loser = match.Resigned, round.Seat(r.Resigned)
	case r.OnTime:
		round.Ending, round.Loser = match.TimedOut, round.Seat(r.Forfeited)
	case r.Forfeited != rules.None:
		round.Ending, round.Loser = match.Abandoned, round.Seat(r.Forfeited)
	case r.Drawn:
		round.Ending = match.Agreed
	}
	return round
}

// Result names how a game stands on its board: "X", "O", "draw" or "unfinished".
func Result(game rules.Game) string {
	switch outcome := game.Outcome(); {
	case outcome.Draw():
		return "draw"
	case outcome.Winner() != rules.None:
		return outcome.Winner().String()
	}
	return "unfinished"
}
