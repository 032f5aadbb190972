package engine

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tictactoe/rules"
)

// crowdedGames returns the Renju positions whose fouls are hardest to judge, with O to move.
func crowdedGames(tb testing.TB) map[string]rules.Game {
	tb.Helper()
	games := map[string]rules.Game{}
	for _, name := range []string{"dense", "hard-15", "hard-20"} {
		drawing, err := os.ReadFile(filepath.Join("..", "..", "rules", "testdata", name+".txt"))
		if err != nil {
			tb.Fatal(err)
		}

		marks := map[byte]rules.Mark{'O': rules.O, 'X': rules.X}
		rows := strings.Fields(string(drawing))
		variant, _ := rules.FiveInARow(len(rows), len(rows))
		var setup rules.Setup
		for square := range variant.Squares() {
			setup = setup.With(square, marks[rows[square.Row-1][square.Column-1]])
		}

		games[name], err = rules.NewFrom(variant.WithRules(rules.Renju), setup)
		if err != nil {
			tb.Fatal(err)
		}
	}
	return games
}

func TestCrowdedPositionsAreJudgedAsTheRulesDoAndWithLittleWork(t *testing.T) {
	const mostTrialStones = 25_000
	for name, game := range crowdedGames(t) {
		b := boardOf(game)
		var got []rules.Square
		for square := range game.Variant().Squares() {
			if game.At(square) == rules.None && b.isForbidden(pointOf(square)) {
				got = append(got, square)
			}
		}

		if want := game.Forbidden(); !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", name, got, want)
		}
		if b.trialStones > mostTrialStones {
			t.Errorf("%s took %d trial stones", name, b.trialStones)
		}
	}
}

func TestJudgingFoulsCountsAgainstASearchsLimits(t *testing.T) {
	game := crowdedGames(t)["hard-20"]
	searcher := threadAt(t, game)
	searcher.budget = budget{ctx: t.Context(), limits: &Limits{Nodes: 1000}}

	for p := range searcher.board.vacant.all() {
		searcher.board.isForbidden(p)
	}
	searcher.countNode()
	if !searcher.budget.stopped {
		t.Errorf("judging the whole board counted as %d nodes", searcher.budget.nodes)
	}
}

func BenchmarkThreatMapOfCrowdedPositions(b *testing.B) {
	threats := new(ThreatMap)
	for name, game := range crowdedGames(b) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				threats.SetPosition(game.Variant(), game.Position())
				threats.Squares(rules.O, MakesOpenFour)
			}
		})
	}
}
