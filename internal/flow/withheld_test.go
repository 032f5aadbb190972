package flow

import (
	"testing"
	"time"

	"tictactoe/internal/coach"
	"tictactoe/internal/command"
	"tictactoe/internal/match"
)

// withheld returns a timed game in which the computer's second move is withheld.
func withheld(t *testing.T) *stepper {
	s := started(t, minute, computer)
	s.place("a1")
	s.reply("b2")
	s.place("c3")
	s.step(moveWithheld{search: effectOf[findMove](s).search})
	return s
}

func TestAGameWaitsForAWithheldMoveWithItsClockStopped(t *testing.T) {
	s := withheld(t)
	s.wantRefusal(ErrMoveWithheld)
	s.wantEffects("saveGame stopAlarm awaitEngine")
	freed := engineFreed{search: effectOf[awaitEngine](s).search}
	if s.Thinking() || s.Running() {
		t.Error("the computer still thinks")
	}

	s.now = s.now.Add(time.Hour)
	s.place("a2")
	s.wantRefusal(ErrMoveWithheld)

	s.step(freed)
	s.wantEffects("setAlarm findMove")
	if left := s.TimeLeft(match.Guest, s.now); left != time.Minute || !s.Running() || !s.Thinking() {
		t.Errorf("the computer goes on with %v", left)
	}
}

func TestUndoEndsTheWaitForAWithheldMove(t *testing.T) {
	s := withheld(t)
	freed := engineFreed{search: effectOf[awaitEngine](s).search}

	s.ask(command.Undo)
	s.wantMoves("[A1 B2]")
	if s.Withheld || !s.Running() {
		t.Error("the game still waits")
	}

	s.step(freed)
	s.wantEffects("")
}

func TestAWithheldHintIsRefused(t *testing.T) {
	s := started(t, match.Terms{}, friend)
	s.ask(command.Hint)
	s.step(hintFound{search: effectOf[findHint](s).search})

	s.wantRefusal(coach.ErrWithheld)
	if s.Hinting {
		t.Error("a hint is still sought")
	}
}
