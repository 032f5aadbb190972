package store

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"tictactoe/internal/coach"
	"tictactoe/internal/match"
	"tictactoe/rules"
)

func TestAnIDSaysWhenItsGameBegan(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		time.Sleep(33*match.Day + 13*time.Hour + 4*time.Minute + 5*time.Second) // from the start of 2000

		if id := NewID(); !regexp.MustCompile(`^20000203-130405-[a-z2-7]{4}$`).MatchString(string(id)) {
			t.Errorf("a new game is %q", id)
		}
		id := NewImported(match.Round{}, match.BySeat[string]{}, Source{}).ID
		if !regexp.MustCompile(`^20000203-130405-[a-z2-7]{10}$`).MatchString(string(id)) {
			t.Errorf("an imported game is %q", id)
		}
	})
}

func TestOnlyASafeNameIsAnID(t *testing.T) {
	for name, want := range map[string]bool{
		"azAZ09_-":              true,
		strings.Repeat("a", 64): true,
		strings.Repeat("a", 65): false,
		"":                      false,
		"a/b":                   false,
		"a.b":                   false,
		"é":                     false,
	} {
		if got := isID(name); got != want {
			t.Errorf("%q: got %v", name, got)
		}
	}
}

func TestAnIDDoesNotBecomeAPath(t *testing.T) {
	dir := tempDir(t)
	plant(t, dir, "other.json", fileOf(t, "a1"))

	if _, err := open(t, Config{Dir: dir}).Game("../other"); !errors.Is(err, ErrNoSuchGame) {
		t.Errorf("got %v", err)
	}
}

func TestWhatEachKindOfOpponentAllows(t *testing.T) {
	host := match.Host.Sides()
	for _, test := range []struct {
		opponent Opponent
		kind     Kind
		own      match.Sides
		refusal  error
		locked   bool
	}{
		{opponent: Opponent{}, kind: "friend", own: match.Both, locked: true},
		{opponent: Opponent{Computer: coach.Opponent{Level: coach.Easy}}, kind: "computer", own: host, locked: true},
		{opponent: Opponent{Name: "Bo"}, kind: "online", own: host, refusal: ErrOnlineGame},
		{opponent: Opponent{Imported: true}, kind: "imported", own: match.Neither, refusal: ErrImportedGame},
	} {
		game := classic(t, "a", "a1")
		game.Opponent = test.opponent
		if game.Opponent.Kind() != test.kind || game.Own() != test.own || new(game.Summary()).Resumable() != (test.refusal == nil) {
			t.Errorf("%s: kind %s, own %v, resumable %v", test.kind, game.Opponent.Kind(), game.Own(), new(game.Summary()).Resumable())
		}
		if game.NewReview().HasPlayer() != (test.own != match.Neither) {
			t.Errorf("%s: the review is for the wrong sides", test.kind)
		}

		dir := tempDir(t)
		s := open(t, Config{Dir: dir})
		s.Save(game)
		check(t, s.Flush(t.Context()))
		if locked := exists(dir, "work/a.json.lock"); locked != test.locked {
			t.Errorf("%s: locked is %v", test.kind, locked)
		}
		if _, err := s.Resume(t.Context(), "a"); !errors.Is(err, test.refusal) {
			t.Errorf("%s: resuming gave %v", test.kind, err)
		}
	}
}

func TestAFinishedGameIsNotResumedAndStaysFree(t *testing.T) {
	dir := tempDir(t)
	plant(t, dir, "games/won.json", fileOf(t, hostWins))
	s := open(t, Config{Dir: dir})

	for id, want := range map[ID]error{"won": ErrGameOver, "absent": ErrNoSuchGame, "": ErrNothingToResume} {
		if _, err := s.Resume(t.Context(), id); !errors.Is(err, want) {
			t.Errorf("%q: got %v, want %v", id, err, want)
		}
	}
	check(t, open(t, Config{Dir: dir}).Delete("won"))
}

func TestOnlyAnImportedGameIsKeptWithoutMoves(t *testing.T) {
	s := open(t, Config{})
	imported := NewImported(roundOf(setUp(t, rules.O)), match.BySeat[string]{"Ann", "Bo"}, Source{})
	s.Save(imported)
	s.Save(classic(t, "undone", "a1"))
	s.Save(classic(t, "undone", ""))

	games, _ := s.Games(t.Context())
	want := Opponent{Friends: match.BySeat[string]{"Ann", "Bo"}, Imported: true}
	if len(games) != 1 || games[0].Opponent != want || !games[0].Game.HasSetup() {
		t.Errorf("got %+v", games)
	}
}

