package display

import (
	"iter"
	"slices"
	"strings"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
)

// part is a stretch of a line, as it is shown and as it is wanted.
type part struct {
	x, columns    int
	shown, wanted string
}

// differingParts passes over what two lines have alike, since parsing is most of the cost of a
// frame. It cuts only before a reset of the style, where the text so far has no effect.
func differingParts(shown, wanted string) iter.Seq[part] {
	return func(yield func(part) bool) {
		x := 0
		for shown != wanted {
			sameStart := wanted[:sameStartLength(shown, wanted)]
			skipped := max(strings.LastIndex(sameStart, ansi.ResetStyle), 0)
			x += ansi.StringWidthWc(wanted[:skipped])

			a := stretch{line: shown[skipped:]}
			b := stretch{line: wanted[skipped:]}
			extendUntilLevel(&a, &b)

			columns := max(a.columns, b.columns)
			if !yield(part{x: x, columns: columns, shown: a.taken(), wanted: b.taken()}) {
				return
			}
			x += columns
			shown = a.rest()
			wanted = b.rest()
		}
	}
}

// stretch is the first runs of a line. A run lasts until the next reset of the style.
type stretch struct {
	line           string
	bytes, columns int
}

func (s *stretch) taken() string { return s.line[:s.bytes] }
func (s *stretch) rest() string  { return s.line[s.bytes:] }

// extend takes one more run, and reports whether there was one.
func (s *stretch) extend() bool {
	rest := s.rest()
	if rest == "" {
		return false
	}

	length := len(rest)
	if next := strings.Index(rest[1:], ansi.ResetStyle); next >= 0 {
		length = 1 + next
	}
	s.bytes += length
	s.columns += ansi.StringWidthWc(rest[:length])
	return true
}

// extendUntilLevel takes runs until both stretches end in the same column, or the narrower has no more.
func extendUntilLevel(a, b *stretch) {
	a.extend()
	b.extend()

	for a.columns != b.columns {
		narrower := a
		if b.columns < a.columns {
			narrower = b
		}
		if !narrower.extend() {
			return
		}
	}
}

// sameStartLength counts the bytes that two texts begin with alike.
func sameStartLength(a, b string) int {
	n := 0
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	return n
}

// row is a [uv.Screen] of one line.
type row struct{ uv.Line }

// parse makes the row so many cells of some styled text.
func (r *row) parse(text string, columns int) {
	r.Line = slices.Grow(r.Line[:0], columns)[:columns]
	styled := uv.StyledString{Text: text}
	styled.Draw(r, r.Bounds())
}

func (r *row) Bounds() uv.Rectangle            { return uv.Rect(0, 0, len(r.Line), 1) }
func (r *row) CellAt(x, _ int) *uv.Cell        { return r.At(x) }
func (r *row) SetCell(x, _ int, cell *uv.Cell) { r.Set(x, cell) }
func (r *row) WidthMethod() uv.WidthMethod     { return ansi.WcWidth }
