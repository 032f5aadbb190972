package store

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"tictactoe/internal/match"
	"tictactoe/rules"
)

// roundFile is a game and the score before it, as games, rooms and puzzles all store it.
type roundFile struct {
	Rows    int    `json:"rows"`
	Columns int    `json:"columns"`
	Moves   string `json:"moves"`
	Undone  string `json:"undone,omitempty"`
	First   int    `json:"first"`
	Ending  string `json:"ending,omitempty"`
	Loser   int    `json:"loser,omitempty"`
	Round   int    `json:"round"`
	Wins    [2]int `json:"wins"`
	Draws   int    `json:"draws"`
	termsFile
}

// termsFile is what version 1 cannot hold.
type termsFile struct {
	Rules   rules.RuleSet `json:"rules,omitzero"`
	Setup   setupFile     `json:"setup,omitzero"`
	Opening match.Opening `json:"opening,omitempty"`
	Choices match.Choices `json:"choices,omitzero"`
	Clock   match.Clock   `json:"clock,omitzero"`
	Left    [2]int64      `json:"left_ms,omitzero"`
}

type setupFile struct {
	X    string `json:"x"`
	O    string `json:"o"`
	Turn string `json:"turn"`
}

var endings = []string{
	match.OnBoard: "", match.Resigned: "resigned", match.Abandoned: "abandoned",
	match.Agreed: "agreed", match.CalledOff: "called_off", match.TimedOut: "timed_out",
}

// needs returns the oldest version that would judge the game rightly.
func (f roundFile) needs() versioned {
	if f.termsFile != (termsFile{}) || slices.Index(endings, f.Ending) > int(match.Abandoned) {
		return versioned{2}
	}
	return versioned{1}
}

// newRoundFile leaves out when the clock was started: no time passes in a file.
func newRoundFile(r match.Round) roundFile {
	v, line, played := r.Game.Variant(), r.Line.Moves(), r.Game.Len()
	f := roundFile{
		Rows: v.Rows(), Columns: v.Columns(), Moves: spell(line[:played]), Undone: spell(line[played:]),
		First: int(r.First), Ending: endings[r.Ending], Loser: int(r.Loser), Round: r.Number, Wins: r.Earlier.Wins, Draws: r.Earlier.Draws,
	}
	f.Rules, f.Opening, f.Choices, f.Clock, f.Left = v.Rules(), r.Opening, r.Choices, r.Clock, [2]int64{r.Times()[0].Milliseconds(), r.Times()[1].Milliseconds()}
	if r.Game.HasSetup() {
		start := r.Game.Rewind(0).Position()
		f.Setup = setupFile{spell(start.X), spell(start.O), start.Turn.String()}
	}
	return f
}

func spell(squares []rules.Square) string { return strings.Trim(fmt.Sprint(squares), "[]") }

// round plays the moves through the rules, so that no file can hold an illegal game.
func (f roundFile) round() (match.Round, error) {
	ending, century := slices.Index(endings, f.Ending), (36500 * match.Day).Milliseconds()
	r := match.Round{
		First: match.Seat(f.First), Ending: match.Ending(ending), Loser: match.Seat(f.Loser),
		Number: f.Round, Earlier: match.Score{Wins: f.Wins, Draws: f.Draws}, Opening: f.Opening, Choices: f.Choices, Clock: f.Clock,
	}.WithTimes([2]time.Duration{time.Duration(f.Left[0]) * time.Millisecond, time.Duration(f.Left[1]) * time.Millisecond})
	variant, err := rules.NewVariant(f.Rows, f.Columns)
	if r.Game = rules.New(variant.WithRules(f.Rules)); err == nil && f.Setup != (setupFile{}) {
		r.Game, err = f.Setup.game(r.Game.Variant())
	}
	if err == nil {
		r.Game, err = playAll(r.Game, f.Moves)
	}
	if err == nil {
		r.Line, err = playAll(r.Game, f.Undone)
	}
	if err == nil && (ending < 0 || (f.First|f.Loser)&^1 != 0 || min(f.Round, f.Wins[0], f.Wins[1], f.Draws) < 0 ||
		min(f.Left[0], f.Left[1]) < 0 || max(f.Left[0], f.Left[1]) > century || !r.OpeningHolds()) {
		err = errors.New("a value is out of range")
	}
	if err != nil {
		return match.Round{}, damaged(err)
	}
	return r, nil
}

func (f setupFile) game(v rules.Variant) (rules.Game, error) {
	x, badX := parseSquares(f.X)
	o, badO := parseSquares(f.O)
	turn := map[string]rules.Mark{"X": rules.X, "O": rules.O}[f.Turn]
	if badX != nil || badO != nil || turn == rules.None {
		return rules.Game{}, errors.New("the set-up cannot be read")
	}
	return rules.NewFrom(v, rules.Setup{X: x, O: o, Turn: turn})
}

func parseSquares(text string) (squares []rules.Square, _ error) {
	for name := range strings.FieldsSeq(text) {
		square, err := rules.ParseSquare(name)
		if err != nil {
			return nil, err
		}
		squares = append(squares, square)
	}
	return squares, nil
}

func playAll(game rules.Game, moves string) (rules.Game, error) {
	for name := range strings.FieldsSeq(moves) {
		square, err := rules.ParseSquare(name)
		if err == nil {
			game, err = game.PlayOrLose(square) // an imported game may end with a foul
		}
		if err != nil {
			return game, fmt.Errorf("move %d: %w", game.Len()+1, err)
		}
	}
	return game, nil
}
