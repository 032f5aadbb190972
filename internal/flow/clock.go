package flow

import (
	"context"
	"time"

	"tictactoe/internal/match"
	"tictactoe/internal/work"
)

// Suspended says that the program has been off the screen for a time.
type Suspended struct {
	work.IsEvent
	For time.Duration
}

// setAlarm answers when a local clock runs out.
type setAlarm struct {
	work.Background
	after time.Duration
}

type alarmRang struct{ work.IsEvent }

func (e setAlarm) Begin(r *work.Runner) work.Task {
	return r.In(work.AlarmSlot, func(ctx context.Context) work.Event {
		work.WaitFor(ctx, time.After(e.after))
		return alarmRang{}
	})
}

func (s State) alarm(now time.Time) work.Effect {
	return setAlarm{after: s.Deadline().Sub(now)}
}

// runsClock reports whether a clock runs at this keyboard. A room runs its own.
func (s State) runsClock() bool {
	return s.Running() && !s.InRoom()
}

// excuse gives back the time for which the program was suspended.
func (s State) excuse(suspended time.Duration, now time.Time) (State, []work.Effect) {
	if !s.runsClock() {
		return s, nil
	}

	s.Round = s.Excused(suspended)
	return s, []work.Effect{saveGame{round: s.Round}, s.alarm(now)}
}

// checkClock ends a local game whose time has run out.
func (s State) checkClock(now time.Time) (State, []work.Effect) {
	if !s.runsClock() || !s.OutOfTime(now) {
		return s, nil
	}
	return s.apply(s.Sides, match.Request{Kind: match.Wait}, now)
}
