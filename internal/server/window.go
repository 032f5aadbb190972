package server

import (
	"encoding/binary"
	"sync"
	"sync/atomic"

	tea "charm.land/bubbletea/v2"
	"charm.land/ssh"
)

// window follows the changes of size of a client's terminal.
type window struct {
	// latest is as the client reported it. It is nil until the first change.
	latest atomic.Pointer[ssh.Window]

	mu sync.Mutex
	// follower is nil until somebody follows the changes.
	follower func()
	// changed is set while there is a change that the follower has not been told of.
	changed bool
	// telling is set while a goroutine calls the follower. There is none between changes.
	telling bool
}

// follow has a function called after changes, also those so far. The calls never
// overlap, and all the changes that come during one make one more.
func (w *window) follow(follower func()) {
	w.mu.Lock()
	defer w.mu.Unlock()

	w.follower = follower
	w.startTelling()
}

// startTelling needs the lock held.
func (w *window) startTelling() {
	if w.changed && w.follower != nil && !w.telling {
		w.telling = true
		go w.tell(w.follower)
	}
}

// tell calls the follower once, and starts again if there has been another change since.
func (w *window) tell(follower func()) {
	w.mu.Lock()
	w.changed = false
	w.mu.Unlock()

	follower()

	w.mu.Lock()
	defer w.mu.Unlock()
	w.telling = false
	w.startTelling()
}

// change takes the payload of a window-change request, and reports whether it could be read.
func (w *window) change(payload []byte) bool {
	// The columns and the rows come first, and then the same in pixels (RFC 4254, section 6.7).
	const fieldBytes = 4
	if len(payload) < 2*fieldBytes {
		return false
	}
	field := func(i int) int { return int(binary.BigEndian.Uint32(payload[i*fieldBytes:])) }

	size := ssh.Window{Width: field(0), Height: field(1)}
	if len(payload) >= 4*fieldBytes {
		size.WidthPixels = field(2)
		size.HeightPixels = field(3)
	}
	w.latest.Store(&size)

	w.mu.Lock()
	defer w.mu.Unlock()
	w.changed = true
	w.startTelling()
	return true
}

// size returns the latest size, given the one that came with the pty.
func (w *window) size(first ssh.Window) tea.WindowSizeMsg {
	reported := w.reported(first)
	return boundedSize(reported.Width, reported.Height)
}

// pixels is like size. It returns 0 if the window is not drawn at the size that they belong to.
func (w *window) pixels(first ssh.Window) (width, height int) {
	reported := w.reported(first)
	drawn := boundedSize(reported.Width, reported.Height)
	if drawn.Width != reported.Width || drawn.Height != reported.Height {
		return 0, 0
	}
	return reported.WidthPixels, reported.HeightPixels
}

func (w *window) reported(first ssh.Window) ssh.Window {
	if latest := w.latest.Load(); latest != nil {
		return *latest
	}
	return first
}

// boundedSize returns the size to draw at, for one that a client reports.
func boundedSize(width, height int) tea.WindowSizeMsg {
	if width <= 0 || height <= 0 {
		return tea.WindowSizeMsg{Width: usualWidth, Height: usualHeight}
	}
	return tea.WindowSizeMsg{Width: min(width, maxWidth), Height: min(height, maxHeight)}
}
