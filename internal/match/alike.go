package match

import "time"

// typicalTurns is how many turns a player is taken to have, in comparing clocks.
const typicalTurns = 20

// Like reports whether somebody who asked for some terms would as gladly play on
// others: the same game, at much the same pace.
func (t Terms) Like(other Terms) bool {
	sameOpening := t.Opening == other.Opening || t.Variant.IsClassic()
	return t.Variant == other.Variant && sameOpening && t.Clock.like(other.Clock)
}

// like reports whether two clocks are of one kind, and neither gives over twice
// the time of the other, at the start or in all.
func (c Clock) like(other Clock) bool {
	sameKind := c.PerMove == other.PerMove
	return sameKind && withinDouble(c.Base, other.Base) && withinDouble(c.total(), other.total())
}

func (c Clock) total() time.Duration { return c.Base + typicalTurns*c.Increment }

func withinDouble(a, b time.Duration) bool { return max(a, b) <= 2*min(a, b) }
