package coach

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"

	"tictactoe/internal/engine"
	"tictactoe/internal/match"
	"tictactoe/rules"
)

func reviewOf(tb testing.TB, pool *Pool, game rules.Game, own match.Sides) Review {
	tb.Helper()
	review, err := pool.Finish(tb.Context(), NewReview(match.New(game, match.Host).Round, own))
	if err != nil {
		tb.Fatal(err)
	}
	return review
}

func TestVerdicts(t *testing.T) {
	for _, test := range []struct{ size, moves, want string }{
		{"3", "b2 b1 a1 c3 a3 c1 a2", "2 blunder"},
		{"3", "a1 b2 b1 c1 a2 b3", "5 blunder, 6 missed win"},
		{"3", "b2 a1", ""},
		{"15", "h8 a1 i8 a2 j8 g8 k8 o15 c12 l8 e14 a3 n2 a4 m13 a5", "9 missed win"},
	} {
		if testing.Short() && test.size != "3" {
			continue
		}
		game := gameOf(t, test.size, test.moves)
		var got []string
		review := reviewOf(t, NewPool(1), game, match.Both)
		for n := range game.Len() {
			if a := review.At(n); a.Verdict != "" {
				if got = append(got, fmt.Sprint(n+1, " ", a.Verdict)); mustPlay(t, game.Rewind(n), a.Move) == game.Rewind(n+1) {
					t.Errorf("%s: the better move %d is the one played", test.moves, n+1)
				}
			}
		}
		if all := strings.Join(got, ", "); all != test.want && (test.size == "3" || !strings.Contains(all, test.want)) {
			t.Errorf("%s: got %q, want %q", test.moves, all, test.want)
		}
	}
}

func TestOnlyThePlayersOwnErrorsBecomePuzzlesAndOnlyOnce(t *testing.T) {
	game := gameOf(t, "3", "a1 b2 b1 c1 a2 b3")
	var p Progress
	for range 2 {
		p.Collect(reviewOf(t, NewPool(1), game, match.Guest.Sides()))
	}
	if len(p.Own) != 1 || p.Own[0].Game != game.Rewind(5) || p.Own[0].WinIn != 1 || !p.Own[0].IsOwn() {
		t.Errorf("got %+v", p.Own)
	}
}

func TestHints(t *testing.T) {
	for _, test := range []struct {
		size, moves, squares string
		want                 Hint
	}{
		{"3", "a1 a2 b1 b2", "C1", Hint{WinIn: 1, MoveThreats: MoveThreats{Makes: engine.MakesFive}}},
		{"3", "a1 b2 b1", "C1", Hint{MoveThreats: MoveThreats{Makes: engine.MakesFour, Defends: true}}},
		{"15", "h8 a1 i8 a15 j8 o1 k8", "G8 L8", Hint{LossIn: 1}},
		{"15", "h8 a1 i8 a15 j9 o1 j10 o15", "J8 K10 G7", Hint{WinIn: 3, MoveThreats: MoveThreats{Makes: engine.MakesTwoThrees}}},
	} {
		got, want := NewPool(1).Hint(t.Context(), match.New(gameOf(t, test.size, test.moves), match.Host).Round), test.want
		if !slices.Contains(strings.Fields(test.squares), got.Square.String()) || got.WinIn != want.WinIn || got.LossIn != want.LossIn || got.Makes != want.Makes || got.Defends != want.Defends {
			t.Errorf("%s: got %+v", test.moves, got)
		}
	}
}

func TestThreats(t *testing.T) {
	for moves, want := range map[string]string{
		"h8 a1 i8 a15":           "[]",
		"h8 a1 i8 a15 j8":        "[{O false [H8 I8 J8] [G8 K8]}]",
		"h8 a1 i8 a15 k8":        "[{O false [H8 I8 K8] [G8 J8 L8]}]",
		"h8 g8 i8 a1 j8 a15 k8":  "[{O true [H8 I8 J8 K8] [L8]}]",
		"h8 a1 i8 a15 j8 o1 k8":  "[{O true [H8 I8 J8 K8] []}]",
		"h8 g8 i8 a1 j8 a15 o15": "[]",
	} {
		if got := fmt.Sprint(ThreatsIn(gameOf(t, "15", moves))); got != want {
			t.Errorf("%s: got %s, want %s", moves, got, want)
		}
	}
}

// BenchmarkReview reviews the first 60 moves of a game between strong levels.
func BenchmarkReview(b *testing.B) {
	var game rules.Game
	for seed := uint64(0); game.Len() < 60; seed++ {
		game = playOut(b, NewPool(1), match.Terms{Variant: rules.Standard().WithRules(rules.Exact), Opening: match.Swap2}, [2]Level{"7", "7"}, seed).Game
	}
	for b.Loop() {
		reviewOf(b, NewOwnPool(runtime.GOMAXPROCS(0)), game.Rewind(60), match.Both)
	}
}
