package picture

import (
	"slices"
	"time"

	"github.com/charmbracelet/colorprofile"

	"tictactoe/view"
)

// protocol is one way to send pictures. It remembers what one terminal shows, so the
// bytes that its methods return must all be sent, and in order.
type protocol interface {
	// prepare draws a sprite into a cache, which spares change the work, and returns the
	// processor time that this took. It alone may run beside the other methods.
	prepare(view.Sprite, cellSize) time.Duration
	// change takes the terminal to a scene, by sending only the difference.
	change(scene) []byte
	// clear removes every picture.
	clear() []byte
	// disturbedBy reports whether some output of the renderer would spoil what the terminal shows.
	disturbedBy(frame []byte) bool
}

// scene is a frame to show. Nothing changes it afterwards.
type scene struct {
	medium
	placements []view.Placement
	// lines is the text, which only Sixel draws.
	lines []string
	// focusings counts the times that the window has got the focus, if the terminal was asked to say so.
	focusings int
}

func (s scene) equal(other scene) bool {
	sameFrame := slices.Equal(s.lines, other.lines) && slices.Equal(s.placements, other.placements)
	return sameFrame && s.medium == other.medium && s.focusings == other.focusings
}

// line takes the lines after the last to be blank.
func (s scene) line(y int) string {
	if y >= len(s.lines) {
		return ""
	}
	return s.lines[y]
}

// medium is what a scene is drawn for. The kitty protocol needs only the cell.
type medium struct {
	cell   cellSize
	window windowSize
	colors colorprofile.Profile
	traits sixelTraits
}

// cellSize is in pixels.
type cellSize struct{ width, height int }

// plausible reports whether a font could have cells of this size.
func (c cellSize) plausible() bool {
	const narrowest, widest, tallestRatio = 3, 128, 4
	widthFits := c.width >= narrowest && c.width <= widest
	shapeFits := c.height >= c.width && c.height <= tallestRatio*c.width
	return widthFits && shapeFits
}

// windowSize is in cells.
type windowSize struct{ columns, lines int }

// method names a protocol.
type method int

const (
	textOnly method = iota
	byKitty
	bySixel
)

// start returns a protocol for a terminal that shows no pictures yet, or nil for textOnly.
func (m method) start() protocol {
	switch m {
	case byKitty:
		return &kittyProtocol{}
	case bySixel:
		return &sixelProtocol{}
	default:
		return nil
	}
}
