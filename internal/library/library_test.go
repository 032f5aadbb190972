package library

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"tictactoe/internal/gametest"
	"tictactoe/internal/match"
	"tictactoe/internal/store"
	"tictactoe/internal/store/storetest"
	"tictactoe/internal/study"
	"tictactoe/rules"
)

func imported(game rules.Game, tags study.Tags) store.Game {
	return store.NewImported(match.New(game, match.Host).Round, match.BySeat[string]{"Ann", "Bo"}, store.Source{Tags: tags})
}

func summaryOf(game rules.Game, result study.Result) *store.Summary {
	return new(imported(game, study.Tags{Recorded: result}).Summary())
}

func TestASearchFindsGamesWithEveryWord(t *testing.T) {
	words := map[store.ID][]string{
		"a": {"Tõnu Sööt v Bo", "X wins", "2021-09-21"},
		"b": {"Ｍａｘ v Bo", "O wins", "連珠"},
		"c": {"Bo v Max", "Draw"},
	}
	catalogue := NewCatalogue([]*store.Summary{{ID: "a"}, {ID: "b"}, {ID: "c"}},
		func(game *store.Summary) []string { return words[game.ID] })

	for query, want := range map[string]string{
		" ": "abc", "BO": "abc", "soot": "a", "TÕNU": "a", "2021-09": "a", "max bo": "bc", "連": "b",
		"x wins": "a", "o w": "b", "bo draw": "c", "bo nobody": "",
	} {
		var ids []string
		for _, game := range catalogue.Find(query) {
			ids = append(ids, string(game.ID))
		}
		if got := strings.Join(ids, ""); got != want {
			t.Errorf("%q finds %q, want %q", query, got, want)
		}
	}
}

func describe(played []Continuation) string {
	var all []string
	for _, c := range played {
		all = append(all, fmt.Sprintf("%s %d +%d=%d-%d", c.Move, len(c.Games), c.Wins, c.Draws, c.Losses))
	}
	return strings.Join(all, ", ")
}

func TestAPositionIsFoundTurnedMirroredAndInAnyOrder(t *testing.T) {
	game := func(moves string) rules.Game { return gametest.Game(t, "9", moves) }
	setUp, _ := rules.NewFrom(game("").Variant(), game("e5 e4").Position())

	games := []*store.Summary{
		summaryOf(game("e5 e4 g6 a1"), study.OWon),
		summaryOf(game("g6 e4 e5 b2"), study.XWon),
		summaryOf(game("e5 e6 g4 b8"), study.Drawn), // upside down
		summaryOf(game("e5 d5 f7 b2"), ""),          // transposed
		summaryOf(gametest.Play(t, setUp, gametest.Squares(t, "g6 c3")...), study.XWon),

		summaryOf(game("e5 e4 g6"), study.OWon),    // it does not go on
		summaryOf(game("e4 e5 g6 a1"), study.OWon), // the marks are the other's
		summaryOf(gametest.GameUnder(t, "9", rules.Renju, "e5 e4 g6 a1"), study.OWon),
		summaryOf(gametest.Game(t, "10", "e5 e4 g6 a1"), study.OWon),
	}

	played := PlayedNext(games, game("e5 e4 g6"))
	if got := describe(played); got != "B2 3 +1=1-0, A1 1 +0=0-1, C3 1 +1=0-0" {
		t.Fatalf("got %s", got)
	}
	if score, known := played[0].Score(); score != 0.75 || !known {
		t.Errorf("the score is %v", score)
	}
}

func TestInASymmetricalPositionLikeMovesCountAsOne(t *testing.T) {
	var games []*store.Summary
	for _, reply := range []string{"e4", "e6", "d5", "f5", "f6"} {
		games = append(games, summaryOf(gametest.Game(t, "9", "e5 "+reply), ""))
	}
	if got := describe(PlayedNext(games, gametest.Game(t, "9", "e5"))); got != "E4 4 +0=0-0, D4 1 +0=0-0" {
		t.Errorf("got %s", got)
	}
}

func TestAnOblongBoardIsFoundOnItsSide(t *testing.T) {
	games := []*store.Summary{summaryOf(gametest.Game(t, "12x9", "a2 c11"), "")}
	if got := describe(PlayedNext(games, gametest.Game(t, "9x12", "b1"))); got != "K3 1 +0=0-0" {
		t.Errorf("got %s", got)
	}
}

