package cli

import (
	"bytes"
	"io"
	"strings"
	"sync"

	"github.com/charmbracelet/x/ansi"
)

// earlyOutput is a program's output, on which a frame can be shown before the renderer's first.
//
// The renderer begins by entering the alternate screen and erasing it. After an early frame both
// are left out: the one would lose the shell's cursor in some terminals, and the other would flicker.
type earlyOutput struct {
	to io.Writer
	// finished is closed once the renderer has painted, or never will.
	finished chan struct{}

	mu sync.Mutex
	// tooLate is set when finished is closed.
	tooLate bool
	// shown is set once an early frame has taken the screen.
	shown bool
	// outdated is set if the renderer's first frame will not cover the early one exactly.
	outdated bool
}

func newEarlyOutput(to io.Writer) *earlyOutput {
	return &earlyOutput{to: to, finished: make(chan struct{})}
}

// show takes the screen and draws on it, unless the renderer has been quicker.
// The content must fit the window, and use only colours that the terminal has.
func (o *earlyOutput) show(content string) {
	const enter = ansi.SetModeAltScreenSaveCursor + ansi.HideCursor
	const erase = ansi.CursorHomePosition + ansi.EraseEntireScreen

	o.mu.Lock()
	defer o.mu.Unlock()
	if o.tooLate {
		return
	}

	o.shown = true
	lines := strings.ReplaceAll(content, "\n", "\r\n")
	_, _ = io.WriteString(o.to, enter+erase+lines) // the renderer meets the same failure, and reports it
}

// outdate lets the renderer erase the early frame.
func (o *earlyOutput) outdate() {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.outdated = true
}

// Write passes Bubble Tea's output on.
func (o *earlyOutput) Write(p []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()

	switch {
	case o.tooLate:
	case bytes.Contains(p, []byte(ansi.SetModeAltScreenSaveCursor)):
		return o.handOver(p)
	case bytes.Contains(p, []byte(ansi.RequestPrimaryDeviceAttributes)):
		// Bubble Tea asks this as it ends. The report of a panic may follow, and belongs on the shell's screen.
		o.withdraw()
	}
	return o.to.Write(p)
}

// handOver writes the renderer's first frame, less what the early one has done.
func (o *earlyOutput) handOver(frame []byte) (int, error) {
	o.finish()

	rest := frame
	if o.shown {
		rest = without(rest, ansi.SetModeAltScreenSaveCursor)
	}
	if o.shown && !o.outdated {
		rest = without(rest, ansi.EraseEntireScreen)
	}

	if _, err := o.to.Write(rest); err != nil {
		return 0, err
	}
	return len(frame), nil
}

func without(frame []byte, sequence string) []byte {
	return bytes.ReplaceAll(frame, []byte(sequence), nil)
}

// close gives the screen back if the renderer, which would do that, never had it.
func (o *earlyOutput) close() {
	o.mu.Lock()
	defer o.mu.Unlock()
	if !o.tooLate {
		o.withdraw()
	}
}

// withdraw undoes the early frame, if there was one.
func (o *earlyOutput) withdraw() {
	o.finish()
	if o.shown {
		_, _ = io.WriteString(o.to, ansi.ResetModeAltScreenSaveCursor+ansi.ShowCursor) // nothing else could be tried
	}
}

func (o *earlyOutput) finish() {
	o.tooLate = true
	close(o.finished)
}
