package match

import (
	"errors"
	"strings"

	"tictactoe/rules"
)

// Terms is what the players agree on before a match.
type Terms struct {
	Variant rules.Variant
	Opening Opening
	Clock   Clock
}

// Begin returns the first game of a match. The opener places the first mark.
func (t Terms) Begin(opener Seat) Round {
	round := New(rules.New(t.Variant), opener).Round
	round.Clock = t.Clock
	round.countdown = newCountdown(t.Clock)

	if !t.Variant.IsClassic() {
		round.Opening = t.Opening
	}
	return round
}

// Terms returns what the game is played under.
func (r Round) Terms() Terms {
	return Terms{Variant: r.Game.Variant(), Opening: r.Opening, Clock: r.Clock}
}

// Overrides is terms that replace the usual ones. A nil field replaces nothing.
type Overrides struct {
	Rules   *rules.RuleSet
	Opening *Opening
	Clock   *Clock
}

// NeedFive reports whether the overrides make sense only for five in a row.
func (o Overrides) NeedFive() bool {
	otherRules := o.Rules != nil && *o.Rules != rules.Freestyle
	otherOpening := o.Opening != nil && *o.Opening != InTurn
	return otherRules || otherOpening
}

// With returns the terms with some of them replaced.
func (t Terms) With(o Overrides) Terms {
	if o.Rules != nil {
		t.Variant = t.Variant.WithRules(*o.Rules)
	}
	if o.Opening != nil {
		t.Opening = *o.Opening
	}
	if o.Clock != nil {
		t.Clock = *o.Clock
	}
	return t
}

// Opening is how the first marks are placed.
type Opening string

// The openings.
const (
	// InTurn is no opening rule: each player places their own marks from the start.
	InTurn Opening = ""
	// Swap2 has one player place three marks, and the other choose a side or
	// place two more.
	Swap2 Opening = "swap2"
)

// UnmarshalText reads "swap2" or "none".
func (o *Opening) UnmarshalText(text []byte) error {
	switch strings.ToLower(string(text)) {
	case "none":
		*o = InTurn
	case string(Swap2):
		*o = Swap2
	default:
		return errors.New("an opening is swap2 or none")
	}
	return nil
}
