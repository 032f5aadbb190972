package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"tictactoe/internal/coach"
	"tictactoe/internal/gametest"
	"tictactoe/internal/learn"
	"tictactoe/internal/match"
	"tictactoe/internal/study"
	"tictactoe/rules"
)

// comment has a store keep a comment on the last of some moves of a classic game.
func comment(t *testing.T, s *Store, game Game, moves, text string) {
	line := gametest.Game(t, "3", moves)
	s.ChangeStudy(game, func(tree study.Tree) study.Tree {
		changed, _ := tree.WithComment(line, text)
		return changed
	})
}

// studyOf lists the moves of a game's study by their numbers, with the comments.
func studyOf(t *testing.T, s *Store, game Game) string {
	t.Helper()
	tree, err := s.Study(game)
	check(t, err)

	var words []string
	for step := range tree.Steps() {
		if step.Number > 0 {
			words = append(words, fmt.Sprint(step.Number, step.Move))
		}
		words = append(words, step.Comment)
	}
	return strings.Join(strings.Fields(strings.Join(words, " ")), " ")
}

func reviewOf(t *testing.T, game Game) coach.Review {
	review, err := coach.NewPool(1).Finish(t.Context(), game.NewReview())
	check(t, err)
	return review
}

func TestTheSamplesOfVersion3(t *testing.T) {
	recorded := NewImported(classic(t, "", "b2 b1 a1").Round, match.BySeat[string]{"Zoë", "Bo"}, Source{
		Tags:       study.Tags{Date: "2021-09-21", Event: "Cup", Place: "Tartu", Recorded: study.XWon},
		UpsideDown: true,
	})
	recorded.ID = "20261230-100000-rec3"
	recorded.Updated = time.Date(2026, 12, 30, 10, 0, 0, 0, time.UTC)

	board := NewAnalysis(gametest.GameUnder(t, "15", rules.Renju, ""))
	board.ID = "20261231-100000-ana3"
	board.Updated = time.Date(2026, 12, 31, 10, 0, 0, 0, time.UTC)

	helped := helpedAgainst(coach.Easy, classic(t, "", hostWins).Round)
	helped.ID = "20261231-110000-hlp3"
	helped.Updated = time.Date(2026, 12, 31, 11, 0, 0, 0, time.UTC)

	want := contents{Games: []Game{helped, board, recorded}, Settings: Settings{Numbering: rules.FromBottom}}
	written := writeContents(t, want)
	s := open(t, Config{Dir: written})
	comment(t, s, recorded, "", "A short game")
	comment(t, s, recorded, "b2 b1", "Too slow:\nthe corner holds")
	comment(t, s, recorded, "b2 a1 c3", "")
	s.SaveReview(recorded.ID, reviewOf(t, recorded))
	s.changeLog(func(log *learn.Log) { *log = sampleLog })
	check(t, s.Close())

	samples := filepath.Join("testdata", "v3")
	expectContents(t, samples, want)
	for _, name := range filesIn(t, samples) {
		if got := contentOf(t, written, name); got != contentOf(t, samples, name) {
			t.Errorf("the format of %s has changed, but not its version:\n%s", name, got)
		}
	}

	kept := open(t, Config{Dir: samples})
	if got := studyOf(t, kept, recorded); got != "A short game 1 B2 2 B1 Too slow: the corner holds 3 A1 2 A1 3 C3" {
		t.Errorf("got %q", got)
	}
	if got := kept.Review(recorded); !got.Done() || got.At(1).Verdict != coach.Blunder {
		t.Errorf("got %+v", got)
	}
}

func TestAnImportedGameIsVersion3OnlyIfItsResultIsNotItsOwn(t *testing.T) {
	for moves, want := range map[string]int{"a1": version3, hostWins: version2} {
		source := Source{Tags: study.Tags{Date: "2021", Recorded: study.XWon}}
		game := NewImported(classic(t, "", moves).Round, match.BySeat[string]{}, source)
		if got := newGameFile(game).Version; got != want || game.Result() != study.XWon {
			t.Errorf("%s: version %d, result %q", moves, got, game.Result())
		}
	}
}

