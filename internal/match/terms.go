package match

import (
	"cmp"
	"errors"
	"strings"
	"time"

	"tictactoe/rules"
)

// Terms is what the players agree on before a match.
type Terms struct {
	Variant rules.Variant
	Opening Opening
	Clock   Clock
}

// Opening is how the first marks are placed. The zero value is in turn, as any others.
type Opening string

// Swap2 has one player place three marks, and the other choose a side or place two more.
const Swap2 Opening = "swap2"

// Begin returns the first game of a match. The opener places the first mark.
func (t Terms) Begin(opener Seat) Round {
	r := New(rules.New(t.Variant), opener).Round
	if r.Clock, r.Left = t.Clock, [2]time.Duration{t.Clock.Base, t.Clock.Base}; !t.Variant.IsClassic() {
		r.Opening = t.Opening
	}
	return r
}

// Wishes is terms that were asked for, and that replace others. Nil asks for nothing.
type Wishes struct {
	Rules   *rules.RuleSet
	Opening *Opening
	Clock   *Clock
}

// NeedFive reports whether classic cannot grant the wishes.
func (w Wishes) NeedFive() bool {
	return w.Rules != nil && *w.Rules != rules.Freestyle || w.Opening != nil && *w.Opening != ""
}

// With returns the terms with some wishes granted.
func (t Terms) With(w Wishes) Terms {
	return Terms{t.Variant.WithRules(*cmp.Or(w.Rules, new(t.Variant.Rules()))), *cmp.Or(w.Opening, &t.Opening), *cmp.Or(w.Clock, &t.Clock)}
}

// UnmarshalText reads "swap2" or "none".
func (o *Opening) UnmarshalText(text []byte) error {
	opening, known := map[string]Opening{"none": "", string(Swap2): Swap2}[strings.ToLower(string(text))]
	if *o = opening; !known {
		return errors.New("an opening is swap2 or none")
	}
	return nil
}

// Terms returns what the game is played under.
func (r Round) Terms() Terms { return Terms{r.Game.Variant(), r.Opening, r.Clock} }
