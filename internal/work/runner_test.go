package work

import (
	"context"
	"slices"
	"testing"
)

// effectFunc makes an effect of a function.
type effectFunc func(r *Runner) Task

func (f effectFunc) Begin(r *Runner) Task { return f(r) }

type done struct{ IsEvent }

func newRunner(t *testing.T) *Runner {
	r := NewRunner(t.Context(), Services{}, 0)
	t.Cleanup(r.Close)
	return r
}

// startNumbered starts effects that note their numbers as they begin.
func startNumbered(r *Runner, count int, begun *[]int) []Task {
	var tasks []Task
	for n := range count {
		tasks = append(tasks, r.Start(effectFunc(func(*Runner) Task {
			*begun = append(*begun, n)
			return nil
		})))
	}
	return tasks
}

func TestEffectsBeginOnceAndInOrderWhateverTheOrderOfTheirTasks(t *testing.T) {
	var begun []int
	tasks := startNumbered(newRunner(t), 3, &begun)
	if begun != nil {
		t.Errorf("starting has begun %v", begun)
	}

	for _, task := range slices.Backward(tasks) {
		task()
	}
	if !slices.Equal(begun, []int{0, 1, 2}) {
		t.Errorf("begun as %v", begun)
	}
}

func TestClosingBeginsTheEffectsThatNeverRan(t *testing.T) {
	var begun []int
	r := newRunner(t)
	startNumbered(r, 2, &begun)

	r.Close()
	if !slices.Equal(begun, []int{0, 1}) || r.Context().Err() == nil {
		t.Errorf("begun %v, and the context is %v", begun, r.Context().Err())
	}
}

func answerIn(r *Runner, slot Slot) Task {
	return r.In(slot, func(context.Context) Event { return done{} })
}

func TestATaskCancelsOnlyTheOneBeforeItInItsSlot(t *testing.T) {
	r := newRunner(t)
	replaced := answerIn(r, SearchSlot)
	elsewhere := answerIn(r, ScreenSlot)
	latest := answerIn(r, SearchSlot)

	if replaced() != nil || elsewhere() == nil || latest() == nil {
		t.Errorf("the answers are %v, %v and %v", replaced(), elsewhere(), latest())
	}
}

func TestLeavingAGameCancelsOnlyItsOwnTasks(t *testing.T) {
	r := newRunner(t)
	var tasks [slotCount]Task
	for slot := range slotCount {
		tasks[slot] = answerIn(r, slot)
	}

	r.LeaveGame()
	for slot := range slotCount {
		ofGame := slices.Contains([]Slot{SearchSlot, RoomSlot, AlarmSlot}, slot)
		if cancelled := tasks[slot]() == nil; cancelled != ofGame {
			t.Errorf("slot %d: cancelled is %v", slot, cancelled)
		}
	}
}
