package model

import (
	"tictactoe/internal/coach"
	"tictactoe/internal/match"
	"tictactoe/rules"
)

// gameChoices is what a player chooses before a game: the values of the size
// screen and of New room. A choice that does not apply is kept for when it does.
type gameChoices struct {
	classic bool
	// rows and columns are always those of a board for five in a row.
	rows, columns int
	rules         rules.RuleSet
	opening       match.Opening
	clock         match.Clock

	againstComputer bool
	// inviting is never stored, so that Enter on a fresh first screen opens no port.
	inviting bool
	// level may be empty or unknown. The one that plays is computerLevel.
	level          coach.Level
	computerStarts bool
	// names is those of two friends, if they gave any.
	names match.BySeat[string]
}

var standardSide = rules.Standard().Rows()

func clampSide(n int) int { return clamp(n, rules.MinSide, rules.MaxSide) }

func (c gameChoices) terms() match.Terms {
	if c.classic {
		return match.Terms{Variant: rules.Classic(), Clock: c.clock}
	}

	variant, _ := rules.FiveInARow(c.rows, c.columns) // both are in range
	return match.Terms{Variant: variant.WithRules(c.rules), Opening: c.opening, Clock: c.clock}
}

// opponentKind is who is played against.
type opponentKind uint8

const (
	friendHere opponentKind = iota
	theComputer
	invitedFriend
)

func (c gameChoices) opponent() opponentKind {
	switch {
	case c.inviting:
		return invitedFriend
	case c.againstComputer:
		return theComputer
	}
	return friendHere
}

func (c *gameChoices) setOpponent(kind opponentKind) {
	c.inviting = kind == invitedFriend
	c.againstComputer = kind == theComputer
}

// computerLevel returns the level that is chosen, whoever the opponent is.
func (c gameChoices) computerLevel() coach.Level {
	if c.level.Number() == 0 {
		return coach.FirstLevel
	}
	return c.level
}

// setBoard chooses a variant's board, and leaves the rules alone.
func (c *gameChoices) setBoard(v rules.Variant) {
	c.classic = v.IsClassic()
	if !c.classic {
		c.rows = v.Rows()
		c.columns = v.Columns()
	}
}

// withFlags returns the choices with what the configuration overrides.
func (c gameChoices) withFlags(config Config) gameChoices {
	if config.Variant != nil {
		// --size alone is a plain game for two, whatever was played last.
		c.setBoard(*config.Variant)
		c.rules = config.Variant.Rules()
		c.opening = match.InTurn
		c.clock = match.Clock{}
		c.againstComputer = false
	}

	if level := config.Parts.Opponent.Level; level != "" {
		c.againstComputer = true
		c.level = level
		c.computerStarts = config.Parts.Second
	}
	return c.withOverrides(config.Parts.Wishes)
}

func (c gameChoices) withOverrides(o match.Overrides) gameChoices {
	if o.Rules != nil {
		c.rules = *o.Rules
	}
	if o.Opening != nil {
		c.opening = *o.Opening
	}
	if o.Clock != nil {
		c.clock = *o.Clock
	}
	if o.NeedFive() {
		c.classic = false
	}
	return c
}
