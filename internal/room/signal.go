package room

import "sync"

// hubMutex wakes the waiters of signals only once it is free. Waking a thousand
// spectators takes a while, and the first thing that each wants is this mutex.
type hubMutex struct {
	mu  sync.Mutex
	due []chan struct{}
}

func (m *hubMutex) Lock() { m.mu.Lock() }

func (m *hubMutex) Unlock() {
	due := m.due
	m.due = nil
	m.mu.Unlock()

	for _, waiters := range due {
		close(waiters)
	}
}

// signal lets any number of goroutines wait for the next change. The hub's lock guards it.
type signal struct {
	// next is closed at the next change, and is nil while nobody waits.
	next chan struct{}
	// count is how many changes there have been.
	count int
}

func (s *signal) wait() <-chan struct{} {
	if s.next == nil {
		s.next = make(chan struct{})
	}
	return s.next
}

func (s *signal) awaited() bool { return s.next != nil }

// fire takes effect when the mutex, which is held, is unlocked.
func (s *signal) fire(held *hubMutex) {
	s.count++
	if s.awaited() {
		held.due = append(held.due, s.next)
		s.next = nil
	}
}
