package engine

import (
	"maps"
	"slices"
	"testing"

	"tictactoe/internal/gametest"
	"tictactoe/rules"
)

func threatMapOf(game rules.Game) *ThreatMap {
	m := new(ThreatMap)
	m.SetPosition(game.Variant(), game.Position())
	return m
}

func TestEachThreatIsNamed(t *testing.T) {
	// Each is what O makes on H8.
	tests := []struct {
		o, x string
		want Threat
	}{
		{"g8", "", Quiet},
		{"g8 h7", "", MakesTwos},
		{"f8 g8", "e8", MakesThree},
		{"f8 g8", "", MakesOpenThree},
		{"f8 g8 h7", "", MakesThreePlus},
		{"f8 g8 h6 h7", "", MakesTwoThrees},
		{"e8 f8 g8", "d8", MakesFour},
		{"e8 f8 g8 h7", "d8", MakesFourPlus},
		{"e8 f8 g8 h6 h7", "d8", MakesFourThree},
		{"e8 f8 g8", "", MakesOpenFour},
		{"e8 f8 g8 h5 h6 h7", "d8 h4", MakesOpenFour},
		{"d8 e8 f8 g8", "", MakesFive},
		{"d8 e8 f8 g8", "h8", Quiet},
	}
	h8 := gametest.Square(t, "h8")
	for _, test := range tests {
		got := threatMapOf(setUpGame(t, rules.Freestyle, test.o, test.x, rules.X)).Threat(h8, rules.O)
		if got != test.want {
			t.Errorf("%+v: got %v", test, got)
		}
	}
}

func TestAForbiddenSquareIsNoThreatDefenceOrMove(t *testing.T) {
	// H8 would block X's four, but gives O two threes.
	m := threatMapOf(setUpGame(t, rules.Renju, "f8 g8 h6 h7 m13", "i9 j10 k11 l12", rules.O))
	h8 := gametest.Square(t, "h8")

	if got := m.Threat(h8, rules.O); got != Quiet {
		t.Errorf("it makes %v", got)
	}
	if got := m.Defences(); got != nil {
		t.Errorf("the defences are %v", got)
	}
	if _, listed := maps.Collect(m.Moves(0, 0))[h8]; listed {
		t.Error("it is among the moves")
	}
	if got := m.Squares(rules.X, MakesFive); !slices.Equal(got, []rules.Square{h8}) {
		t.Errorf("X makes five on %v", got)
	}
}

func TestDefencesStopAFourOrElseAnOpenThree(t *testing.T) {
	tests := []struct {
		name       string
		set        rules.RuleSet
		o, x, want string
	}{
		{"a closed three", rules.Freestyle, "f8 g8 h8", "e8", ""},
		{"an open three", rules.Freestyle, "f8 g8 h8", "", "e8 i8"},
		{"a split three", rules.Freestyle, "f8 g8 i8", "", "e8 h8 j8"},
		{"a four and an open three", rules.Freestyle, "a1 b1 c1 d1 f8 g8 h8", "", "e1"},
		{"an open four", rules.Freestyle, "e8 f8 g8 h8", "", ""},
		{"a four and a three to come", rules.Freestyle, "e8 f8 g8 h6 h7", "d8", ""},
		{"a four that can be enclosed", rules.Caro, "e8 f8 g8 h8", "d8", "i8 j8"},
	}
	for _, test := range tests {
		got := threatMapOf(setUpGame(t, test.set, test.o, test.x, rules.X)).Defences()
		if !slices.Equal(got, gametest.Squares(t, test.want)) {
			t.Errorf("%s: got %v, want %s", test.name, got, test.want)
		}
	}
}

func TestUrgentMovesLookBestInOrder(t *testing.T) {
	game := setUpGame(t, rules.Freestyle, "a1 b1 c1 d1 f6 g6 h6", "a15 b15 c15 d15 f11 g11 h11", rules.O)
	logits := maps.Collect(threatMapOf(game).Moves(0, 0))

	// A five, the block of one, an open four, the block of one, and a plain four.
	order := gametest.Squares(t, "e1 e15 i6 i11 j6")
	for i, better := range order[:len(order)-1] {
		worse := order[i+1]
		if logits[better] < logits[worse]+5 {
			t.Errorf("%v has %.1f, and %v has %.1f", better, logits[better], worse, logits[worse])
		}
	}
}

func TestALineIsOverlookedOnlyInItsOwnDirection(t *testing.T) {
	const urgent = 40
	fours := map[Directions]string{
		Across:  "d8 e8 f8 g8",
		Down:    "h4 h5 h6 h7",
		Falling: "d4 e5 f6 g7",
		Rising:  "d12 e11 f10 g9",
	}
	h8 := gametest.Square(t, "h8")
	for along, stones := range fours {
		own := threatMapOf(setUpGame(t, rules.Freestyle, stones, "", rules.O))
		others := threatMapOf(setUpGame(t, rules.Freestyle, stones, "", rules.X))
		for unseen := range fours {
			seesFive := maps.Collect(own.Moves(unseen, along))[h8] > urgent
			seesBlock := maps.Collect(others.Moves(along, unseen))[h8] > urgent
			want := unseen != along
			if seesFive != want || seesBlock != want {
				t.Errorf("%s with %04b unseen: sees the five: %v, the block: %v", stones, unseen, seesFive, seesBlock)
			}
		}
	}
}
