package study_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"tictactoe/internal/gametest"
	"tictactoe/internal/study"
	"tictactoe/internal/study/studytest"
	"tictactoe/rules"
)

func lineOf(t *testing.T, moves string) rules.Game { return gametest.Game(t, "9", moves) }

// treeOf returns the tree of a game, with some lines added.
func treeOf(t *testing.T, game string, lines ...string) study.Tree {
	t.Helper()
	tree := study.New(lineOf(t, game))
	for _, line := range lines {
		var err error
		if tree, err = tree.With(lineOf(t, line)); err != nil {
			t.Fatal(err)
		}
	}
	return tree
}

func expectTree(t *testing.T, tree study.Tree, want string) {
	t.Helper()
	if got := studytest.Outline(tree); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAChangeLeavesTheTreeBeforeItAsItWas(t *testing.T) {
	const want = "1 A1 2 B2 2 C3 3 D4 2 E5"
	tree := treeOf(t, "a1 b2", "a1 c3 d4", "a1 e5")

	grown, _ := tree.With(lineOf(t, "a1 c3 f6"))
	commented, _ := tree.WithComment(lineOf(t, "a1 c3"), "odd")
	cut, _ := tree.Without(lineOf(t, "a1 c3"))
	promoted, _ := tree.Promoted(lineOf(t, "a1 e5"))

	expectTree(t, grown, "1 A1 2 B2 2 C3 3 D4 3 F6 2 E5")
	expectTree(t, commented, "1 A1 2 B2 2 C3 {odd} 3 D4 2 E5")
	expectTree(t, cut, "1 A1 2 B2 2 E5")
	expectTree(t, promoted, "1 A1 2 B2 2 E5 2 C3 3 D4")
	expectTree(t, tree, want)
}

func TestTheGamesOwnMovesStayFirstAndStay(t *testing.T) {
	tree := treeOf(t, "a1 b2", "a1 c3")
	if _, err := tree.Promoted(lineOf(t, "a1 c3")); !errors.Is(err, study.ErrIsFirst) {
		t.Errorf("promoting past the game gave %v", err)
	}
	for _, own := range []string{"", "a1", "a1 b2"} {
		if _, err := tree.Without(lineOf(t, own)); !errors.Is(err, study.ErrOwnMove) {
			t.Errorf("deleting %q gave %v", own, err)
		}
	}
}

func TestWithNoGameAnyLineCanBecomeTheMainOne(t *testing.T) {
	tree := treeOf(t, "", "a1 b2", "c3 d4", "c3 e5 f6")
	tree, _ = tree.Promoted(lineOf(t, "c3 e5"))

	if got := tree.End(lineOf(t, "")); got != lineOf(t, "c3 e5 f6") {
		t.Errorf("the main line is %v", got.Moves())
	}
	if got := tree.WithMainLineAsGame().Game(); got.Len() != 3 {
		t.Errorf("the game is %v", got.Moves())
	}
}

func TestWhereALineLiesInATree(t *testing.T) {
	tree := treeOf(t, "a1 b2", "a1 c3 d4", "a1 b2 e5")
	for moves, want := range map[string]string{
		"":         "true true 0 [A1] [A1 B2]",
		"a1":       "true true 1 [B2 C3] [A1 B2]",
		"a1 b2":    "true true 2 [E5] [A1 B2 E5]",
		"a1 b2 e5": "true false 2 [] [A1 B2 E5]",
		"a1 c3":    "true false 1 [D4] [A1 C3 D4]",
		"i9":       "false false 0 [] [I9]",
	} {
		line := lineOf(t, moves)
		got := fmt.Sprint(tree.Has(line), tree.IsOwn(line), tree.Shared(line), tree.Next(line), tree.End(line).Moves())
		if got != want {
			t.Errorf("%q: got %s, want %s", moves, got, want)
		}
	}
}

func TestATreeIsBareAgainOnceAllThatWasAddedIsGone(t *testing.T) {
	tree := treeOf(t, "a1", "b2")
	commented, _ := study.New(lineOf(t, "a1")).WithComment(lineOf(t, ""), "x")
	cut, _ := tree.Without(lineOf(t, "b2"))
	if tree.IsBare() || commented.IsBare() || !cut.IsBare() {
		t.Errorf("got %v, %v, %v", tree.IsBare(), commented.IsBare(), cut.IsBare())
	}
}

func TestBuildLeavesOutALineFromItsFirstIllegalMove(t *testing.T) {
	square := func(name string) rules.Square { return gametest.Square(t, name) }
	tree, losses := study.Build(lineOf(t, "a1"), []study.Step{
		{Number: 1, Move: square("b2")},
		{Number: 2, Move: square("b2")},
		{Number: 3, Move: square("c3"), Comment: "lost"},
		{Number: 2, Move: square("d4")},
		{Number: 1, Move: square("a1"), Comment: "one"},
		{Number: 1, Move: square("a1"), Comment: "one"},
		{Number: 1, Move: square("a1"), Comment: "two"},
	})

	expectTree(t, tree, "1 A1 {one\ntwo} 1 B2 2 D4")
	if losses != (study.Losses{Illegal: true}) {
		t.Errorf("got %+v", losses)
	}
}

func TestATreeFlipsWithItsSetUpAndComments(t *testing.T) {
	start, _ := rules.NewFrom(lineOf(t, "").Variant(), rules.Setup{O: gametest.Squares(t, "e1"), Turn: rules.X})
	line := gametest.Play(t, start, gametest.Square(t, "a2"))
	tree, _ := study.New(start).WithComment(line, "low")

	flipped := tree.Flipped()
	expectTree(t, flipped, "1 A8 {low}")
	if got := flipped.Game().Position(); !slices.Equal(got.O, gametest.Squares(t, "e9")) || got.Turn != rules.X {
		t.Errorf("got %+v", got)
	}
}

func TestMergingKeepsAllOfBothInTheFirstsOrder(t *testing.T) {
	merged := treeOf(t, "a1", "b2 c3").Merged(treeOf(t, "a1", "d4", "b2 e5"))
	expectTree(t, merged, "1 A1 1 B2 2 C3 2 E5 1 D4")
}

func TestMergedCommentsSayNothingTwice(t *testing.T) {
	line := lineOf(t, "a1")
	for _, test := range []struct{ kept, other, want string }{
		{"good", "good, and strong", "good, and strong"},
		{"good, and strong", "good", "good, and strong"},
		{"good\nbad", "bad", "good\nbad"},
		{"not good", "good", "not good\ngood"},
	} {
		kept, _ := study.New(line).WithComment(line, test.kept)
		other, _ := study.New(line).WithComment(line, test.other)
		if got := kept.Merged(other).Comment(line); got != test.want {
			t.Errorf("%q with %q is %q, want %q", test.kept, test.other, got, test.want)
		}
		if got, want := kept.Holds(other), test.kept == test.want; got != want {
			t.Errorf("%q holds %q: got %v", test.kept, test.other, got)
		}
	}
}

func TestTheDayOfADate(t *testing.T) {
	for date, want := range map[string]string{
		"2021-09-21": "2021-09-21", "2021-09-21,22": "2021-09-21", "2021-09": "2021-09-01", "2021": "2021-01-01",
		"": "", "spring": "", "2021-13-01": "",
	} {
		got := ""
		if day, ok := (study.Tags{Date: date}).Day(); ok {
			got = day.Format("2006-01-02")
		}
		if got != want {
			t.Errorf("%q: got %q", date, got)
		}
	}
}
