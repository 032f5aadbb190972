package server

import (
	"encoding/binary"
	"sync/atomic"

	tea "charm.land/bubbletea/v2"
	"charm.land/ssh"
)

// window follows the changes of size of a client's terminal.
type window struct {
	// latest is nil until the first change.
	latest atomic.Pointer[tea.WindowSizeMsg]
	// changed holds a signal while there is a change that nobody has taken up.
	changed chan struct{}
}

func newWindow() *window {
	return &window{changed: make(chan struct{}, 1)}
}

// change takes the payload of a window-change request, and reports whether it could be read.
func (w *window) change(payload []byte) bool {
	// The columns and the rows come first (RFC 4254, section 6.7).
	const fieldBytes = 4
	if len(payload) < 2*fieldBytes {
		return false
	}
	columns := binary.BigEndian.Uint32(payload)
	rows := binary.BigEndian.Uint32(payload[fieldBytes:])

	size := boundedSize(int(columns), int(rows))
	w.latest.Store(&size)
	select {
	case w.changed <- struct{}{}:
	default:
	}
	return true
}

// size returns the latest size, given the one that came with the pty.
func (w *window) size(first ssh.Window) tea.WindowSizeMsg {
	if latest := w.latest.Load(); latest != nil {
		return *latest
	}
	return boundedSize(first.Width, first.Height)
}

// boundedSize returns the size to draw at, for one that a client reports.
func boundedSize(width, height int) tea.WindowSizeMsg {
	if width <= 0 || height <= 0 {
		return tea.WindowSizeMsg{Width: usualWidth, Height: usualHeight}
	}
	return tea.WindowSizeMsg{Width: min(width, maxWidth), Height: min(height, maxHeight)}
}