func TestTwoCopiesKeepEachOthersNotesAndTheGameIsUntouched(t *testing.T) {
	dir := tempDir(t)
	game := classic(t, "a", "a1")
	plant(t, dir, "games/a.json", fileOf(t, "a1"))

	one := open(t, Config{Dir: dir})
	other := open(t, Config{Dir: dir})
	studyOf(t, one, game)
	comment(t, other, game, "b2", "theirs")
	check(t, other.Close())
	comment(t, one, game, "c3", "mine")
	check(t, one.Close())

	if got := studyOf(t, open(t, Config{Dir: dir}), game); got != "1 A1 1 B2 theirs 1 C3 mine" {
		t.Errorf("got %q", got)
	}
	if contentOf(t, dir, "games/a.json") != fileOf(t, "a1") {
		t.Error("the game's file has changed")
	}
}

func TestNotesOutlastAnUndoInTheirGame(t *testing.T) {
	s := open(t, Config{})
	comment(t, s, classic(t, "a", "a1 b2"), "a1 b2", "once")
	if got := studyOf(t, s, classic(t, "a", "a1 c3")); got != "1 A1 2 C3 2 B2 once" {
		t.Errorf("got %q", got)
	}
}

func TestAGameThatIsShownTurnedHasItsNotesTurnedToo(t *testing.T) {
	s := open(t, Config{})
	game := NewImported(classic(t, "", "a1").Round, match.BySeat[string]{}, Source{UpsideDown: true})
	turned := game.Under(rules.FromBottom)
	comment(t, s, turned, "a3 b1", "low")
	s.Save(turned)

	saved, err := s.Game(game.ID)
	check(t, err)
	if got := studyOf(t, s, saved) + ", " + studyOf(t, s, turned); got != "1 A1 2 B3 low, 1 A3 2 B1 low" {
		t.Errorf("got %q", got)
	}
}

func TestADamagedStudyIsReportedAndLeftAlone(t *testing.T) {
	for _, content := range []string{
		`{`,
		`{"version":9}`,
		`{"version":3,"lines":[{"after":0,"moves":"zz"}]}`,
		`{"version":3,"lines":[{"after":0,"moves":"B2 B2"}]}`,
		`{"version":3,"lines":[{"after":7,"moves":"B2"}]}`,
	} {
		dir := tempDir(t)
		plant(t, dir, "studies/a.json", content)
		game := classic(t, "a", "a1")
		s := open(t, Config{Dir: dir})

		_, err := s.Study(game)
		comment(t, s, game, "a1", "new")
		closeErr := s.Close()
		if !IsProblem(err) || closeErr == nil || contentOf(t, dir, "studies/a.json") != content {
			t.Errorf("%s: got %v and %v, and the file is %s", content, err, closeErr, contentOf(t, dir, "studies/a.json"))
		}
	}
}

func TestAVisitorsStudyIsSmall(t *testing.T) {
	s := open(t, Config{Dir: tempDir(t), MaxGames: 1})
	game := classic(t, "a", "a1")
	long := strings.Repeat("x", study.MaxCommentBytes)
	large := study.New(game.Game)
	for first := range strings.FieldsSeq("a1 a2 a3 b1 b2 b3") {
		for _, rest := range []string{"", " c1", " c2", " c3"} {
			large, _ = large.WithComment(gametest.Game(t, "3", first+rest), long)
		}
	}

	s.ChangeStudy(game, func(study.Tree) study.Tree { return large })
	if err := s.Close(); !errors.Is(err, errStudyTooLarge) {
		t.Errorf("got %v", err)
	}
}

