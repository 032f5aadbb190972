// Package practice says what happens next in a puzzle, once, for the full screen
// and for line mode. It is to a puzzle what package flow is to a game.
package practice

import (
	"tictactoe/internal/coach"
	"tictactoe/internal/command"
	"tictactoe/internal/flow"
	"tictactoe/internal/screenio"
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
	// Place is where the puzzle stands among its kind, if it is on the player's list.
	Place coach.Place

	Game  rules.Game
	Phase Phase
	// Ruling is on the latest move that was tried.
	Ruling coach.Ruling
	// Hint is the move to play, once it was asked for.
	Hint rules.Square
	// Refusal is why the latest step refused a move or a hint.
	Refusal error

	// failed is set once a move was wrong or a hint was taken.
	failed bool
}

// New begins an attempt at a puzzle that is on no list.
func New(puzzle coach.Puzzle) Attempt {
	return Attempt{Puzzle: puzzle, Game: puzzle.Game}
}

// At begins an attempt at one of a player's puzzles, by its index in
// [coach.Progress.All].
func At(progress coach.Progress, index int) Attempt {
	all := progress.All()
	attempt := New(all[index])
	attempt.Place = coach.PlaceOf(all, index)
	return attempt
}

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
	case solutionFound:
		if event.game == a.Game {
			return a.takeHint(event.move)
		}
	case ProgressLoaded:
		return At(event.Progress, event.Progress.Next(a.Puzzle.ID)), nil
	}
	return a, nil
}

// ask obeys a command. After a wrong move, any that stays with the puzzle first
// takes that move back.
func (a Attempt) ask(asked flow.Asked) (Attempt, []work.Effect) {
	if asked.Command == command.Skip || asked.Command == command.NextPuzzle {
		return a, []work.Effect{screenio.Stop{}, LoadProgress{}}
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
		return a, []work.Effect{findSolution{puzzle: a.Puzzle, game: a.Game}}
	}
	return a, nil
}

// takeHint shows the engine's move. A hint that is withheld does not count against the player.
func (a Attempt) takeHint(move rules.Square) (Attempt, []work.Effect) {
	if move == (rules.Square{}) {
		a.Refusal = coach.ErrWithheld
		return a, nil
	}

	a.Hint = move
	return a.record(false)
}

func (a Attempt) place(square rules.Square) (Attempt, []work.Effect) {
	game, err := a.Game.Play(square)
	if err != nil {
		a.Refusal = err
		return a, nil
	}

	a.Game = game
	a.Phase = Checking
	a.Hint = rules.Square{}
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
		return a.record(false)
	case ruling.Line == nil:
		a.Phase = Solved
		return a.record(true)
	}

	a.Game, _ = a.Game.Play(ruling.Line[0]) // the engine's moves are legal
	a.Phase = Solving
	return a, nil
}

// record stores how the first try went. A puzzle that is solved only after that
// still comes back.
func (a Attempt) record(solved bool) (Attempt, []work.Effect) {
	listed := a.Puzzle.ID != ""
	if a.failed || !listed {
		return a, nil
	}

	a.failed = !solved
	return a, []work.Effect{recordTry{id: a.Puzzle.ID, solved: solved}}
}
