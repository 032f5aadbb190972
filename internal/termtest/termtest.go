// Package termtest is a terminal for tests. It reads a program's output as an
// emulator would, and answers none of its queries unless it is told to imitate a real one.
package termtest

import (
	"io"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
)

// Patience only bounds a failing test; no passing test waits for it.
const Patience = 15 * time.Second

// Terminal is a screen that can be written to and waited on.
type Terminal struct {
	tb testing.TB
	// changed holds a signal if anything has been written since a waiter last looked.
	changed chan struct{}

	mu       sync.Mutex
	emulator *vt.Emulator
	raw      strings.Builder
	// imitation is nil unless the terminal imitates a real one.
	imitation *imitation
}

// New returns a terminal that lasts until the end of the test.
func New(tb testing.TB, width, height int) *Terminal {
	t := &Terminal{
		tb:       tb,
		changed:  make(chan struct{}, 1),
		emulator: vt.NewEmulator(width, height),
	}

	// The emulator blocks until its answers to queries are read.
	go func() { _, _ = io.Copy(io.Discard, t.emulator) }()
	tb.Cleanup(func() {
		if pipe, ok := t.emulator.InputPipe().(io.Closer); ok {
			_ = pipe.Close()
		}
	})
	return t
}

// Write takes a program's output.
func (t *Terminal) Write(p []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.raw.Write(p)
	t.signalChange()
	if t.imitation != nil {
		defer t.imitation.sendAnswers()
	}
	return t.emulator.Write(p)
}

func (t *Terminal) signalChange() {
	select {
	case t.changed <- struct{}{}:
	default: // a signal is waiting already
	}
}

// Screen returns the text on the screen.
func (t *Terminal) Screen() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.emulator.String()
}

// Resize changes the size of the window.
func (t *Terminal) Resize(width, height int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.emulator.Resize(width, height)
}

// Styled returns the screen with its styles. Two screens that look alike give the same text.
func (t *Terminal) Styled() string {
	t.mu.Lock()
	defer t.mu.Unlock()

	visible := uv.NewBuffer(t.emulator.Width(), t.emulator.Height())
	for y, line := range visible.Lines {
		for x := range line {
			line[x] = asSeen(*t.emulator.CellAt(x, y))
		}
	}
	return visible.Render()
}

// asSeen leaves out a picture, and the ink of a blank that does not show it.
func asSeen(cell uv.Cell) uv.Cell {
	if cell.Link.Params == tileMark {
		cell.Link = uv.Link{}
	}

	lined := cell.Style.Underline != uv.UnderlineNone || cell.Style.Attrs&uv.AttrStrikethrough != 0
	reversed := cell.Style.Attrs&uv.AttrReverse != 0
	if cell.Content == " " && !lined && !reversed {
		cell.Style = uv.Style{Bg: cell.Style.Bg}
	}
	return cell
}

// Raw returns every byte written so far.
func (t *Terminal) Raw() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.raw.String()
}

// WaitUntil waits for a condition on the terminal, or fails the test.
func (t *Terminal) WaitUntil(what string, condition func() bool) {
	t.tb.Helper()
	deadline := time.After(Patience)
	for !condition() {
		select {
		case <-t.changed:
		case <-deadline:
			t.tb.Fatalf("waited in vain for %s on this screen:\n%s", what, t.Screen())
		}
	}
}

// Expect waits until the screen has shown each text.
func (t *Terminal) Expect(texts ...string) {
	t.tb.Helper()
	for _, text := range texts {
		t.WaitUntil(text, func() bool { return strings.Contains(t.Screen(), text) })
	}
}

// ExpectGone waits until the screen does not show a text.
func (t *Terminal) ExpectGone(text string) {
	t.tb.Helper()
	t.WaitUntil("the end of "+text, func() bool { return !strings.Contains(t.Screen(), text) })
}

// gameModes is how each mode that the game uses is set and reset.
var gameModes = []struct{ set, reset string }{
	{set: ansi.SetModeAltScreenSaveCursor, reset: ansi.ResetModeAltScreenSaveCursor},
	{set: ansi.SetModeMouseAnyEvent, reset: ansi.ResetModeMouseAnyEvent},
	{set: ansi.SetModeMouseExtSgr, reset: ansi.ResetModeMouseExtSgr},
	{set: ansi.SetModeBracketedPaste, reset: ansi.ResetModeBracketedPaste},
	{set: ansi.HideCursor, reset: ansi.ShowCursor},
}

// ExpectRestored waits until every mode that the game sets has been reset.
func (t *Terminal) ExpectRestored() {
	t.tb.Helper()
	for _, mode := range gameModes {
		t.WaitUntil(strconv.Quote(mode.reset), func() bool {
			raw := t.Raw()
			return strings.LastIndex(raw, mode.reset) > strings.LastIndex(raw, mode.set)
		})
	}
}

// Click returns the bytes of a left click on a cell, counted from 0.
func Click(x, y int) string {
	const leftButton = 0
	press := ansi.MouseSgr(leftButton, x, y, false)
	release := ansi.MouseSgr(leftButton, x, y, true)
	return press + release
}
