package store

import (
	"time"

	"tictactoe/internal/coach"
	"tictactoe/internal/match"
	"tictactoe/internal/study"
	"tictactoe/rules"
)

// Game is a saved game. The store's owner has the host seat; against a friend
// that is Player 1.
type Game struct {
	ID      ID
	Updated time.Time
	match.Round
	Opponent Opponent
	Source

	// turned is set while the moves are upside down from those that are stored.
	turned bool
}

// NewImported returns a file's game, to be saved or only looked at.
func NewImported(round match.Round, names match.BySeat[string], source Source) Game {
	source.Kept = true
	return Game{
		ID:       newID(importedRandomLength),
		Round:    round,
		Opponent: Opponent{Friends: names, Imported: true},
		Source:   source,
	}
}

// NewAnalysis returns an analysis board that starts from a position with no moves.
func NewAnalysis(start rules.Game) Game {
	return NewImported(match.New(start, match.Host).Round, match.BySeat[string]{}, Source{Analysis: true})
}

// Result returns the game's own result, or else the one that its file records.
func (g Game) Result() study.Result {
	if g.Winner() != rules.None || g.Drawn() {
		return study.WonBy(g.Winner())
	}
	return g.Recorded
}

// Own returns the sides that the store's owner played.
func (g Game) Own() match.Sides { return g.Opponent.Own() }

// NewReview returns a review of the game for the store's owner.
func (g Game) NewReview() coach.Review { return coach.NewReview(g.Round, g.Own()) }