// importInto adds some games with their trees, and returns the counts of the new and the known.
func importInto(t *testing.T, dir string, games []store.Game, trees ...study.Tree) [2]int {
	t.Helper()
	saves := store.Open(store.Config{Dir: dir})
	listed, _ := saves.List(t.Context())

	var counts [Failed + 1]int
	in := NewImport(saves, listed)
	for i, game := range games {
		tree := study.New(game.Game)
		if i < len(trees) {
			tree = trees[i]
		}
		counts[in.Add(game, tree)]++
	}
	if err := in.Finish(); err != nil {
		t.Fatal(err)
	}
	if err := saves.Close(); err != nil {
		t.Fatal(err)
	}
	return [2]int{counts[Added], counts[Repeated] + counts[Annotated]}
}

func TestAnotherDateOrResultIsAnotherGame(t *testing.T) {
	dir := t.TempDir()
	moves := gametest.Game(t, "9", "a1")
	all := func() []store.Game {
		return []store.Game{
			imported(moves, study.Tags{}),
			imported(moves, study.Tags{Date: "2021"}),
			imported(moves, study.Tags{Date: "2022"}),
			imported(moves, study.Tags{Recorded: study.XWon}),
			imported(moves, study.Tags{Date: "2022", Event: "Cup"}),
			imported(study.Flip(moves), study.Tags{}),
		}
	}

	first := importInto(t, dir, all())
	again := importInto(t, dir, all())
	if first != [2]int{5, 1} || again != [2]int{0, 6} {
		t.Errorf("got %v, and then %v", first, again)
	}
}

func TestAGameThatAReleaseImportedGainsItsDate(t *testing.T) {
	dir := t.TempDir()
	moves := gametest.Game(t, "9", "a1")
	old := imported(moves, study.Tags{})
	old.Source = store.Source{}
	importInto(t, dir, []store.Game{old})

	counts := importInto(t, dir, []store.Game{
		imported(moves, study.Tags{Date: "2021"}),
		imported(moves, study.Tags{Date: "2022"}),
	})
	games, _ := storetest.Games(t.Context(), store.Open(store.Config{Dir: dir}))
	if counts != [2]int{1, 1} || len(games) != 2 || games[1].ID != old.ID || games[1].Date != "2021" {
		t.Errorf("got %v and %+v", counts, games)
	}
}

func TestAKnownGameGainsTheFilesVariationsWhicheverWayUpItIsRead(t *testing.T) {
	dir := t.TempDir()
	asNamed := imported(gametest.Game(t, "9", "a1"), study.Tags{})
	asNamed.UpsideDown = true
	asAtHome := imported(study.Flip(asNamed.Game), study.Tags{})

	first, _ := study.New(asNamed.Game).With(gametest.Game(t, "9", "b2"))
	second, _ := study.New(asAtHome.Game).With(gametest.Game(t, "9", "c7"))
	counts := importInto(t, dir, []store.Game{asNamed, asAtHome}, first, second)

	tree, err := store.Open(store.Config{Dir: dir}).Study(asNamed)
	next := tree.Next(asNamed.Game.Rewind(0))
	if counts != [2]int{1, 1} || err != nil || !slices.Equal(next, gametest.Squares(t, "a1 b2 c3")) {
		t.Errorf("got %v, %v and %v", counts, next, err)
	}
}

func TestAGameThatAReleaseImportedUpsideDownIsKnownFromTheBottom(t *testing.T) {
	dir := t.TempDir()
	old := imported(gametest.Game(t, "9", "a1"), study.Tags{})
	old.Source = store.Source{}
	importInto(t, dir, []store.Game{old})

	counts := importInto(t, dir, []store.Game{imported(study.Flip(old.Game), study.Tags{Date: "2021"})})
	saved, err := store.Open(store.Config{Dir: dir}).Game(old.ID)
	if counts != [2]int{0, 1} || err != nil || saved.Game != old.Game || !saved.UpsideDown || saved.Date != "2021" {
		t.Errorf("got %v and %+v, %v", counts, saved, err)
	}
}

func TestAGameGainsNotesOnlySoOftenInOneImport(t *testing.T) {
	game := imported(gametest.Game(t, "9", "a1"), study.Tags{})
	tree, _ := study.New(game.Game).WithComment(game.Game, "again")

	const copies = 20
	counts := importInto(t, t.TempDir(), slices.Repeat([]store.Game{game}, copies), slices.Repeat([]study.Tree{tree}, copies)...)
	if counts != [2]int{1, mostMerges} {
		t.Errorf("got %v", counts)
	}
}
