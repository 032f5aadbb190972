//go:build train

package coach

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"tictactoe/internal/match"
	"tictactoe/rules"
)

// wanted is how many puzzles to find of each length. Defences are at 0, and the last is for any longer win.
var wanted = [...]int{0: 14, 2: 20, 3: 50, 4: 50, 5: 36, 6: 20, 7: 10, 8: 8}

// TestCompose writes puzzles.tsv anew, from games that the middle levels play against each other.
func TestCompose(t *testing.T) {
	pool, left, random := NewPool(1), wanted, rand.New(rand.NewPCG(1, 1))
	var all []Puzzle
	for seed := uint64(0); left != [len(left)]int{}; seed++ {
		levels := [2]Level{Levels()[2+random.IntN(4)], Levels()[2+random.IntN(4)]}
		game := playOut(t, pool, match.Terms{Variant: rules.Standard()}, levels, seed).Game
		for n := range min(game.Len(), 50) { // from the start, where the wins are longest
			if p, ok := compose(t, pool, game.Rewind(n), left); ok {
				all, left[min(p.WinIn, len(left)-1)] = append(all, p), left[min(p.WinIn, len(left)-1)]-1
				t.Log(seed, left)
				break
			}
		}
	}
	// A defence is about as hard as the win that it stops. Among equals, a fuller board is harder to read.
	rank := func(p Puzzle) int { return 1000*cmp.Or(p.WinIn, 3+p.Game.Len()%3) + p.Game.Len() }
	slices.SortStableFunc(all, func(a, b Puzzle) int { return rank(a) - rank(b) })
	var table strings.Builder
	for _, p := range all {
		fmt.Fprintf(&table, "%s\t15\t%s\t%d\t%v\t%v\n", nameOf(string(p.Goal), p.Game), p.Goal, p.WinIn, p.Solutions, p.Game.Moves())
	}
	if err := os.WriteFile("puzzles.tsv", []byte(strings.NewReplacer("[", "", "]", "").Replace(table.String())), 0o600); err != nil {
		t.Fatal(err)
	}
}

// compose makes a puzzle of a position, if one of its kind is still wanted and the engine and the solver agree on it.
func compose(t *testing.T, pool *Pool, game rules.Game, left [len(wanted)]int) (Puzzle, bool) {
	const glance, thorough, shortest, mostSolutions = 4000, 200_000, 8, 2
	corner := rules.Square{Row: 1, Column: 1} // as good as a pass
	s, turn, ctx := newSolver(game), game.Turn(), t.Context()
	if game.Len() < shortest || s.gaps(turn.Opponent(), 4) != nil {
		return Puzzle{}, false
	}
	best := pool.analyse(ctx, game, effort{nodes: glance})
	p := Puzzle{Game: game, Goal: Win, WinIn: best.WinIn}
	if left[min(p.WinIn, len(left)-1)] == 0 || best.LossIn > 0 {
		return p, false
	}
	if p.WinIn == 0 {
		if passed, err := game.Play(corner); err != nil || pool.analyse(ctx, passed, effort{nodes: glance}).WinIn == 0 {
			return p, false
		}
		if loss := pool.analyse(ctx, game, effort{nodes: glance}, best.Move).LossIn; loss < 3 || loss > longestRefutation || best.Chance() < 0.3 {
			return p, false
		}
		p.Goal, p.Solutions = Defend, s.defences(turn)
		held := pool.analyse(ctx, game, effort{nodes: 3 * thorough})
		return p, len(p.Solutions) == 1 && held.Move == p.Solutions[0] && held.WinIn+held.LossIn == 0 && held.Chance() > 0.25
	}
	// A position that wins whatever is played teaches nothing.
	if passed, err := game.Play(corner); err != nil || pool.analyse(ctx, passed, effort{nodes: 4 * glance}).Chance() < 0.3 {
		return p, false
	}
	for ; best.WinIn == p.WinIn; best = pool.analyse(ctx, game, effort{nodes: thorough}, p.Solutions...) {
		next, _ := game.Play(best.Move)
		if p.Solutions = append(p.Solutions, best.Move); len(p.Solutions) > mostSolutions || !s.proves(best.Move, turn, p.WinIn) ||
			pool.analyse(ctx, next, rulingEffort).LossIn != p.WinIn-1 {
			return p, false
		}
	}
	return p, best.WinIn == 0 || best.WinIn > p.WinIn
}
