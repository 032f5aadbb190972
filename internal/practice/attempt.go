// Package practice says what happens next in a puzzle, once, for the full screen
// and for line mode. It is to a puzzle what package flow is to a game.
package practice

import (
	"tictactoe/internal/coach"
	"tictactoe/internal/command"
	"tictactoe/internal/flow"
	"tictactoe/internal/learn"
	"tictactoe/internal/work"
	"tictactoe/rules"
)

// Phase is how far an attempt has come.
type Phase uint8

// The phases.
const (
	Solving  Phase = iota
	Checking       // the engine is judging the latest move
	Refuted        // that move was wrong, and is still on the board
	Solved
)

// Attempt is a try at a puzzle. It stands beside the open game, and never touches it.
type Attempt struct {
	Puzzle coach.Puzzle
	Sitting

	Game  rules.Game
	Phase Phase
	// Ruling is on the latest move that was tried.
	Ruling coach.Ruling
	// Clue is for the move to play, and Told is how much of it has been asked for.
	Clue coach.Clue
	Told HintStep
	// Refusal is why the latest step refused a move or a hint.
	Refusal error

	// Outcome is set once it is known how the try has gone.
	Outcome learn.Outcome
	// RatingChange is what that did to the player's rating, if the try was Rated.
	Rated        bool
	RatingChange int
	// wanted is ahead of Told while the clue is looked for.
	wanted HintStep
	// nudged is set once any hint was taken.
	nudged bool
}

// New begins an attempt at a puzzle that is on no list.
func New(puzzle coach.Puzzle) Attempt {
	return Attempt{Puzzle: puzzle, Game: puzzle.Game}
}

// Listed reports whether the puzzle is on the player's list, which a second try in a review is not.
func (a Attempt) Listed() bool { return a.Puzzle.ID != "" }

// Position returns the board on which the player is to choose a move, or last chose one.
func (a Attempt) Position() rules.Game {
	if a.Phase == Refuted || a.Phase == Checking {
		return a.Game.Rewind(a.Game.Len() - 1)
	}
	return a.Game
}

// Step returns the attempt after an event, and the work that must now be done.
// When the player's progress arrives, it goes on to the puzzle that is next.
func (a Attempt) Step(event work.Event) (Attempt, []work.Effect) {
	a.Refusal = nil

	switch event := event.(type) {
	case flow.Asked:
		return a.ask(event)
	case judged:
		if event.game == a.Game && a.Phase == Checking {
			return a.follow(event.ruling)
		}
	case clueFound:
		if event.game == a.Game && a.wanted > a.Told {
			return a.takeClue(event.clue)
		}
	case recorded:
		if event.id == a.Puzzle.ID {
			return a.takeRecord(event), nil
		}
	case ProgressLoaded:
		return a.goOn(event.Learner), nil
	}
	return a, nil
}

// ask obeys a command. After a wrong move, any that stays with the puzzle first
// takes that move back.
func (a Attempt) ask(asked flow.Asked) (Attempt, []work.Effect) {
	switch asked.Command {
	case command.Skip, command.NextPuzzle:
		return a.moveOn()
	case command.Daily:
		return a.turnToDaily()
	}

	if a.Phase == Refuted {
		a.Game = a.Position()
		a.Phase = Solving
		a.Ruling = coach.Ruling{}
	}
	if a.Phase != Solving {
		return a, nil
	}

	switch asked.Command {
	case command.Place:
		return a.place(asked.Square)
	case command.Hint:
		return a.hint()
	}
	return a, nil
}

func (a Attempt) place(square rules.Square) (Attempt, []work.Effect) {
	game, err := a.Game.Play(square)
	if err != nil {
		a.Refusal = err
		return a, nil
	}

	a.Game = game
	a.Phase = Checking
	a.wanted = a.Told
	return a, []work.Effect{judge{puzzle: a.Puzzle, game: game}}
}

// follow goes on as the engine has ruled on the latest move.
func (a Attempt) follow(ruling coach.Ruling) (Attempt, []work.Effect) {
	a.Ruling = ruling

	switch {
	case ruling.Withheld:
		a.Game = a.Position()
		a.Phase = Solving
		a.Refusal = coach.ErrWithheld
		return a, nil
	case !ruling.Holds:
		a.Phase = Refuted
		return a.miss()
	}

	a.Clue = coach.Clue{}
	a.Told = NoHint
	a.wanted = NoHint
	if ruling.Line == nil {
		a.Phase = Solved
		return a.finish()
	}

	a.Game, _ = a.Game.Play(ruling.Line[0]) // the engine's moves are legal
	a.Phase = Solving
	return a, nil
}