func TestAKeptReviewCountsOnlyForItsOwnMoves(t *testing.T) {
	dir := tempDir(t)
	game := classic(t, "a", "b2 b1")
	s := open(t, Config{Dir: dir})
	s.Save(game)
	s.SaveReview(game.ID, reviewOf(t, game))
	check(t, s.Close())

	s = open(t, Config{Dir: dir})
	if got := s.Review(game); !got.Done() || !slices.Equal(got.At(2).Line, reviewOf(t, game).At(2).Line) {
		t.Errorf("got %+v", got)
	}
	if s.Review(classic(t, "a", "b2 a1")).Done() {
		t.Error("it counts for other moves")
	}

	plant(t, dir, "reviews/a.json", strings.Replace(contentOf(t, dir, "reviews/a.json"), `"best": "A1"`, `"best": "T20"`, 1))
	if s.Review(game).Done() {
		t.Error("it counts with a move that is off the board")
	}
}

func TestDeletingAGameRemovesItsNotes(t *testing.T) {
	dir := tempDir(t)
	game := classic(t, "a", "a1")
	s := open(t, Config{Dir: dir})
	s.Save(game)
	s.SaveReview(game.ID, reviewOf(t, game))
	comment(t, s, game, "a1", "x")
	check(t, s.Flush(t.Context()))

	check(t, s.Delete(game.ID))
	check(t, s.Close())
	if left := filesIn(t, dir); len(left) > 0 {
		t.Errorf("left %v", left)
	}
}

func TestTheIndexIsOnlyAShortcut(t *testing.T) {
	dir := folderOfGames(t, 500)
	list := func() []*Summary {
		games, problems := open(t, Config{Dir: dir}).List(t.Context())
		check(t, errors.Join(problems...))
		return games
	}
	fromFiles := list()
	if !exists(dir, indexPath) || !reflect.DeepEqual(list(), fromFiles) {
		t.Fatal("the index does not give what the files do")
	}

	// A file that looks the same is not read, which shows that the index is.
	path := filepath.Join(dir, "games/0.json")
	before, err := os.Stat(path)
	check(t, err)
	plant(t, dir, "games/0.json", strings.Repeat(" ", int(before.Size())))
	check(t, os.Chtimes(path, before.ModTime(), before.ModTime()))
	list()

	plant(t, dir, "games/0.json", fileOf(t, "a1"))
	plant(t, dir, "games/new.json", fileOf(t, "a1 b2"))
	check(t, os.Remove(filepath.Join(dir, "games/1.json")))
	changed := list()

	index := contentOf(t, dir, indexPath)
	plant(t, dir, indexPath, strings.Replace(index, "\x01\x01\x02\x02", "\x01\x02\x02\x02", 1))
	if rebuilt := list(); len(changed) != 500 || !reflect.DeepEqual(changed, rebuilt) {
		t.Error("the list depends on the index")
	}
}

func TestAGameThatIsUndoneToNothingLeavesNoNotes(t *testing.T) {
	dir := tempDir(t)
	s := open(t, Config{Dir: dir})
	s.Save(classic(t, "a", "a1"))
	comment(t, s, classic(t, "a", "a1"), "b2", "x")
	check(t, s.Flush(t.Context()))

	s.Save(classic(t, "a", ""))
	check(t, s.Close())
	if left := filesIn(t, dir); len(left) > 0 {
		t.Errorf("left %v", left)
	}
}

func TestTheLargestTreeFitsAFile(t *testing.T) {
	var steps []study.Step
	for first := range rules.Standard().Squares() {
		steps = append(steps, study.Step{Number: 1, Move: first, Comment: `<"<"<"<"<"<"<`})
		for second := range rules.Standard().Squares() {
			steps = append(steps, study.Step{Number: 2, Move: second, Comment: `"""""""""""""`})
		}
	}
	tree, _ := study.Build(rules.New(rules.Standard()), steps)

	if _, err := (studyCodec{maxBytes: maxFileBytes}).encode(slices.Collect(tree.Steps()), nil); err != nil {
		t.Error(err)
	}
	if open(t, Config{MaxGames: 1}).HasRoomFor(tree) || !open(t, Config{}).HasRoomFor(tree) {
		t.Error("there is room for it only in a player's own store")
	}
}
