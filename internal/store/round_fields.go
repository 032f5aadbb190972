package store

import (
	"errors"
	"fmt"
	"slices"

	"tictactoe/internal/match"
	"tictactoe/internal/movelist"
	"tictactoe/rules"
)

var (
	errOutOfRange = errors.New("a value is out of range")
	errBadSetup   = errors.New("the set-up cannot be read")
)

var endingNames = []string{
	match.OnBoard:   "",
	match.Resigned:  "resigned",
	match.Abandoned: "abandoned",
	match.Agreed:    "agreed",
	match.CalledOff: "called_off",
	match.TimedOut:  "timed_out",
}

var version1Endings = []match.Ending{match.OnBoard, match.Resigned, match.Abandoned}

// roundFields is a game and the score before it, as games, rooms and puzzles all store it.
type roundFields struct {
	Rows    int               `json:"rows"`
	Columns int               `json:"columns"`
	Moves   string            `json:"moves"`
	Undone  string            `json:"undone,omitempty"`
	First   int               `json:"first"`
	Ending  string            `json:"ending,omitempty"`
	Loser   int               `json:"loser,omitempty"`
	Number  int               `json:"round"`
	Wins    match.BySeat[int] `json:"wins"`
	Draws   int               `json:"draws"`
	version2Fields
}

// version2Fields is what version 1 cannot hold.
type version2Fields struct {
	Rules            rules.RuleSet       `json:"rules,omitzero"`
	Setup            setupFields         `json:"setup,omitzero"`
	Opening          match.Opening       `json:"opening,omitempty"`
	Choices          match.Choices       `json:"choices,omitzero"`
	Clock            match.Clock         `json:"clock,omitzero"`
	MillisecondsLeft match.BySeat[int64] `json:"left_ms,omitzero"`
	// TurnTimes is milliseconds with spaces between, since an array would take a line for each.
	TurnTimes string `json:"turns_left_ms,omitempty"`
}

// setupFields is the position from which a game began, if that was no empty board.
type setupFields struct {
	X    string `json:"x"`
	O    string `json:"o"`
	Turn string `json:"turn"`
}

// newRoundFields leaves out when the clock was started: no time passes in a file.
func newRoundFields(r match.Round) roundFields {
	variant := r.Game.Variant()
	line := r.Line.Moves()
	played := r.Game.Len()

	f := roundFields{
		Rows:    variant.Rows(),
		Columns: variant.Columns(),
		Moves:   movelist.Spell(line[:played]),
		Undone:  movelist.Spell(line[played:]),
		First:   int(r.First),
		Ending:  endingNames[r.Ending],
		Loser:   int(r.Loser),
		Number:  r.Number,
		Wins:    r.Earlier.Wins,
		Draws:   r.Earlier.Draws,
		version2Fields: version2Fields{
			Rules:     variant.Rules(),
			Setup:     newSetupFields(r.Game),
			Opening:   r.Opening,
			Choices:   r.Choices,
			Clock:     r.Clock,
			TurnTimes: spellTimes(r.TurnTimes()),
		},
	}
	for seat, left := range r.Times() {
		f.MillisecondsLeft[seat] = left.Milliseconds()
	}
	return f
}

func newSetupFields(game rules.Game) setupFields {
	if !game.HasSetup() {
		return setupFields{}
	}

	start := game.Rewind(0).Position()
	return setupFields{X: movelist.Spell(start.X), O: movelist.Spell(start.O), Turn: start.Turn.String()}
}

// oldestVersion returns the oldest format whose readers would judge the game rightly.
func (f roundFields) oldestVersion() int {
	hasNewerField := f.version2Fields != version2Fields{}
	hasNewerEnding := !slices.Contains(version1Endings, f.ending())
	if hasNewerField || hasNewerEnding {
		return version2
	}
	return version1
}

// ending needs a name that is in endingNames.
func (f roundFields) ending() match.Ending {
	return match.Ending(slices.Index(endingNames, f.Ending))
}

// round plays the moves through the rules, so that no file can hold an illegal game.
func (f roundFields) round() (match.Round, error) {
	start, err := f.startingPosition()
	if err != nil {
		return match.Round{}, err
	}
	game, err := playAll(start, f.Moves)
	if err != nil {
		return match.Round{}, err
	}
	line, err := playAll(game, f.Undone)
	if err != nil {
		return match.Round{}, err
	}

	round := match.Round{
		Game:    game,
		Line:    line,
		First:   match.Seat(f.First),
		Ending:  f.ending(),
		Loser:   match.Seat(f.Loser),
		Earlier: match.Score{Wins: f.Wins, Draws: f.Draws},
		Number:  f.Number,
		Opening: f.Opening,
		Choices: f.Choices,
		Clock:   f.Clock,
	}
	turnTimes, readable := parseTimes(f.TurnTimes)
	if !readable || !f.inRange() || !round.OpeningHolds() {
		return match.Round{}, errOutOfRange
	}
	return round.WithTimes(f.timesLeft()).WithTurnTimes(turnTimes), nil
}

// inRange checks the fields that the rules do not.
func (f roundFields) inRange() bool {
	knownEnding := slices.Contains(endingNames, f.Ending)
	knownSeats := isSeat(f.First) && isSeat(f.Loser)
	noNegativeCount := min(f.Number, f.Wins[match.Host], f.Wins[match.Guest], f.Draws) >= 0
	possibleTimes := isTimeLeft(f.MillisecondsLeft[match.Host]) && isTimeLeft(f.MillisecondsLeft[match.Guest])
	return knownEnding && knownSeats && noNegativeCount && possibleTimes
}

func isSeat(n int) bool {
	return n == int(match.Host) || n == int(match.Guest)
}

func (f roundFields) startingPosition() (rules.Game, error) {
	variant, err := rules.NewVariant(f.Rows, f.Columns)
	if err != nil {
		return rules.Game{}, err
	}
	variant = variant.WithRules(f.Rules)
	if f.Setup == (setupFields{}) {
		return rules.New(variant), nil
	}

	setup, ok := f.Setup.parse()
	if !ok {
		return rules.Game{}, errBadSetup
	}
	return rules.NewFrom(variant, setup)
}

func (f setupFields) parse() (rules.Setup, bool) {
	x, errX := movelist.Parse(f.X)
	o, errO := movelist.Parse(f.O)
	if errX != nil || errO != nil {
		return rules.Setup{}, false
	}

	switch f.Turn {
	case rules.X.String():
		return rules.Setup{X: x, O: o, Turn: rules.X}, true
	case rules.O.String():
		return rules.Setup{X: x, O: o, Turn: rules.O}, true
	}
	return rules.Setup{}, false
}

// playAll plays a list of moves. Its error names the first that cannot be read or played.
func playAll(game rules.Game, moves string) (rules.Game, error) {
	readable, parseErr := movelist.Parse(moves)
	for _, square := range readable {
		next, err := game.PlayOrLose(square) // an imported game may end with a foul
		if err != nil {
			return rules.Game{}, nextMoveError(game, err)
		}
		game = next
	}

	if parseErr != nil {
		return rules.Game{}, nextMoveError(game, parseErr)
	}
	return game, nil
}

func nextMoveError(game rules.Game, cause error) error {
	return fmt.Errorf("move %d: %w", game.Len()+1, cause)
}
