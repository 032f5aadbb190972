package work

import "context"

// Slot holds one task at a time: the next cancels the one before.
type Slot uint8

// The slots.
const (
	SearchSlot  Slot = iota // the computer's move, or a hint, in the open game
	RoomSlot                // the wait for a change in the room
	SaveSlot                // the wait for the disk
	AlarmSlot               // the wait for a local clock to run out
	ScreenSlot              // whatever the screen in front is loading or analysing
	EngineSlot              // the engine's thinking on an analysis board
	LibrarySlot             // the search of the saved games for that board's position
	TimerSlot               // that screen's next animation step
	InboxSlot               // the wait for a challenge
	slotCount
)

// In makes a job the task of a slot. If it is cancelled, its answer is dropped.
func (r *Runner) In(slot Slot, job func(ctx context.Context) Event) Task {
	r.Stop(slot)
	ctx, cancel := context.WithCancel(r.ctx)
	r.slots[slot] = cancel

	return func() Event {
		answer := job(ctx)
		if ctx.Err() != nil {
			return nil
		}
		return answer
	}
}

// Stop cancels the task of a slot, if it has one.
func (r *Runner) Stop(slot Slot) {
	if cancel := r.slots[slot]; cancel != nil {
		cancel()
	}
}

// WaitFor returns when the signal comes, or when the context ends.
func WaitFor[T any](ctx context.Context, signal <-chan T) {
	select {
	case <-signal:
	case <-ctx.Done():
	}
}
