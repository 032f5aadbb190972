package flow

import (
	"context"
	"time"

	"tictactoe/internal/match"
	"tictactoe/internal/work"
)

// clockSaveInterval bounds the time that killing the program refunds.
const clockSaveInterval = 4 * time.Second

// setAlarm answers when a local clock runs out, or is due to be saved.
type setAlarm struct {
	work.Background
	after time.Duration
}

type alarmRang struct{ work.IsEvent }

func (e setAlarm) Begin(r *work.Runner) work.Task {
	r.WatchTime(true)

	return r.In(work.AlarmSlot, func(ctx context.Context) work.Event {
		work.WaitFor(ctx, time.After(e.after))
		return alarmRang{}
	})
}

// stopAlarm is for a game whose clock does not run.
type stopAlarm struct {
	// mayStart is set if a move could start the clock. Time is then watched already,
	// since a stop can come between that move and its effects.
	mayStart bool
}

func (e stopAlarm) Begin(r *work.Runner) work.Task {
	r.WatchTime(e.mayStart)
	r.Stop(work.AlarmSlot)
	return nil
}

// nextAlarm returns the alarm that a local game needs now, in place of any other.
func (s State) nextAlarm(now time.Time) work.Effect {
	if !s.Running() {
		return stopAlarm{mayStart: s.Clock.IsSet() && !s.Over()}
	}
	return setAlarm{after: min(s.Deadline().Sub(now), clockSaveInterval)}
}

// checkClock ends a local game whose time has run out, and else saves what is left.
func (s State) checkClock(now time.Time) (State, []work.Effect) {
	switch {
	case s.InRoom(), !s.Running(): // a room runs its own clock
		return s, nil
	case s.OutOfTime(now):
		return s.apply(s.Sides, match.Request{Kind: match.Wait}, now)
	}
	return s, []work.Effect{saveGame{round: s.Round}, s.nextAlarm(now)}
}
