package store

import "time"

// What could not be written is tried again after firstRetryDelay, and then
// after twice as long each time, up to longestRetryDelay.
const (
	firstRetryDelay   = time.Second
	longestRetryDelay = 4 * time.Second
)

// RetryDelay returns how long to wait before another attempt, given the last wait or 0.
func RetryDelay(last time.Duration) time.Duration {
	return min(max(2*last, firstRetryDelay), longestRetryDelay)
}

// scheduleRetryLocked has a timer run for as long as a change has failed that may yet succeed.
func (f *folder) scheduleRetryLocked() {
	failure := f.failureLocked()
	if failure == nil || IsProblem(failure) || f.closed {
		f.stopRetryingLocked()
		return
	}

	if f.retryTimer == nil {
		f.retryDelay = RetryDelay(f.retryDelay)
		f.retryTimer = time.AfterFunc(f.retryDelay, f.retry)
	}
}

func (f *folder) stopRetryingLocked() {
	if f.retryTimer != nil {
		f.retryTimer.Stop()
	}
	f.retryTimer = nil
	f.retryDelay = 0
}

func (f *folder) retry() {
	f.mu.Lock()
	defer f.mu.Unlock()

	f.retryTimer = nil
	if !f.closed {
		f.clearFailuresLocked()
		f.startWriterLocked()
	}
}

// clearFailuresLocked lets the writer go back to the changes that may yet succeed.
func (f *folder) clearFailuresLocked() {
	for _, c := range f.pending {
		if !IsProblem(c.failure) {
			c.failure = nil
		}
	}
}

// failureLocked returns why a file is unwritten, if one is. A failure that may
// pass comes before a [Problem], which will not.
func (f *folder) failureLocked() error {
	var problem error
	for _, c := range f.pending {
		switch {
		case IsProblem(c.failure):
			problem = c.failure
		case c.failure != nil:
			return c.failure
		}
	}
	return problem
}
