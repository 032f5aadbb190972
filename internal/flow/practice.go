package flow

import (
	"context"

	"tictactoe/internal/coach"
	"tictactoe/internal/command"
	"tictactoe/rules"
)

// Phase is how far an attempt at a puzzle has come.
type Phase uint8

// The phases.
const (
	Solving Phase = iota
	Checking
	Refuted
	Solved
)

// Practice is an attempt at a puzzle. It stands beside the open game, and never touches it.
type Practice struct {
	Puzzle coach.Puzzle
	Game   rules.Game
	Phase  Phase
	// Ruling is on the latest move that was tried, and Hint is the move to play, once asked for.
	Ruling coach.Ruling
	Hint   rules.Square
	// Refusal is why the latest step refused a move.
	Refusal error

	// failed is set once a move was wrong or a hint was taken.
	failed bool
}

// NewPractice begins an attempt.
func NewPractice(p coach.Puzzle) Practice { return Practice{Puzzle: p, Game: p.Game} }

// Position returns the board on which the player is to choose a move, or last chose one.
func (p Practice) Position() rules.Game {
	if p.Phase == Refuted || p.Phase == Checking {
		return p.Game.Rewind(p.Game.Len() - 1)
	}
	return p.Game
}

// Step is as [State.Step]. After a wrong move, any request first takes that move back.
func (p Practice) Step(e Event) (Practice, []Effect) {
	p.Refusal = nil
	switch e := e.(type) {
	case Asked:
		if p.Phase == Refuted {
			p.Game, p.Phase, p.Ruling = p.Position(), Solving, coach.Ruling{}
		}
		if p.Phase == Solving {
			return p.ask(e)
		}
	case ruled:
		if e.game == p.Game && p.Phase == Checking {
			return p.follow(e.ruling)
		}
	case solutionFound:
		if e.game == p.Game {
			p.Hint = e.move
		}
	}
	return p, nil
}

func (p Practice) ask(e Asked) (Practice, []Effect) {
	switch e.Command {
	case command.Place:
		if p.Game, p.Refusal = p.Game.Play(e.Square); p.Refusal == nil {
			p.Phase, p.Hint = Checking, rules.Square{}
			return p, []Effect{judge{p.Puzzle, p.Game}}
		}
	case command.Hint:
		p, effects := p.note(false)
		return p, append(effects, findSolution{p.Puzzle, p.Game})
	}
	return p, nil
}

func (p Practice) follow(r coach.Ruling) (Practice, []Effect) {
	switch p.Ruling = r; {
	case !r.Holds:
		p.Phase = Refuted
	case r.Line == nil:
		p.Phase = Solved
	default:
		p.Game, _ = p.Game.Play(r.Line[0]) // the engine's moves are legal
		p.Phase = Solving
		return p, nil
	}
	return p.note(r.Holds)
}

// note records how the first try went. A puzzle that is solved after that still comes back.
func (p Practice) note(solved bool) (Practice, []Effect) {
	if p.failed || p.Puzzle.ID == "" {
		return p, nil
	}
	id := p.Puzzle.ID
	p.failed = !solved
	return p, []Effect{ChangeProgress(func(progress *coach.Progress) { progress.Note(id, solved) })}
}

type judge struct {
	puzzle coach.Puzzle
	game   rules.Game
}

type ruled struct {
	event
	game   rules.Game
	ruling coach.Ruling
}

func (e judge) begin(r *Runner) Task {
	return r.in(screenSlot, func(ctx context.Context) Event {
		soonest := r.pause(0)
		ruling := r.parts.Engines.Judge(ctx, e.puzzle, e.game)
		waitFor(ctx, soonest)
		return ruled{game: e.game, ruling: ruling}
	})
}

type findSolution judge

type solutionFound struct {
	event
	game rules.Game
	move rules.Square
}

func (e findSolution) begin(r *Runner) Task {
	return r.in(screenSlot, func(ctx context.Context) Event {
		return solutionFound{game: e.game, move: r.parts.Engines.Solution(ctx, e.puzzle, e.game)}
	})
}

// ChangeProgress changes what is stored of a player's puzzles.
type ChangeProgress func(*coach.Progress)

func (e ChangeProgress) begin(r *Runner) Task {
	r.parts.Store.ChangeProgress(e)
	return checkSaves{}.begin(r)
}

// LoadPuzzles reads a player's puzzles.
type LoadPuzzles struct{}

// PuzzlesLoaded answers LoadPuzzles. If the progress cannot be read, it is as a newcomer's.
type PuzzlesLoaded struct {
	event
	Progress coach.Progress
	Problem  error
}

func (LoadPuzzles) begin(r *Runner) Task {
	progress, problem := r.parts.Store.Progress()
	return answer(PuzzlesLoaded{Progress: progress, Problem: problem})
}
