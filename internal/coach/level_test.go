package coach

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"tictactoe/internal/match"
	"tictactoe/rules"
)

func gameOf(tb testing.TB, size, moves string) rules.Game {
	tb.Helper()
	variant, _ := rules.ParseVariant(size)
	game := rules.New(variant)
	for name := range strings.FieldsSeq(moves) {
		square, _ := rules.ParseSquare(name)
		game = mustPlay(tb, game, square)
	}
	return game
}

func mustPlay(tb testing.TB, game rules.Game, move rules.Square) rules.Game {
	tb.Helper()
	next, err := game.Play(move)
	if err != nil {
		tb.Fatalf("%v after %v: %v", move, game.Moves(), err)
	}
	return next
}

func reply(tb testing.TB, pool *Pool, game rules.Game, level Level, seed uint64) rules.Square {
	return pool.Act(tb.Context(), match.New(game, match.Host).Round, Opponent{Level: level, Seed: seed}).Square
}

// playOut has two levels, by seat, play a game. The seed also says who opens.
func playOut(tb testing.TB, pool *Pool, terms match.Terms, levels [2]Level, seed uint64) match.Round {
	state := match.State{Round: terms.Begin(match.Seat(seed % 2))}
	for !state.Over() {
		var err error
		if state, err = state.Apply(match.Both, pool.Act(tb.Context(), state.Round, Opponent{Level: levels[state.Actor()], Seed: seed})); err != nil {
			tb.Fatalf("%v, %v: %v", terms, state.Game.Moves(), err)
		}
	}
	return state.Round
}

// duel returns the first level's share of the points.
func duel(tb testing.TB, v rules.Variant, first, second Level, games int) (share float64) {
	pool := NewPool(1)
	for seed := range uint64(games) {
		score := playOut(tb, pool, match.Terms{Variant: v}, [2]Level{first, second}, seed).Score()
		share += (float64(score.Wins[match.Host]) + float64(score.Draws)/2) / float64(games)
	}
	return share
}

func TestLevelsPlayEveryRuleSetAndSwap2Legally(t *testing.T) {
	small, _ := rules.FiveInARow(7, 9)
	for i, set := range rules.RuleSets() {
		for seed := range uint64(6) {
			terms := match.Terms{Variant: small.WithRules(set), Opening: match.Swap2}
			if r := playOut(t, NewPool(1), terms, [2]Level{Levels()[seed], Levels()[i]}, seed); !r.Choices.Made || r.Game.Outcome().Foul() != rules.NoFoul {
				t.Errorf("%v: %+v", set, r)
			}
		}
	}
}

func TestEveryLevelTakesAWinInOne(t *testing.T) {
	pool := NewPool(1)
	for _, game := range []rules.Game{gameOf(t, "3", "a1 a2 b1 b2"), gameOf(t, "5x20", "a1 a5 b1 b5 d1 c5 e1 d5")} {
		for _, level := range Levels() {
			for seed := range uint64(5) {
				if move := reply(t, pool, game, level, seed); move.String() != "C1" {
					t.Errorf("%s played %v on %v", level, move, game.Variant())
				}
			}
		}
	}
}

func TestEasyOverlooksDiagonalsMoreThanRowsAndStaysClose(t *testing.T) {
	pool, missed := NewPool(1), [2]int{}
	for i, game := range []rules.Game{gameOf(t, "15", "h8 h10 i8 i11 j8"), gameOf(t, "15", "h8 h10 i9 f11 j10")} {
		for seed := range uint64(200) {
			move := reply(t, pool, game, Easy, seed)
			if !threatsOf(game, move).Defends {
				missed[i]++
			}
			if !slices.ContainsFunc(game.Moves(), func(s rules.Square) bool {
				return max(s.Row-move.Row, move.Row-s.Row, s.Column-move.Column, move.Column-s.Column) <= 4
			}) {
				t.Errorf("%v is far from every mark", move)
			}
		}
	}
	if missed[0] < 10 || missed[1] <= missed[0] || missed[1] > 140 {
		t.Errorf("of 200, it missed a row and a diagonal %v times", missed)
	}
}

func TestLevelsThreeApartAreFarApart(t *testing.T) {
	for i, level := range Levels()[3:6] {
		if share := duel(t, rules.Standard(), level, Levels()[i], 10); share < 0.75 {
			t.Errorf("%s scored %.2f", level, share)
		}
	}
}

func TestASeedRepeatsAGameAndSeedsDiffer(t *testing.T) {
	play := func(seed uint64) rules.Game {
		return playOut(t, NewPool(1), match.Terms{Variant: rules.Standard()}, [2]Level{Medium, "5"}, seed).Game
	}
	if first := play(0); first != play(0) || first == play(2) {
		t.Error("games do not follow their seeds")
	}
}

func TestTheNextLevel(t *testing.T) {
	got := fmt.Sprint(Easy.Next(rules.Classic()), Medium.Next(rules.Classic()), Easy.Next(rules.Standard()), Level("7").Next(rules.Standard()), Hard.Next(rules.Standard()))
	if got != "mediumhard3hard" {
		t.Errorf("got %s", got)
	}
}

func TestTheComputerKeepsItsTime(t *testing.T) {
	r := match.Terms{Variant: rules.Standard(), Clock: match.Clock{Base: 30 * time.Second}}.Begin(match.Host)
	r.Game = gameOf(t, "15", "h8 i9")
	now := time.Unix(1, 0)
	for range 112 {
		r = r.Resumed(now)
		r = r.Paused(now.Add(Allowance(r)))
	}
	if left := r.Times()[match.Host]; left < 100*time.Millisecond {
		t.Errorf("%v is left after a full board", left)
	}
}

var ladderGames = flag.Int("games", 200, "games for each step of BenchmarkLevels")

// BenchmarkLevels reports what each level scores against the one below.
func BenchmarkLevels(b *testing.B) {
	for _, set := range rules.RuleSets() {
		for i, level := range Levels()[1:] {
			b.Run(fmt.Sprint(set, "/", level.Number()), func(b *testing.B) {
				for b.Loop() {
					b.ReportMetric(100*duel(b, rules.Standard().WithRules(set), level, Levels()[i], *ladderGames), "%")
				}
			})
		}
	}
}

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
