package engine

import (
	"math/rand/v2"
	"slices"
	"testing"

	"tictactoe/rules"
)

// Every move that Hard may draw, in every position that can arise, must keep the
// best result there is. The judge is a plain minimax over package rules.
func TestHardIsPerfectAtClassic(t *testing.T) {
	values := map[[9]rules.Mark]int{} // 1, 0 or -1 for the side to move
	var value func(rules.Game) int
	value = func(game rules.Game) int {
		var key [9]rules.Mark
		for i, square := range slices.Collect(game.Variant().Squares()) {
			key[i] = game.At(square)
		}
		if known, ok := values[key]; ok {
			return known
		}
		best := -1
		if game.Outcome().Draw() {
			best = 0
		}
		for square := range game.Variant().Squares() {
			if next, err := game.Play(square); err == nil {
				best = max(best, -value(next))
			}
		}
		values[key] = best
		if !game.Over() {
			for _, move := range classicChoices(game, Hard, nil) {
				if got := -value(mustPlay(t, game, move)); got != best {
					t.Errorf("after %v, %v gets %d where %d was to be had", game.Moves(), move, got, best)
				}
			}
		}
		return best
	}
	if value(rules.Game{}) != 0 || len(values) != 5478 {
		t.Errorf("judged %d positions", len(values))
	}
}

func TestEveryLevelTakesAWinInOne(t *testing.T) {
	pool := NewPool(1)
	for _, game := range []rules.Game{gameOf(t, "3", "a1 a2 b1 b2"), gameOf(t, "5x20", "a1 a5 b1 b5 d1 c5 e1 d5")} {
		for _, level := range Levels() {
			for seed := range uint64(10) {
				if move, _ := pool.Move(t.Context(), game, 0, Opponent{Level: level, Seed: seed}); move.String() != "C1" {
					t.Errorf("%s played %v on %v", level, move, game.Variant())
				}
			}
		}
	}
}

func TestEasySometimesMissesAnOpenThreeButStaysClose(t *testing.T) {
	game, pool, missed := gameOf(t, "15", "h8 h10 i8 i11 j8"), NewPool(1), 0
	for seed := range uint64(100) {
		move, _ := pool.Move(t.Context(), game, 0, Opponent{Level: Easy, Seed: seed})
		if move.Row != 8 {
			missed++
		}
		if !slices.ContainsFunc(game.Moves(), func(s rules.Square) bool { return pointOf(s).distance(pointOf(move)) <= 3 }) {
			t.Errorf("%v is far from every stone", move)
		}
	}
	if missed < 20 || missed > 70 {
		t.Errorf("missed it %d times in 100", missed)
	}
}

// duel returns the first level's score on 15x15, each side starting in turn.
func duel(tb testing.TB, first, second Level, games, nodes int) (points float64, played []rules.Game) {
	e := New(1 << 19)
	for i := range games {
		game, random := gameOf(tb, "15", ""), rand.New(rand.NewPCG(9, uint64(i)))
		for !game.Over() {
			level := [...]Level{first, second}[(i+game.Len())%2]
			game = mustPlay(tb, game, e.choose(tb.Context(), game, level, Limits{Nodes: nodes}, random))
		}
		if game.Outcome().Draw() {
			points += 0.5
		} else if (i+game.Len())%2 == 1 {
			points++
		}
		played = append(played, game)
	}
	return points / float64(games), played
}

func TestEachLevelBeatsTheOneBelow(t *testing.T) {
	if testing.Short() {
		t.Skip("plays whole matches")
	}
	for i, level := range Levels()[1:] {
		if points, _ := duel(t, level, Levels()[i], 12, 10_000); points < 0.75 {
			t.Errorf("%s scored %.2f", level, points)
		}
	}
}

func TestASeedRepeatsAGameAndSeedsDiffer(t *testing.T) {
	_, games := duel(t, Medium, Easy, 4, 0)
	if _, again := duel(t, Medium, Easy, 4, 0); !slices.Equal(games, again) || games[0] == games[2] {
		t.Error("games do not follow their seeds")
	}
}

func BenchmarkLevels(b *testing.B) {
	for b.Loop() {
		medium, _ := duel(b, Medium, Easy, 200, hardNodes)
		hard, _ := duel(b, Hard, Medium, 20, hardNodes)
		b.ReportMetric(100*medium, "medium-v-easy-%")
		b.ReportMetric(100*hard, "hard-v-medium-%")
	}
}
