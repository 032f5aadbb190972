package coach

import (
	"slices"
	"strings"
	"testing"

	"tictactoe/internal/gametest"
	"tictactoe/internal/match"
	"tictactoe/internal/movelist"
	"tictactoe/internal/symmetry"
	"tictactoe/rules"
)

func TestTheBookIsWellFormed(t *testing.T) {
	for line := range strings.Lines(bookTable) {
		name, moves, _ := strings.Cut(strings.TrimSpace(line), "\t")
		var set rules.RuleSet
		if err := set.UnmarshalText([]byte(name)); err != nil {
			t.Fatalf("%q: %v", line, err)
		}
		if gametest.GameUnder(t, "15", set, moves).Len() != len(BookOpening{}) {
			t.Errorf("%q has not three marks", line)
		}
	}
}

func TestEachRuleSetHasHundredsOfDifferentOpenings(t *testing.T) {
	const least = 200
	for _, set := range rules.RuleSets() {
		seen := map[BookOpening]bool{}
		for _, opening := range book()[set] {
			if seen[opening] {
				t.Errorf("%v has %v twice", set, opening)
			}
			for _, s := range symmetry.All {
				turned := opening.turned(s, rules.Standard())
				seen[turned] = true
				seen[BookOpening{turned[2], turned[1], turned[0]}] = true
			}
		}
		if len(book()[set]) < least {
			t.Errorf("%v has only %d openings", set, len(book()[set]))
		}
	}
}

// openedBy returns the three marks that the computer places.
func openedBy(t *testing.T, pool *Pool, variant rules.Variant, seed uint64) []rules.Square {
	state := match.State{Round: match.Terms{Variant: variant, Opening: match.Swap2}.Begin(match.Host)}
	for !state.Choosing() {
		state = act(t, pool, state, Opponent{Level: Easy, Seed: seed})
	}
	return state.Game.Moves()
}

func isInTheBook(moves []rules.Square, variant rules.Variant) bool {
	return slices.ContainsFunc(book()[variant.Rules()], func(opening BookOpening) bool {
		return slices.ContainsFunc(symmetry.All[:], func(s symmetry.Symmetry) bool {
			return opening.turned(s, variant) == BookOpening(moves)
		})
	})
}

func TestTheComputerOpensFromTheBookOnEveryLargeBoard(t *testing.T) {
	const seeds = 10
	pool := NewPool(1)
	for _, size := range []string{"15", "20", "15x20", "19x16"} {
		for _, set := range rules.RuleSets() {
			variant := gametest.GameUnder(t, size, set, "").Variant()
			different := map[string]bool{}
			for seed := range uint64(seeds) {
				moves := openedBy(t, pool, variant, seed)
				different[movelist.Spell(moves)] = true
				if !isInTheBook(moves, variant) {
					t.Errorf("%s %v: %v is not in the book", size, set, moves)
				}
			}
			if len(different) < seeds-1 {
				t.Errorf("%s %v: %d seeds gave only %v", size, set, seeds, different)
			}
		}
	}
}

func TestTheBookIsSilentOnASmallBoardAndOffItsOpenings(t *testing.T) {
	for size, moves := range map[string]string{"14x20": "", "15": "a1 o15"} {
		if got := bookMoves(gametest.Game(t, size, moves)); len(got) > 0 {
			t.Errorf("%s after [%s]: got %v", size, moves, got)
		}
	}
}