func TestTwoCopiesCannotHaveOneGameOpen(t *testing.T) {
	dir := tempDir(t)
	first := open(t, Config{Dir: dir})
	second := open(t, Config{Dir: dir})
	saveAndRelease(t, first, "old")
	first.Save(classic(t, "new", "a1"))
	check(t, first.Flush(t.Context()))

	if _, err := second.Resume(t.Context(), "new"); !errors.Is(err, ErrOpenElsewhere) {
		t.Errorf("resuming an open game gave %v", err)
	}
	if err := second.Delete("new"); !errors.Is(err, ErrOpenElsewhere) {
		t.Errorf("deleting an open game gave %v", err)
	}
	if game, err := second.Resume(t.Context(), ""); err != nil || game.ID != "old" {
		t.Errorf("resumed %q, %v", game.ID, err)
	}
	if _, err := open(t, Config{Dir: dir}).Resume(t.Context(), ""); !errors.Is(err, ErrOpenElsewhere) {
		t.Errorf("with every game open, resuming gave %v", err)
	}

	first.Save(classic(t, "new", "a1 b2"))
	check(t, first.Close())
	if game, err := second.Resume(t.Context(), ""); err != nil || game.Game.Len() != 2 {
		t.Errorf("resumed %v, %v", game.Game.Moves(), err)
	}
}

func TestAGameThatIsOpenElsewhereIsNotWrittenOver(t *testing.T) {
	dir := tempDir(t)
	first := open(t, Config{Dir: dir})
	first.Save(classic(t, "a", "a1"))
	check(t, first.Flush(t.Context()))
	before := contentOf(t, dir, "games/a.json")

	second := open(t, Config{Dir: dir})
	second.Save(classic(t, "a", "b2"))
	if err := second.Close(); !errors.Is(err, ErrOpenElsewhere) || contentOf(t, dir, "games/a.json") != before {
		t.Errorf("the file was changed, or closing gave %v", err)
	}
	if !exists(dir, "work/a.json.lock") {
		t.Error("the other copy's lock was removed")
	}
}

func TestAGameIsResumedWhereNoLockCanBeMade(t *testing.T) {
	dir := tempDir(t)
	plant(t, dir, "games/a.json", fileOf(t, "a1"))
	plant(t, dir, workDir, "")

	_, err := open(t, Config{Dir: dir}).Resume(t.Context(), "a")
	check(t, err)
}

func TestADeletedGameLeavesNothingBehind(t *testing.T) {
	dir := tempDir(t)
	s := open(t, Config{Dir: dir})
	saveAndRelease(t, s, "a")

	check(t, s.Delete("a"))
	if _, err := s.Game("a"); !errors.Is(err, ErrNoSuchGame) {
		t.Errorf("got %v", err)
	}
	check(t, s.Flush(t.Context()))
	if left := filesIn(t, dir); left != nil {
		t.Errorf("left behind: %v", left)
	}
}

func TestAChangeOfSettingsKeepsAnotherCopysChange(t *testing.T) {
	dir := tempDir(t)
	first := open(t, Config{Dir: dir})
	second := open(t, Config{Dir: dir})

	first.ChangeSettings(func(s *Settings) { s.Theme = "wood" })
	check(t, first.Close())
	second.ChangeSettings(func(s *Settings) { s.Rows = 9 })
	if got, _ := second.Settings(); got != (Settings{Theme: "wood", Rows: 9}) {
		t.Errorf("got %+v", got)
	}
}

func TestAChangeOfNothingMakesNoFile(t *testing.T) {
	dir := tempDir(t)
	s := open(t, Config{Dir: dir})
	s.ChangeSettings(func(*Settings) {})
	s.ChangeProgress(func(*coach.Progress) {})

	check(t, s.Close())
	if made := filesIn(t, dir); made != nil {
		t.Errorf("made %v", made)
	}
}

func TestAttemptsAddUp(t *testing.T) {
	s := open(t, Config{})
	for _, id := range []string{"lesson-five", "lesson-four"} {
		s.ChangeProgress(func(progress *coach.Progress) { progress.Note(id, true) })
	}

	if progress, err := s.Progress(); err != nil || progress.Attempts != 2 {
		t.Errorf("got %+v, %v", progress, err)
	}
}

func TestPuzzlesAreCollectedOnlyFromTheOwnersGames(t *testing.T) {
	for opponent, wantPuzzles := range map[Opponent]bool{{}: true, {Imported: true}: false} {
		game := classic(t, "a", hostLoses)
		game.Opponent = opponent
		review, err := coach.NewPool(1).Finish(t.Context(), game.NewReview())
		check(t, err)

		s := open(t, Config{})
		s.CollectPuzzles(review)
		progress, err := s.Progress()
		check(t, err)
		if got := slices.ContainsFunc(progress.Own, coach.Puzzle.IsOwn); got != wantPuzzles {
			t.Errorf("against %+v: %d puzzles", opponent, len(progress.Own))
		}
	}
}
