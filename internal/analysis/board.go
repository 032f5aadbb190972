// Package analysis says what happens next on the board on which a game is reviewed and
// studied, once, for the full screen and for line mode.
//
// A [Board]'s methods change only the board, and return the work that must now be done.
// The answers to that work go to [Board.Take].
package analysis

import (
	"tictactoe/internal/coach"
	"tictactoe/internal/flow"
	"tictactoe/internal/match"
	"tictactoe/internal/store"
	"tictactoe/internal/study"
	"tictactoe/internal/work"
	"tictactoe/rules"
)

// Board is a game under study, and a place in its tree.
type Board struct {
	// Game is the saved game, or one that will be saved once something is added to it.
	Game store.Game
	Tree study.Tree
	// Position is on the board. Line goes through it, and is what stepping on follows.
	Position, Line rules.Game
	// lineFrom is the earliest move at which Line still holds. Before that, the main line takes over.
	lineFrom int

	// Review is of the game's own moves. It advances while reviewing is set.
	Review    coach.Review
	reviewing bool
	// Summary is the zero value until the review is done.
	Summary coach.Summary

	Engine  Engine
	Library Library

	// Problem is why what is kept beside the game could not all be read.
	Problem error
	// FileSetAside is set if the game's file has variations or comments that History's copy, which is shown, lacks.
	FileSetAside bool

	justPlayed bool
	justSetUp  bool
	// loaded is set once the store has answered. Until then edits are also kept in earlyEdits.
	loaded     bool
	earlyEdits []edit
	// fits reports whether the store has room for a tree.
	fits func(study.Tree) bool
}

// New returns a board at the end of a game, which need not be saved. The tree has what the
// game's file came with. Nothing runs until it is asked for.
func New(game store.Game, tree study.Tree) *Board {
	b := &Board{
		Game:   game,
		Tree:   tree,
		Review: game.NewReview(),
		Engine: Engine{analyst: new(coach.Analyst)},
		fits:   func(study.Tree) bool { return true },
	}
	b.stand(game.Game)
	return b
}

// Of returns a board for a game whose notes, if any, are in the store.
func Of(game store.Game, numbering rules.Numbering) *Board {
	game = game.Under(numbering)
	return New(game, study.New(game.Game))
}

// OfOpen returns a board for the game that a player has open, and the names by that board's seats. A game that
// they only watch is like a file's, and one with no moves yet, which History does not have, is an analysis board.
func OfOpen(open flow.State, names match.BySeat[string]) (*Board, match.BySeat[string]) {
	if open.Game.Len() == 0 {
		return New(store.NewAnalysis(open.Game), study.New(open.Game)), names
	}

	// History's copy will take the game's place, and there the guest of a room has the host's seat.
	if open.Sides == match.Guest.Sides() {
		open.Round = open.SeenFrom(match.Guest)
		open.Sides = match.Host.Sides()
		names = names.Swapped()
	}

	b := New(store.NewImported(open.Round, names, store.Source{}), study.New(open.Game))
	b.justPlayed = open.Sides != match.Neither
	b.Review = coach.NewReview(open.Round, open.Sides)
	return b, names
}

func (b *Board) subject() subject { return subject{game: b.Game, justPlayed: b.justPlayed} }

// Resume starts all that is wanted and not done, as is needed at first and after other work has displaced it.
func (b *Board) Resume() []work.Effect {
	if !b.loaded {
		return []work.Effect{load{subject: b.subject()}}
	}

	b.Engine.sought = nil
	return append(b.advanceReview(), b.lookAtPosition()...)
}

// Take takes the answer to an effect, and ignores any other event.
func (b *Board) Take(event work.Event) []work.Effect {
	switch event := event.(type) {
	case loaded:
		return b.takeLoaded(event)
	case reviewAdvanced:
		return b.takeReview(event.review)
	case thought:
		return b.Engine.take(event)
	case adviceAllowed:
		return b.Resume()
	case lookedUp:
		b.Library.take(event, b.Position)
	}
	return nil
}

// InGame reports whether the position is one that the game itself went through.
func (b *Board) InGame() bool { return b.Tree.IsOwn(b.Position) }

// Seek goes to the position after so many moves of the line.
func (b *Board) Seek(moves int) []work.Effect {
	b.Position = b.Line.Rewind(moves)
	if b.Position.Len() < b.lineFrom {
		b.stand(b.Position)
	}
	return b.lookAtPosition()
}

// SeekInGame goes to the position after so many of the game's own moves.
func (b *Board) SeekInGame(moves int) []work.Effect { return b.GoTo(b.Game.Game.Rewind(moves)) }

// BackToGame goes to where the line leaves the game.
func (b *Board) BackToGame() []work.Effect { return b.SeekInGame(b.Tree.Shared(b.Position)) }

// GoTo goes to a position of the tree.
func (b *Board) GoTo(position rules.Game) []work.Effect {
	b.stand(position)
	return b.lookAtPosition()
}

// stand puts a position on the board, and follows its main line.
func (b *Board) stand(position rules.Game) {
	b.Position = position
	b.Line = b.Tree.End(position)
	b.lineFrom = position.Len()

	// What was tried after the game's end is a variation like any other, and is entered only on purpose.
	if b.Tree.IsOwn(position) && !b.Game.Analysis {
		b.Line = b.Game.Game
	}
}

// lookAtPosition turns the engine and the library to the position on the board.
func (b *Board) lookAtPosition() []work.Effect {
	if !b.loaded {
		return nil
	}
	if b.Library.On {
		return append(b.Engine.pause(b.Position), b.Library.lookUp(b.Position)...)
	}

	// The review has the first claim on the machine, and soon says how this position stands.
	if b.IsReviewing() && b.InGame() {
		return b.Engine.pause(b.Position)
	}
	return b.Engine.think(b.Position)
}
