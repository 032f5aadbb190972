package coach

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/x/exp/golden"

	"tictactoe/internal/gametest"
	"tictactoe/internal/match"
	"tictactoe/rules"
)

// twoErrors is a classic game in which X's fifth move loses, and O's sixth misses the win.
const twoErrors = "a1 b2 b1 c1 a2 b3"

func reviewOf(tb testing.TB, pool *Pool, game rules.Game, own match.Sides) Review {
	tb.Helper()
	review, err := pool.Finish(tb.Context(), NewReview(roundOf(game), own))
	if err != nil {
		tb.Fatal(err)
	}
	return review
}

// verdictsIn lists a game's verdicts by the numbers of their moves, and checks that each offers another move.
func verdictsIn(t *testing.T, review Review) []string {
	var verdicts []string
	for n, played := range review.Round().Game.Moves() {
		assessment := review.At(n)
		if assessment.Verdict == "" {
			continue
		}

		verdicts = append(verdicts, fmt.Sprint(n+1, " ", assessment.Verdict))
		better := gametest.Play(t, review.Round().Game.Rewind(n), assessment.Move).Last()
		if better == played {
			t.Errorf("the better move %d is the one played", n+1)
		}
	}
	return verdicts
}

func TestVerdictsAtClassic(t *testing.T) {
	games := map[string][]string{
		"b2 b1 a1 c3 a3 c1 a2": {"2 blunder"},
		twoErrors:              {"5 blunder", "6 missed win"},
		"b2 a1":                nil,
	}
	for moves, want := range games {
		got := verdictsIn(t, reviewOf(t, NewPool(1), gametest.Game(t, "3", moves), match.Both))
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", moves, got, want)
		}
	}
}

func TestAReviewOfFiveInARowStaysAsRecorded(t *testing.T) {
	skipIfShort(t)
	game := gametest.Game(t, "15", "h8 a1 i8 a2 j8 g8 k8 o15 c12 l8 e14 a3 n2 a4 m13 a5")
	review := reviewOf(t, NewPool(1), game, match.Both)
	if got := verdictsIn(t, review); !slices.Contains(got, "9 missed win") {
		t.Errorf("got %q", got)
	}

	var text strings.Builder
	for n := range game.Len() + 1 {
		a := review.At(n)
		fmt.Fprintf(&text, "%d: chance %.2f, best %v, win in %d, loss in %d, nodes %d, %q, opponent's win in %d\n",
			n, a.Chance, a.Move, a.WinIn, a.LossIn, a.Nodes, a.Verdict, a.OpponentWinIn)
	}
	golden.RequireEqual(t, text.String())
}

func TestAGameThatIsOverIsAssessedByItsResult(t *testing.T) {
	chancesOfO := map[string]float64{
		"a1 a2 b1 b2 c1":             0,
		"a1 a2 b1 b2 c3 c2":          1,
		"a1 c1 b1 a2 c2 b2 a3 b3 c3": 0.5,
	}
	for moves, want := range chancesOfO {
		game := gametest.Game(t, "3", moves)
		got := NewPool(1).Advance(t.Context(), NewReview(roundOf(game), match.Both)).At(game.Len())
		if !got.Done || got.Chance != want {
			t.Errorf("%s: got %+v", moves, got)
		}
	}
}

func TestAReviewAdvancesFromTheEndAndLeavesTheOldValue(t *testing.T) {
	pool := NewPool(1)
	game := gametest.Game(t, "3", twoErrors)

	stages := []Review{NewReview(roundOf(game), match.Both)}
	for i := range game.Len() + 1 {
		stages = append(stages, pool.Advance(t.Context(), stages[i]))
	}

	for advances, review := range stages {
		remaining := game.Len() + 1 - advances
		if review.Remaining() != remaining || review.Done() != (remaining == 0) {
			t.Errorf("after %d advances, %d remain and done is %v", advances, review.Remaining(), review.Done())
		}

		for n := -1; n <= game.Len()+1; n++ {
			want := n >= remaining && n <= game.Len()
			if got := review.At(n).Done; got != want {
				t.Errorf("after %d advances, position %d is done: %v", advances, n, got)
			}
		}
	}
}

func TestTwoAdvancesOfOneReviewShareNoAssessment(t *testing.T) {
	pool := NewPool(1)
	review := NewReview(roundOf(gametest.Game(t, "3", twoErrors)), match.Both)

	for !review.Done() {
		first := pool.Advance(t.Context(), review)
		second := pool.Advance(t.Context(), review)
		latest := len(first.assessed) - 1
		if &first.assessed[latest] == &second.assessed[latest] {
			t.Errorf("assessment %d is shared", latest)
		}
		review = first
	}
}

func TestAReviewStopsWithItsContext(t *testing.T) {
	left := errors.New("the player has left")
	ctx, cancel := context.WithCancelCause(t.Context())
	cancel(left)

	review, err := NewPool(1).Finish(ctx, NewReview(roundOf(gametest.Game(t, "3", "b2")), match.Both))
	if !errors.Is(err, left) || review.Remaining() != 2 {
		t.Errorf("got %v, with %d remaining", err, review.Remaining())
	}
}

func TestUnderSwap2AMoveBelongsToWhoPlacedIt(t *testing.T) {
	move := func(name string) match.Request {
		return match.Request{Kind: match.Move, Square: gametest.Square(t, name)}
	}
	requests := []match.Request{
		move("h8"), move("h9"), move("j8"), // the Host's O, X and O
		{Kind: match.PlaceMore}, move("a1"), move("o15"), // the Guest's X and O
		{Kind: match.TakeX}, move("g7"), // the Host's X
		move("c3"), // the Guest's O
	}

	state := match.State{Round: match.Terms{Variant: rules.Standard(), Opening: match.Swap2}.Begin(match.Host)}
	for _, request := range requests {
		next, err := state.Apply(match.Both, request)
		if err != nil {
			t.Fatal(err)
		}
		state = next
	}

	review := NewReview(state.Round, match.Host.Sides())
	for n, want := range []bool{true, true, true, false, false, true, false} {
		if review.Owns(n) != want {
			t.Errorf("the Host owns move %d: %v", n+1, !want)
		}
	}
}

func TestASpectatorsReviewHasNoPlayer(t *testing.T) {
	for own, want := range map[match.Sides]bool{match.Neither: false, match.Guest.Sides(): true, match.Both: true} {
		if got := NewReview(match.Round{}, own).HasPlayer(); got != want {
			t.Errorf("sides %v: got %v", own, got)
		}
	}
}

// BenchmarkReview reviews the first 60 moves of a game between strong levels.
func BenchmarkReview(b *testing.B) {
	const moves = 60
	terms := match.Terms{Variant: rules.Standard().WithRules(rules.Exact), Opening: match.Swap2}

	var game rules.Game
	for seed := uint64(0); game.Len() < moves; seed++ {
		game = playOut(b, NewPool(1), terms, match.BySeat[Level]{"7", "7"}, seed).Game
	}

	for b.Loop() {
		reviewOf(b, NewOwnPool(runtime.GOMAXPROCS(0)), game.Rewind(moves), match.Both)
	}
}
