package display

import (
	"io"
	"sync"

	"github.com/charmbracelet/colorprofile"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
)

// frame is what a terminal shows, and what it can do.
type frame struct {
	colors colorprofile.Profile
	// synchronized is set if the terminal can show a whole update at once.
	synchronized  bool
	width, height int

	// lines is nil if nobody knows what the terminal shows.
	lines []string
	// pen is the style that the terminal writes in.
	pen uv.Style
}

// resize forgets the lines even if the size is the same: the window may have been smaller meanwhile.
func (f *frame) resize(width, height int) {
	f.width = width
	f.height = height
	f.forget()
}

// forget has the next frame sent whole.
func (f *frame) forget() { f.lines = nil }

// updates is shared by all screens, so that one at rest holds no buffers.
var updates = sync.Pool{New: func() any { return &update{recent: map[lineChange]written{}} }}

// draw takes the terminal to some lines, in one write or none.
func (f *frame) draw(out io.Writer, lines []string) {
	if f.width <= 0 || f.height <= 0 {
		return
	}

	u, _ := updates.Get().(*update)
	defer updates.Put(u)
	u.start(f)

	if f.synchronized {
		u.add(ansi.SetModeSynchronizedOutput)
	}
	preamble := len(u.bytes)

	if f.lines == nil {
		u.eraseScreen()
		f.lines = make([]string, f.height)
	}
	for y, shown := range f.lines {
		wanted := lineAt(lines, y)
		if wanted != shown {
			u.changeLine(y, shown, wanted)
		}
		f.lines[y] = wanted // also if it is equal, to let go of the text that the old one was cut from
	}
	f.pen = u.pen

	if len(u.bytes) == preamble {
		return
	}
	if f.synchronized {
		u.add(ansi.ResetModeSynchronizedOutput)
	}
	_, _ = out.Write(u.bytes)
}

// lineAt takes the lines after the last to be blank.
func lineAt(lines []string, y int) string {
	if y >= len(lines) {
		return ""
	}
	return lines[y]
}
