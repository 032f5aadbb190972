package store

import (
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"tictactoe/internal/coach"
	"tictactoe/internal/learn"
)

const lastDayOf2026 learn.Day = 20_818

// sampleLog is what the samples of version 3 hold.
var sampleLog = learn.Log{
	Rated: 2,
	Tries: []learn.RatedTry{
		{Theme: coach.TwoFours, Outcome: learn.Unaided, Rating: 720},
		{Theme: coach.BlockThree, Outcome: learn.Missed, Rating: 612},
	},
	Returns: map[string]learn.Day{"defend-0badf00d": lastDayOf2026 + 2},
	Streak:  learn.Streak{Days: 1, Last: lastDayOf2026, Best: 1},
	Hinted:  []string{"win-0000cafe"},
}

func openOnLastDayOf2026(t *testing.T, dir string) *Store {
	return open(t, Config{Dir: dir, Today: func() learn.Day { return lastDayOf2026 }})
}

func TestTheSampleOfALearningLog(t *testing.T) {
	dir := tempDir(t)
	s := openOnLastDayOf2026(t, dir)
	s.NoteTry(coach.Puzzle{ID: "win-0badf00d", Theme: coach.TwoFours, Rating: 600}, learn.Unaided)
	s.NoteTry(coach.Puzzle{ID: "defend-0badf00d", Theme: coach.BlockThree, Rating: 720}, learn.Missed)
	s.NoteHint("win-0000cafe")
	s.NoteDaily(lastDayOf2026)
	check(t, s.Close())

	samples := filepath.Join("testdata", "v3")
	if got := contentOf(t, dir, learningPath); got != contentOf(t, samples, learningPath) {
		t.Errorf("the format has changed, but not its version:\n%s", got)
	}

	if got, err := openOnLastDayOf2026(t, samples).Learner(); err != nil || !reflect.DeepEqual(got.Log, sampleLog) {
		t.Errorf("got %+v, %v", got.Log, err)
	}
	if progress := contentOf(t, dir, progressPath); !strings.Contains(progress, `"version": 2`) {
		t.Errorf("a release cannot open %s", progress)
	}
}

func TestWhatAReleaseLeftUnsolvedIsDue(t *testing.T) {
	learner, err := open(t, Config{Dir: filepath.Join("testdata", "v2")}).Learner()
	check(t, err)
	if learner.StateOf("lesson-five") != learn.Solved || learner.StateOf("lesson-four") != learn.Due {
		t.Errorf("got %+v", learner.Progress)
	}
}

func TestSkippingASolvedPuzzleLeavesItSolved(t *testing.T) {
	s := open(t, Config{})
	s.NoteTry(coach.Lessons()[0], learn.Unaided)
	s.NoteTry(coach.Lessons()[0], learn.Skipped)
	if learner, _ := s.Learner(); learner.StateOf(coach.Lessons()[0].ID) != learn.Solved {
		t.Errorf("got %+v", learner)
	}
}

func TestADamagedLearningLogIsReportedAndLeftAndCostsNoProgress(t *testing.T) {
	causes := map[string]string{
		`{"version": 3, "streak": {"last": "31.12.2026"}}`: `"31.12.2026" is no date`,
		`{"version": 3, "tries": [{"rating": 0}]}`:         "out of range",
		`{"version": 3, "tries": [{"rating": 10000}]}`:     "out of range",
		`{"version": 3, "rated": -1}`:                      "out of range",
		`{"version": 99}`:                                  "newer",
	}
	for content, cause := range causes {
		dir := tempDir(t)
		plant(t, dir, learningPath, content)
		s := open(t, Config{Dir: dir})
		s.NoteTry(coach.Puzzle{ID: "a", Rating: 600}, learn.Unaided)
		check(t, s.Flush(t.Context()))

		learner, err := s.Learner()
		if !IsProblem(err) || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s is reported as: %v", content, err)
		}
		if !learner.Progress.Solved("a") || contentOf(t, dir, learningPath) != content {
			t.Errorf("%s leaves %+v", content, learner)
		}
	}
}
