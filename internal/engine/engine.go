// Package engine chooses moves: perfectly at 3x3, and at five in a row by an
// alpha-beta search that knows shapes and threats.
//
// Reading order: shape.go and threat.go say what a square is good for, board.go
// keeps that up to date, evaluate.go and moves.go turn it into estimates, and
// tactics.go into proofs. search.go is the search, prune.go what it skips,
// and this file and root.go drive it. level.go, hint.go and review.go put it to a player's
// use, through a [Pool].
package engine

import (
	"context"
	"time"

	"tictactoe/rules"
)

// Engine searches five-in-a-row positions, one at a time. It allocates all that
// it needs when it is made.
type Engine struct {
	board board
	table table
	clock clock
	lists [maxPly]moveList
	// noise is a small random bonus for each root move, so that play varies.
	noise [points]score
	// excluded is the root moves that are not to be searched.
	excluded pointSet
}

// New returns an engine whose table takes at most the given bytes. The rest of
// it takes half a megabyte.
func New(tableBytes int) *Engine { return &Engine{table: newTable(tableBytes)} }

// Result is what a search found.
type Result struct {
	// Move is the zero Square only if no move is left to search.
	Move rules.Square
	// WinIn counts the mover's moves to a forced five, and LossIn the opponent's;
	// they are 0 if none was found.
	WinIn, LossIn int
	Nodes         int

	score score
}

// reset makes the next search independent of all before it.
func (e *Engine) reset() {
	clear(e.table.buckets)
	e.noise, e.excluded = [points]score{}, pointSet{}
}

// Search returns the best move that it finds before a limit is reached or the
// context ends. It always returns a legal move, if there is one.
func (e *Engine) Search(ctx context.Context, position Position, limits Limits) Result {
	e.clock = clock{ctx: ctx, limits: limits, started: time.Now()}
	e.table.age++
	e.board.setUp(position)
	root := e.rootMoves(position.Variant)
	if len(root) == 0 {
		return Result{}
	}

	best, choice := score(0), root[0]
	for d, confirmed := 1, 0; d < maxPly/2 && confirmed < confirmations; d++ {
		s, complete := e.aspirationSearch(root, depth(d)*onePly, best)
		// A deeper search may prune away a win that a shallower one proved.
		if best < proven || s > best {
			if choice = root[0]; complete || s >= proven {
				best = s
			}
		}
		if best.decided() || len(root) == 1 {
			confirmed++
		}
		if !complete || d == limits.Depth || e.clock.spent(lastStart) || best >= winAt(5) {
			break
		}
	}
	result := resultOf(choice.point().square(), best)
	result.Nodes = e.clock.nodes
	return result
}

func resultOf(move rules.Square, s score) Result {
	result := Result{Move: move, score: s}
	if s >= proven {
		result.WinIn = int(win-s+1) / 2
	} else if s <= -proven {
		result.LossIn = int(win+s) / 2
	}
	return result
}

const (
	// confirmations is how many more depths look for a quicker win or a longer defence.
	confirmations = 6
	// lastStart is the part of the budget after which no new depth is begun.
	lastStart = 0.7
	// aspirationWindow is how far a score is expected to move from one depth to the next.
	aspirationWindow score = 40
)
