package store

import (
	"tictactoe/internal/study"
	"tictactoe/rules"
)

// Source is what is known of a game that was not played here.
type Source struct {
	// Kept is false for a game that was imported by a release which kept none of this.
	Kept bool `json:"-"`
	study.Tags
	// UpsideDown is set if the game's file counts rows from the bottom, and was read from the top.
	UpsideDown bool `json:"upside_down,omitempty"`
	// Analysis is set for an analysis board. That has no moves of its own, but only variations.
	Analysis bool `json:"analysis,omitempty"`
}

// turnsUnder reports whether the game is shown the other way up than it is stored.
func (s Source) turnsUnder(numbering rules.Numbering) bool {
	return s.UpsideDown && numbering == rules.FromBottom
}

// A game is stored one way up for good, and [Source.UpsideDown] only says that this is not how its file
// meant it. A Game in memory may be turned from how it is stored. The store then turns its notes to match.

// Under returns the game as a numbering shows it: whoever counts from the bottom sees it as its file meant it.
func (g Game) Under(numbering rules.Numbering) Game {
	if g.turned == g.turnsUnder(numbering) {
		return g
	}
	return g.Turned()
}

// Turned returns the same saved game, the other way up.
func (g Game) Turned() Game {
	g.Game = study.Flip(g.Game)
	g.Line = study.Flip(g.Line)
	g.turned = !g.turned
	return g
}

func (g Game) asStored() Game { return g.Under(rules.FromTop) }
