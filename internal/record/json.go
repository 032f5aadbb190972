package record

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"tictactoe/internal/match"
	"tictactoe/rules"
)

// JSON is a game for scripts. Its fields are a promise: docs/formats.md lists them.
type JSON struct {
	Rows      int           `json:"rows"`
	Columns   int           `json:"columns"`
	Rules     rules.RuleSet `json:"rules"`
	Opening   match.Opening `json:"opening,omitempty"`
	Clock     match.Clock   `json:"clock,omitzero"`
	Result    string        `json:"result"`
	Resigned  string        `json:"resigned,omitempty"`
	Forfeited string        `json:"forfeited,omitempty"`
	Setup     setupJSON     `json:"setup,omitzero"`
	Moves     []Point       `json:"moves"`
	Forbidden []Point       `json:"forbidden,omitzero"`
}

// Point is a square in JSON.
type Point struct {
	Row    int `json:"row"`
	Column int `json:"column"`
}

type setupJSON struct {
	O    []Point `json:"o"`
	X    []Point `json:"x"`
	Turn string  `json:"turn"`
}

// Points returns squares for JSON, where none is an empty list.
func Points(squares []rules.Square) []Point {
	points := make([]Point, len(squares))
	for i, s := range squares {
		points[i] = Point(s)
	}
	return points
}

// JSON takes the result from the board alone.
func (r Record) JSON() JSON {
	v := r.Game.Variant()
	out := JSON{
		Rows: v.Rows(), Columns: v.Columns(), Rules: v.Rules(), Opening: r.Opening, Clock: r.Clock, Result: Result(r.Game), Moves: Points(r.Game.Moves()),
		Resigned: strings.TrimSpace(r.Resigned.String()), Forfeited: strings.TrimSpace(r.Forfeited.String()),
	}
	if start := r.Game.Rewind(0).Position(); r.Game.HasSetup() {
		out.Setup = setupJSON{Points(start.O), Points(start.X), start.Turn.String()}
	}
	if v.Rules() == rules.Renju && r.Game.Turn() == rules.O {
		out.Forbidden = Points(r.Game.Forbidden())
	}
	return out
}

var jsonStart = regexp.MustCompile(`^(\[\s*)?\{\s*"`)

// readJSON reads one game, or a list of them.
func (d *draft) readJSON(text string) error {
	const mostBytes = 256 << 10
	in, wanted := json.NewDecoder(strings.NewReader(text)), json.RawMessage("{}")
	if head(text)[0] == '[' {
		_, _ = in.Token() // the bracket
	}
	for d.games = 0; in.More(); d.games++ {
		var next json.RawMessage
		if err := in.Decode(&next); err != nil {
			return fmt.Errorf("the JSON cannot be read: %w", err)
		}
		if d.games+1 == d.wanted {
			wanted = next
		}
	}
	var game JSON
	if d.wanted > d.games {
		return nil
	} else if len(wanted) > mostBytes {
		return errNoGame
	}
	err := json.Unmarshal(wanted, &game)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("the JSON's %q has the wrong kind of value", wrong.Field)
	} else if err != nil || game.Moves == nil {
		return cmp.Or(err, errNoGame)
	}
	d.set, d.opening, d.clock, d.turn = &game.Rules, game.Opening, game.Clock, side(strings.ToLower(game.Setup.Turn))
	for by, points := range map[side][]Point{"o": game.Setup.O, "x": game.Setup.X} {
		for _, p := range points {
			d.setUp(by, rules.Square(p))
		}
	}
	for _, p := range game.Moves {
		d.add(rules.Square(p), 1)
	}
	switch {
	case game.Resigned != "":
		d.result, _ = readResult(game.Resigned+" resigned", true)
	case game.Forfeited != "":
		d.result, _ = readResult(game.Forfeited+" forfeited", true)
	default:
		d.result, _ = readResult(game.Result+" wins", true)
	}
	return d.setSize(game.Rows, game.Columns)
}
