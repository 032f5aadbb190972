package store

import (
	"tictactoe/internal/study"
	"tictactoe/rules"
)

// Source is what is known of a game that was not played here.
type Source struct {
	// Known is false for a game that a release imported which kept none of this.
	Known bool `json:"-"`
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

// Under returns the game as a numbering shows it. Whoever counts from the bottom sees one that
// is stored upside down as its file meant it. The store turns its notes back and forth to match.
func (g Game) Under(numbering rules.Numbering) Game {
	if g.turned == g.turnsUnder(numbering) {
		return g
	}

	g.Game = study.Flip(g.Game)
	g.Line = study.Flip(g.Line)
	g.turned = !g.turned
	return g
}

// asStored undoes [Game.Under].
func (g Game) asStored() Game { return g.Under(rules.FromTop) }
