// Package work does the I/O that a pure step asks for. The step returns an
// [Effect], a [Runner] turns that into a [Task], and the task's answer is the
// [Event] for another step.
//
// The effects themselves stand beside their answers, in the packages flow,
// practice and screenio.
package work

// Event is something that has happened: a player's request, or an effect's answer.
type Event interface{ isEvent() }

// IsEvent makes an [Event] of a struct that embeds it.
type IsEvent struct{}

func (IsEvent) isEvent() {}

// Effect is work for a [Runner].
type Effect interface {
	// Begin does the part that must keep its order among effects, and returns
	// the rest, if any. Only the runner calls it.
	Begin(r *Runner) Task
}

// Task is work that may wait. It returns its answer, or nil if it has none or
// was cancelled.
type Task func() Event

// Answer returns a task that has its answer already.
func Answer(e Event) Task {
	return func() Event { return e }
}

// Blocking is embedded in an effect whose answer comes at once, and decides what
// the next input means. A face keeps what is typed until that answer has come.
type Blocking struct{}

func (Blocking) isBlocking() {}

// BlocksInput reports whether an effect embeds [Blocking].
func BlocksInput(effect Effect) bool {
	_, blocking := effect.(interface{ isBlocking() })
	return blocking
}

// Background is embedded in an effect that waits for other people or for a
// clock, so that its answer may be long in coming.
type Background struct{}

func (Background) isBackground() {}

// InBackground reports whether an effect embeds [Background].
func InBackground(effect Effect) bool {
	_, background := effect.(interface{ isBackground() })
	return background
}
