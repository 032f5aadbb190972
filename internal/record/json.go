package record

import (
	"tictactoe/internal/match"
	"tictactoe/internal/study"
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
	study.Tags
	Setup     setupJSON `json:"setup,omitzero"`
	Moves     []Point   `json:"moves"`
	Forbidden []Point   `json:"forbidden,omitzero"`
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
	for i, square := range squares {
		points[i] = Point(square)
	}
	return points
}

// JSON takes the result from the board alone.
func (r Record) JSON() JSON {
	v := r.Game.Variant()
	out := JSON{
		Rows:    v.Rows(),
		Columns: v.Columns(),
		Rules:   v.Rules(),
		Opening: r.Opening,
		Clock:   r.Clock,
		Result:  Result(r.Game),
		Tags:    r.Tags,
		Moves:   Points(r.Game.Moves()),
	}

	if r.Resigned != rules.None {
		out.Resigned = r.Resigned.String()
	}
	if r.Forfeited != rules.None {
		out.Forfeited = r.Forfeited.String()
	}
	if r.Game.HasSetup() {
		start := r.start()
		out.Setup = setupJSON{O: Points(start.O), X: Points(start.X), Turn: start.Turn.String()}
	}
	if v.Rules() == rules.Renju && r.Game.Turn() == rules.O {
		out.Forbidden = Points(r.Game.Forbidden())
	}
	return out
}
