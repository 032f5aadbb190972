package room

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

func (s *signal) fire() {
	s.count++
	if s.awaited() {
		close(s.next)
		s.next = nil
	}
}
