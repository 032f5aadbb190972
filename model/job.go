package model

import (
	"context"
	"time"

	tea "charm.land/bubbletea/v2"
)

// job is a slot for one piece of background work, such as a search or a wait
// for a room. Starting another in the slot, or stopping it, cancels the work,
// and its result never arrives.
type job struct {
	cancel context.CancelFunc
}

// continuation uses a job's result. It runs inside Update.
type continuation func() tea.Cmd

// finished carries a result to Update. The context tells one run from the next,
// which the position cannot do: undo repeats positions.
type finished struct {
	ctx  context.Context
	slot *job
	then continuation
}

// await returns the command that does the work. The work must not touch the model.
func (m *Model) await(slot *job, work func(ctx context.Context) continuation) tea.Cmd {
	slot.stop()
	ctx, cancel := context.WithCancel(m.ctx)
	slot.cancel = cancel
	return func() tea.Msg {
		if then := work(ctx); ctx.Err() == nil {
			return finished{ctx, slot, then}
		}
		return nil
	}
}

func (f finished) resume() tea.Cmd {
	if f.ctx.Err() != nil {
		return nil
	}
	f.slot.stop()
	return f.then()
}

func (j *job) stop() {
	if j.cancel != nil {
		j.cancel()
		j.cancel = nil
	}
}

// waitFor waits for a signal, or until the work is cancelled.
func waitFor[T any](ctx context.Context, signal <-chan T) {
	select {
	case <-signal:
	case <-ctx.Done():
	}
}

func pause(ctx context.Context, d time.Duration) { waitFor(ctx, time.After(d)) }
