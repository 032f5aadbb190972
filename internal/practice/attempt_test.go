package practice

import (
	"testing"
	"testing/synctest"
	"time"

	"tictactoe/internal/coach"
	"tictactoe/internal/command"
	"tictactoe/internal/flow"
	"tictactoe/internal/gametest"
	"tictactoe/internal/learn"
	"tictactoe/internal/work"
)

// solver steps an attempt and does its effects, as a face would.
type solver struct {
	Attempt
	t      *testing.T
	runner *work.Runner
}

// fork returns a solver of a classic puzzle, in which A3 makes two threats.
func fork(t *testing.T, id string) *solver {
	runner := work.NewRunner(t.Context(), work.Services{Engines: coach.NewPool(1)}, 0)
	t.Cleanup(runner.Close)

	puzzle := coach.Puzzle{
		ID:        id,
		Game:      gametest.Game(t, "3", "a1 b1 b2 c3"),
		Goal:      coach.Win,
		WinIn:     2,
		Solutions: gametest.Squares(t, "a3"),
	}
	return &solver{Attempt: New(puzzle), t: t, runner: runner}
}

func (s *solver) step(event work.Event) {
	next, effects := s.Step(event)
	s.Attempt = next
	for _, effect := range effects {
		if answer := s.runner.Start(effect)(); answer != nil {
			s.step(answer)
		}
	}
}

func (s *solver) ask(id command.ID) { s.step(flow.Asked{Command: id}) }

func (s *solver) place(name string) {
	s.step(flow.Asked{Command: command.Place, Square: gametest.Square(s.t, name)})
}

// solve plays the fork, and then whichever threat was not blocked.
func (s *solver) solve() {
	s.t.Helper()
	s.place("a3")
	s.want(Solving, 6)

	if s.Game.Last() == gametest.Square(s.t, "a2") {
		s.place("c1")
	} else {
		s.place("a2")
	}
	s.want(Solved, 7)
}

func (s *solver) want(phase Phase, marks int) {
	s.t.Helper()
	if s.Phase != phase || s.Game.Len() != marks {
		s.t.Fatalf("phase %d after %v, want phase %d after %d marks", s.Phase, s.Game.Moves(), phase, marks)
	}
}

func (s *solver) wantRecorded(tries int, solved bool) {
	s.t.Helper()
	progress, _ := s.runner.Store.Progress()
	if progress.Attempts != tries || progress.Solved(s.Puzzle.ID) != solved {
		s.t.Errorf("recorded %+v", progress)
	}
}

func TestASolutionAtTheFirstTryIsRecorded(t *testing.T) {
	s := fork(t, "fork")
	s.solve()
	s.wantRecorded(1, true)

	s.ask(command.Hint)
	s.wantRecorded(1, true)
}

func TestAWrongMoveIsTakenBackAndThePuzzleStillComesBack(t *testing.T) {
	s := fork(t, "fork")
	s.place("c1")
	s.want(Refuted, 5)
	if s.Position() != s.Puzzle.Game || s.Ruling.Line == nil {
		t.Errorf("the position is %v, and the ruling %+v", s.Position().Moves(), s.Ruling)
	}

	s.ask(command.Retry)
	s.want(Solving, 4)
	if s.Ruling.Line != nil {
		t.Errorf("the ruling stays: %+v", s.Ruling)
	}

	s.solve()
	s.wantRecorded(1, false)
}

func TestAHintComesInStepsAndOnlyTheLastIsAMiss(t *testing.T) {
	outcomes := map[HintStep]learn.Outcome{TheIdea: learn.Nudged, TheArea: learn.Nudged, TheMove: learn.Missed}
	for step, want := range outcomes {
		s := fork(t, "fork")
		for range step {
			s.ask(command.Hint)
		}
		if s.Told != step || s.Clue.Square != s.Puzzle.Solutions[0] || s.Clue.Theme != coach.Fork {
			t.Errorf("step %d tells %d of %+v", step, s.Told, s.Clue)
		}

		s.solve()
		s.wantRecorded(1, want.Solves())
		if s.Outcome != want || s.Told != NoHint {
			t.Errorf("step %d ends as %s, and still tells %d", step, s.Outcome, s.Told)
		}
	}
}

func TestAskingWhileAClueIsLookedForTellsMore(t *testing.T) {
	s := fork(t, "fork")
	s.Attempt, _ = s.Step(flow.Asked{Command: command.Hint})
	s.ask(command.Hint)
	if s.Told != TheArea {
		t.Errorf("step %d is told", s.Told)
	}
}

func TestAHintOutlastsAWrongMove(t *testing.T) {
	s := fork(t, "fork")
	s.ask(command.Hint)
	s.place("c1")
	s.ask(command.Hint)
	if s.Told != TheArea || s.Game != s.Puzzle.Game {
		t.Errorf("step %d is told after %v", s.Told, s.Game.Moves())
	}
}

func TestASecondTryInAReviewIsNotRecorded(t *testing.T) {
	s := fork(t, "")
	s.solve()
	s.wantRecorded(0, false)
}

func TestATakenSquareCostsNothing(t *testing.T) {
	s := fork(t, "fork")
	s.place("a1")
	s.want(Solving, 4)
	if s.Refusal == nil {
		t.Error("no refusal")
	}

	s.solve()
	s.wantRecorded(1, true)
	if s.Refusal != nil {
		t.Errorf("the refusal stays: %v", s.Refusal)
	}
}

func TestAnswersAboutAnotherBoardAreDropped(t *testing.T) {
	s := fork(t, "fork")
	s.Attempt, _ = s.Step(flow.Asked{Command: command.Place, Square: s.Puzzle.Solutions[0]})

	s.step(judged{game: s.Puzzle.Game, ruling: coach.Ruling{Holds: true}})
	s.step(clueFound{game: s.Puzzle.Game})
	s.place("c1")
	s.want(Checking, 5)
	if s.Told != NoHint || s.Position() != s.Puzzle.Game {
		t.Errorf("got %+v", s.Attempt)
	}
}

func TestARulingSeemsToTakeThought(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := fork(t, "fork")
		s.runner = work.NewRunner(t.Context(), s.runner.Services, time.Second)
		defer s.runner.Close()

		began := time.Now()
		s.place("c1")
		if took := time.Since(began); took != time.Second {
			t.Errorf("the ruling took %v", took)
		}
	})
}

func TestOnlyAFirstTryAtARatedPuzzleChangesTheRating(t *testing.T) {
	s := fork(t, "fork")
	s.Puzzle.Rating = 600
	puzzle := s.Puzzle

	for _, want := range []int{120, 0} {
		s.Attempt = New(puzzle)
		s.solve()
		if s.RatingChange != want || s.Rated != (want != 0) {
			t.Errorf("rated: %v, by %d", s.Rated, s.RatingChange)
		}
	}
}
