package library

import (
	"cmp"
	"maps"
	"slices"

	"tictactoe/internal/store"
	"tictactoe/internal/symmetry"
	"tictactoe/rules"
)

// Continuation is a move that has been played from some position, and how those games ended.
type Continuation struct {
	Move  rules.Square
	Games []*store.Summary
	// Wins, Draws and Losses are the mover's. Games with no result are in none.
	Wins, Draws, Losses int
}

// Score returns the mover's share of the points, and whether any of the games has a result.
func (c Continuation) Score() (float64, bool) {
	finished := c.Wins + c.Draws + c.Losses
	if finished == 0 {
		return 0, false
	}
	return (float64(c.Wins) + float64(c.Draws)/2) / float64(finished), true
}

// PlayedNext returns what was played from a position, the commonest move first. It finds the position
// turned or mirrored, and by any order of moves, in games under the same rules.
func PlayedNext(games []*store.Summary, position rules.Game) []Continuation {
	sought := newTarget(position)

	byMove := map[rules.Square]*Continuation{}
	for _, game := range games {
		move, found := sought.nextIn(game)
		if !found {
			continue
		}
		if byMove[move] == nil {
			byMove[move] = &Continuation{Move: move}
		}
		byMove[move].add(game, position.Turn())
	}

	var all []Continuation
	for _, move := range slices.SortedFunc(maps.Keys(byMove), readingOrder) {
		all = append(all, *byMove[move])
	}
	slices.SortStableFunc(all, func(a, b Continuation) int { return len(b.Games) - len(a.Games) })
	return all
}

func (c *Continuation) add(game *store.Summary, mover rules.Mark) {
	c.Games = append(c.Games, game)

	switch {
	case game.Result == "":
	case game.Result.Winner() == rules.None:
		c.Draws++
	case game.Result.Winner() == mover:
		c.Wins++
	default:
		c.Losses++
	}
}

func readingOrder(a, b rules.Square) int { return cmp.Or(a.Row-b.Row, a.Column-b.Column) }

// target is a position that is looked for.
type target struct {
	variant rules.Variant
	marks   [rules.MaxSide + 1][rules.MaxSide + 1]rules.Mark
	count   int
	turn    rules.Mark
}

func newTarget(position rules.Game) *target {
	t := &target{variant: position.Variant(), turn: position.Turn()}
	for square := range t.variant.Squares() {
		if mark := position.At(square); mark != rules.None {
			t.marks[square.Row][square.Column] = mark
			t.count++
		}
	}
	return t
}

// MovesTo returns after how many moves a game has as many marks as a position.
func MovesTo(game *store.Summary, position rules.Game) int {
	return newTarget(position).movesIn(game)
}

func (t *target) movesIn(game *store.Summary) int {
	return t.count - len(game.Setup.O) - len(game.Setup.X)
}

// nextIn returns a game's move from the position, as it lies on the target's board. In a position
// that is itself symmetrical several squares are that move, and the first in reading order stands for all.
func (t *target) nextIn(game *store.Summary) (move rules.Square, found bool) {
	n := t.movesIn(game)
	if game.Rules != t.variant.Rules() || n < 0 || n >= game.Moves.Len() || t.mover(game, n) != t.turn {
		return rules.Square{}, false
	}

	board := game.Variant()
	for _, s := range symmetry.All {
		if !s.Fits(board, t.variant) || !t.isIn(game, n, s) {
			continue
		}
		seen := s.Of(game.Moves.At(n), board)
		if !found || readingOrder(seen, move) < 0 {
			move = seen
			found = true
		}
	}
	return move, found
}

// mover returns who makes the move that follows a game's first n.
func (t *target) mover(game *store.Summary, n int) rules.Mark {
	first := cmp.Or(game.Setup.Turn, t.variant.First())
	if n%2 == 0 {
		return first
	}
	return first.Opponent()
}

// isIn reports whether every mark of a game after n moves is one of the target's.
func (t *target) isIn(game *store.Summary, n int, s symmetry.Symmetry) bool {
	board := game.Variant()
	differs := func(square rules.Square, mark rules.Mark) bool {
		seen := s.Of(square, board)
		return t.marks[seen.Row][seen.Column] != mark
	}

	for i := range n {
		if differs(game.Moves.At(i), t.mover(game, i)) {
			return false
		}
	}
	otherO := slices.ContainsFunc(game.Setup.O, func(square rules.Square) bool { return differs(square, rules.O) })
	otherX := slices.ContainsFunc(game.Setup.X, func(square rules.Square) bool { return differs(square, rules.X) })
	return !otherO && !otherX
}
