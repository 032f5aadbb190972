package practice

import (
	"os"
	"path/filepath"
	"testing"

	"tictactoe/internal/coach"
	"tictactoe/internal/command"
	"tictactoe/internal/flow"
	"tictactoe/internal/learn"
	"tictactoe/internal/store"
	"tictactoe/internal/work"
)

// sitDown returns a solver at the first puzzle of a course.
func sitDown(t *testing.T, saves *store.Store, course learn.Course) *solver {
	runner := work.NewRunner(t.Context(), work.Services{Engines: coach.NewPool(1), Store: saves}, 0)
	t.Cleanup(runner.Close)

	s := &solver{t: t, runner: runner}
	s.Course = course
	s.step(runner.Start(LoadProgress{})())
	return s
}

// storeOn returns a store in memory, whose date is whatever a variable holds.
func storeOn(day *learn.Day) *store.Store {
	return store.Open(store.Config{Today: func() learn.Day { return *day }})
}

// followHints solves the puzzle by being told each move.
func (s *solver) followHints() {
	s.t.Helper()
	for s.Phase == Solving {
		for range TheMove {
			s.ask(command.Hint)
		}
		s.step(flow.Asked{Command: command.Place, Square: s.Clue.Square})
	}
	if s.Phase != Solved {
		s.t.Fatalf("the hints of %s lead to %v", s.Puzzle.ID, s.Game.Moves())
	}
}

func TestLessonsGoForwardForOneWhoTakesEveryHint(t *testing.T) {
	saves := store.Open(store.Config{})
	for _, lesson := range coach.Lessons() {
		s := sitDown(t, saves, learn.Course{}) // as after a restart
		if s.Puzzle.ID != lesson.ID {
			t.Fatalf("%s comes in place of %s", s.Puzzle.ID, lesson.ID)
		}
		s.followHints()
	}

	s := sitDown(t, saves, learn.Course{})
	done := s.Learner.Count(coach.Lessons(), learn.Solved)
	if done != len(coach.Lessons()) || s.Puzzle.Source() != coach.Composed {
		t.Errorf("%d lessons are done, and %s is next", done, s.Puzzle.ID)
	}
}

func TestSkipMovesOnEvenIfNothingCanBeSaved(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{"puzzles.json", "learning.json"} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte("{"), 0o600); err != nil {
			t.Fatal(err)
		}
	}

	for name, config := range map[string]store.Config{"sound": {}, "damaged": {Dir: dir}} {
		s := sitDown(t, store.Open(config), learn.Course{})
		seen := map[string]bool{}
		for range 30 {
			if seen[s.Puzzle.ID] {
				t.Fatalf("with %s files, %s comes again", name, s.Puzzle.ID)
			}
			seen[s.Puzzle.ID] = true
			s.ask(command.Skip)
		}
	}
}

func TestOnlySkippingAfterAHintCostsRating(t *testing.T) {
	s := sitDown(t, store.Open(store.Config{}), learn.Course{Theme: coach.ChainOfThreats})
	s.ask(command.Skip)
	if s.Learner.Log.HasRating() {
		t.Fatalf("a plain skip is rated: %+v", s.Learner.Log)
	}

	s.ask(command.Hint)
	s.ask(command.Skip)
	if tally := s.Learner.Log.TallyOf(coach.ChainOfThreats); tally.Misses != 1 {
		t.Errorf("got %+v", tally)
	}
}

func TestThePuzzleOfTheDayKeepsAStreakWithHintsToo(t *testing.T) {
	today := learn.Day(20_000)
	saves := storeOn(&today)

	for streak := 1; streak <= 2; streak++ {
		s := sitDown(t, saves, learn.Course{Daily: true})
		today++ // midnight passes while it is solved
		s.followHints()

		if !s.IsDaily() || s.Learner.Streak() != streak || !s.Rated || s.RatingChange >= 0 {
			t.Errorf("the streak is %d, and the rating changes by %d", s.Learner.Streak(), s.RatingChange)
		}
	}
}

func TestTheWordDailyTurnsToThatPuzzleAndThenGoesOn(t *testing.T) {
	s := sitDown(t, store.Open(store.Config{}), learn.Course{})
	s.ask(command.Daily)
	if !s.IsDaily() {
		t.Errorf("at %s", s.Puzzle.ID)
	}

	s.ask(command.Skip)
	if s.Puzzle.ID != coach.Lessons()[0].ID || s.Learner.Streak() != 0 {
		t.Errorf("at %s, with a streak of %d", s.Puzzle.ID, s.Learner.Streak())
	}
}

func TestAHintStillCountsAfterARestart(t *testing.T) {
	saves := store.Open(store.Config{})
	course := learn.Course{Theme: coach.StopAttack}
	sitDown(t, saves, course).ask(command.Hint)

	s := sitDown(t, saves, course)
	s.step(flow.Asked{Command: command.Place, Square: s.Puzzle.Solutions[0]})
	if s.Outcome != learn.Nudged || len(s.Learner.Log.Hinted) != 0 {
		t.Errorf("it ends as %q, and leaves %v", s.Outcome, s.Learner.Log.Hinted)
	}
}

func TestSolvingThePuzzleOfTheDayHasOneAnswerAboutTheLearner(t *testing.T) {
	s := sitDown(t, store.Open(store.Config{}), learn.Course{Daily: true})
	_, effects := s.finish()

	var answers []recorded
	for _, effect := range effects {
		if answer, ok := s.runner.Start(effect)().(recorded); ok {
			answers = append(answers, answer)
		}
	}
	if len(answers) != 1 || !answers[0].rated || answers[0].learner.Streak() != 1 {
		t.Errorf("got %+v", answers)
	}
}
