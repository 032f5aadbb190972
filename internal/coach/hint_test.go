package coach

import (
	"fmt"
	"slices"
	"testing"

	"tictactoe/internal/engine"
	"tictactoe/internal/gametest"
	"tictactoe/internal/match"
	"tictactoe/rules"
)

func TestHints(t *testing.T) {
	tests := []struct {
		size, moves, squares string
		makes                engine.Threat
		defends              bool
		winIn, lossIn        int
		chance               float64
	}{
		{size: "3", moves: "a1 a2 b1 c3", squares: "c1", makes: engine.MakesFive, winIn: 1, chance: 1},
		{size: "3", moves: "a1 b2 b1", squares: "c1", makes: engine.MakesFour, defends: true, chance: 0.5},
		{size: "15", moves: "h8 a1 i8 a15 j8 o1 k8", squares: "g8 l8", lossIn: 1},
		{
			size: "15", moves: "h8 a1 i8 a15 j9 o1 j10 o15", squares: "j8 k10 g7",
			makes: engine.MakesTwoThrees, winIn: 3, chance: 1,
		},
	}
	for _, want := range tests {
		hint := NewPool(1).Hint(t.Context(), roundOf(gametest.Game(t, want.size, want.moves)))
		if hint.Kind != match.Move || !slices.Contains(gametest.Squares(t, want.squares), hint.Square) {
			t.Errorf("%s: the hint is %+v", want.moves, hint.Request)
		}

		got := want
		got.makes = hint.Makes
		got.defends = hint.Defends
		got.winIn = hint.WinIn
		got.lossIn = hint.LossIn
		got.chance = hint.Chance
		if got != want {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}

func TestAHintInSwap2TakesTheBetterSide(t *testing.T) {
	skipIfShort(t)
	round := match.Terms{Variant: rules.Standard(), Opening: match.Swap2}.Begin(match.Host)

	for moves, want := range map[string]match.Kind{"h8 a1 i8": match.TakeO, "a1 h8 o15": match.TakeX} {
		round.Game = gametest.Game(t, "15", moves)
		if got := NewPool(1).Hint(t.Context(), round); got.Kind != want {
			t.Errorf("%s: got %+v", moves, got)
		}
	}
}

func TestAHintInSwap2PlacesTheSameMarkEachTime(t *testing.T) {
	round := match.Terms{Variant: rules.Standard(), Opening: match.Swap2}.Begin(match.Host)
	pool := NewPool(1)

	first := pool.Hint(t.Context(), round)
	second := pool.Hint(t.Context(), round)
	if first.Kind != match.Move || second.Request != first.Request {
		t.Errorf("got %+v, and then %+v", first, second)
	}
}

func TestWhatAMoveMakesTakesAndStops(t *testing.T) {
	const (
		openThree = "h8 a1 i8 a15 j8"
		four      = "h8 g8 i8 a1 j8 a15 k8"
	)
	tests := []struct {
		size, moves, move string
		want              MoveThreats
	}{
		{"3", "a1 b2", "c3", MoveThreats{}},
		{"3", "b2 b1 a1 c3", "a2", MoveThreats{Makes: engine.MakesOpenFour}},
		{"3", "a1 c3 b1", "c1", MoveThreats{
			Makes: engine.MakesFour, Takes: engine.MakesFive, Defends: true, Faces: engine.MakesFive,
		}},
		{"15", openThree, "k8", MoveThreats{Takes: engine.MakesOpenFour, Defends: true, Faces: engine.MakesOpenFour}},
		{"15", openThree, "o1", MoveThreats{Faces: engine.MakesOpenFour}},
		{"15", four, "l8", MoveThreats{Takes: engine.MakesFive, Defends: true, Faces: engine.MakesFive}},
		{"15", four + " o1", "l8", MoveThreats{Makes: engine.MakesFive}},
	}
	for _, test := range tests {
		got := threatsOf(gametest.Game(t, test.size, test.moves), gametest.Square(t, test.move))
		if got != test.want {
			t.Errorf("%s after %s: got %+v, want %+v", test.move, test.moves, got, test.want)
		}
	}
}

func TestThreats(t *testing.T) {
	tests := []struct{ name, size, moves, want string }{
		{"an empty classic board", "3", "", "[]"},
		{"one side's two in a line", "3", "a1 b2 b1", "[{X true false [A1 B1] [C1]}]"},
		{"a two", "15", "h8 a1 i8 a15", "[]"},
		{"a closed three", "15", "h8 g8 i8 a1 j8 a15 o15", "[]"},
		{"an open three", "15", "h8 a1 i8 a15 j8", "[{O false false [H8 I8 J8] [G8 K8]}]"},
		{"a split three", "15", "h8 a1 i8 a15 k8", "[{O false false [H8 I8 K8] [G8 J8 L8]}]"},
		{"a falling three", "15", "h8 a1 i9 a15 j10", "[{O false false [H8 I9 J10] [G7 K11]}]"},
		{"a rising three", "15", "h8 a1 i7 a15 j6", "[{O false false [J6 I7 H8] [K5 G9]}]"},
		{"the mover's three", "15", "h8 a1 i8 a15 k8 o1", "[{O false false [H8 I8 K8] [J8]}]"},
		{"a four", "15", "h8 g8 i8 a1 j8 a15 k8", "[{O true false [H8 I8 J8 K8] [L8]}]"},
		{"a four at the edge", "15", "a1 h8 a2 h12 a3 m8 a4", "[{O true false [A1 A2 A3 A4] [A5]}]"},
		{"an open four", "15", "h8 a1 i8 a15 j8 o1 k8", "[{O true false [H8 I8 J8 K8] []}]"},
		{
			"marks that cross a four's end", "15", "h8 g8 i8 a1 j8 a15 k8 l12 l9 o1 l10 o15 l11",
			"[{O true false [H8 I8 J8 K8] [L8]}]",
		},
		{
			"the mover's three beats a three", "15", "h8 c2 i8 c3 j8 c4",
			"[{O false false [H8 I8 J8] [G8 K8]} {X false false [C2 C3 C4] [C1 C5 C6]}]",
		},
		{
			"a four beats the mover's three", "15", "a1 h8 a2 i8 a3 j8 a4",
			"[{O true false [A1 A2 A3 A4] [A5]} {X false false [H8 I8 J8] [G8 K8]}]",
		},
		{
			"the mover's four beats a four", "15", "a1 o1 a2 o2 a3 o3 a4 o4",
			"[{O true false [A1 A2 A3 A4] [A5]} {X true false [O1 O2 O3 O4] [O5]}]",
		},
		{"two in a line each", "3", "a1 a2 b1 b2", "[{X true false [A1 B1] [C1]} {O true false [A2 B2] [C2]}]"},
		{"a fork", "3", "a1 a3 b1 b3 b2 c1 c2", "[{O true false [A3 B3] [C3]} {X true false [A1 B2 C2] []}]"},
		{"a game that is over", "3", "a1 a2 b1 b2 c1", "[]"},
	}
	for _, test := range tests {
		got := fmt.Sprint(ThreatsIn(gametest.Game(t, test.size, test.moves)))
		if got != test.want {
			t.Errorf("%s: got %s, want %s", test.name, got, test.want)
		}
	}
}
