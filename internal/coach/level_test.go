package coach

import (
	"flag"
	"fmt"
	"testing"

	"tictactoe/internal/match"
	"tictactoe/rules"
)

func TestLevelsAreReadByNumberOrName(t *testing.T) {
	valid := map[string]Level{"1": "1", "2": Easy, "4": Medium, "7": "7", "8": Hard, "easy": Easy, "HARD": Hard}
	for text, want := range valid {
		if got, ok := ParseLevel(text); !ok || got != want {
			t.Errorf("%q is read as %q, %v", text, got, ok)
		}
	}

	for _, text := range []string{"", "0", "9", "-1", "harder"} {
		if got, ok := ParseLevel(text); ok {
			t.Errorf("%q is read as %q", text, got)
		}
	}
}

func TestTheOrderOfLevels(t *testing.T) {
	tests := []struct {
		level         Level
		number        int
		named         bool
		next          Level
		atClassic     Level
		nextAtClassic Level
	}{
		{"", 0, false, "1", "", Easy},
		{"1", 1, false, Easy, Easy, Medium},
		{Easy, 2, true, "3", Easy, Medium},
		{"3", 3, false, Medium, Medium, Hard},
		{Medium, 4, true, "5", Medium, Hard},
		{"5", 5, false, "6", Medium, Hard},
		{"6", 6, false, "7", Hard, ""},
		{"7", 7, false, Hard, Hard, ""},
		{Hard, 8, true, "", Hard, ""},
	}
	for _, want := range tests {
		got := want
		got.number = want.level.Number()
		got.named = want.level.Named()
		got.next = want.level.Next(rules.Standard())
		got.atClassic = want.level.On(rules.Classic())
		got.nextAtClassic = want.level.Next(rules.Classic())
		if got != want {
			t.Errorf("got %+v, want %+v", got, want)
		}

		if onStandard := want.level.On(rules.Standard()); onStandard != want.level {
			t.Errorf("%q stands for %q at five in a row", onStandard, want.level)
		}
	}
}

// A change to these figures changes seeded games, and the levels' spacing must be measured again.
func TestTheSkillOfEachLevel(t *testing.T) {
	skills := map[Level]skill{
		"":     {unsearched: 1, missRate: 0.55, temperature: 1.4},
		"1":    {unsearched: 1, missRate: 0.55, temperature: 1.4},
		Easy:   {unsearched: 1, missRate: 0.21, temperature: 1.1},
		"3":    {unsearched: 0.8, missRate: 0.05, temperature: 0.9, nodes: 128, noise: 100},
		Medium: {unsearched: 0.4, missRate: 0.015, temperature: 0.7, nodes: 128, noise: 100},
		"5":    {unsearched: 0.09, temperature: 0.6, nodes: 384, noise: 80},
		"6":    {nodes: 1000, noise: 50},
		"7":    {nodes: 8000, noise: 24},
		Hard:   {nodes: 150_000, noise: 12},
	}
	for level, want := range skills {
		if got := level.skill(); got != want {
			t.Errorf("level %q has %+v, want %+v", level, got, want)
		}
	}
}

// duel returns the first level's share of the points.
func duel(tb testing.TB, variant rules.Variant, first, second Level, games int) float64 {
	pool := NewPool(1)
	points := 0.0
	for game := range uint64(games) {
		seed := *firstSeed + game
		score := playOut(tb, pool, match.Terms{Variant: variant}, match.BySeat[Level]{first, second}, seed).Score()
		points += float64(score.Wins[match.Host]) + float64(score.Draws)/2
	}
	return points / float64(games)
}

func TestLevelsThreeApartAreFarApart(t *testing.T) {
	skipIfShort(t)
	for stronger, weaker := range map[Level]Level{Medium: "1", "5": Easy, "6": "3"} {
		if share := duel(t, rules.Standard(), stronger, weaker, 10); share < 0.75 {
			t.Errorf("%s scored %.2f against %s", stronger, share, weaker)
		}
	}
}

var (
	ladderGames = flag.Int("games", 200, "games for each step of BenchmarkLevels")
	firstSeed   = flag.Uint64("first-seed", 0, "the seed of the first game between two levels")
)

// BenchmarkLevels reports what each level scores against the one below.
func BenchmarkLevels(b *testing.B) {
	for _, set := range rules.RuleSets() {
		variant := rules.Standard().WithRules(set)
		for i, level := range Levels()[1:] {
			b.Run(fmt.Sprint(set, "/", level.Number()), func(b *testing.B) {
				for b.Loop() {
					b.ReportMetric(100*duel(b, variant, level, Levels()[i], *ladderGames), "%")
				}
			})
		}
	}
}
