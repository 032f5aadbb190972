package coach

import (
	"math"
	"slices"
	"testing"

	"tictactoe/internal/match"
)

// BenchmarkRatings reports how well the ratings foretell the puzzles that levels 1 to 6 fail.
func BenchmarkRatings(b *testing.B) {
	pool := NewPool(1)
	for b.Loop() {
		var ratings, failures []float64
		for _, puzzle := range Puzzles() {
			ratings = append(ratings, float64(puzzle.Rating))
			failures = append(failures, float64(failuresOfLevels(b, pool, puzzle)))
		}
		b.ReportMetric(correlation(ranks(ratings), ranks(failures)), "Spearman")
	}
}

// failuresOfLevels counts how often the levels miss a puzzle's first move, in a few tries each.
func failuresOfLevels(b *testing.B, pool *Pool, puzzle Puzzle) int {
	const tries = 8
	round := match.Terms{Variant: puzzle.Game.Variant()}.Begin(0)
	round.Game = puzzle.Game

	failures := 0
	for _, level := range Levels()[:6] {
		for seed := range uint64(tries) {
			move := pool.Act(b.Context(), round, Opponent{Level: level, Seed: seed}).Square
			if !slices.Contains(puzzle.Solutions, move) {
				failures++
			}
		}
	}
	return failures
}

// ranks returns each value's place in order. Equal values share the middle of their places.
func ranks(values []float64) []float64 {
	sorted := slices.Sorted(slices.Values(values))
	places := make([]float64, len(values))
	for i, value := range values {
		first, _ := slices.BinarySearch(sorted, value)
		end, _ := slices.BinarySearch(sorted, math.Nextafter(value, math.Inf(1)))
		places[i] = float64(first+end-1) / 2
	}
	return places
}

// correlation is Pearson's, of two lists of ranks.
func correlation(xs, ys []float64) float64 {
	mean := float64(len(xs)-1) / 2
	var xy, xx, yy float64
	for i := range xs {
		x := xs[i] - mean
		y := ys[i] - mean
		xy += x * y
		xx += x * x
		yy += y * y
	}
	return xy / math.Sqrt(xx*yy)
}
