package display

import (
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

// differingPart cuts off what two lines begin and end with alike, since parsing is most of the
// cost of a frame. It cuts only before a reset of the style, where the text so far has no effect.
func differingPart(shown, wanted string) part {
	sameStart := wanted[:sameStartLength(shown, wanted)]
	start := max(strings.LastIndex(sameStart, ansi.ResetStyle), 0)
	x := ansi.StringWidthWc(wanted[:start])
	shown = shown[start:]
	wanted = wanted[start:]

	sameEnd := wanted[len(wanted)-sameEndLength(shown, wanted):]
	end := ""
	if reset := strings.Index(sameEnd, ansi.ResetStyle); reset >= 0 {
		end = sameEnd[reset:]
	}
	shownMiddle := strings.TrimSuffix(shown, end)
	wantedMiddle := strings.TrimSuffix(wanted, end)

	shownWidth := ansi.StringWidthWc(shownMiddle)
	wantedWidth := ansi.StringWidthWc(wantedMiddle)
	endStaysPut := shownWidth == wantedWidth
	if endStaysPut {
		return part{x: x, columns: wantedWidth, shown: shownMiddle, wanted: wantedMiddle}
	}

	columns := max(shownWidth, wantedWidth) + ansi.StringWidthWc(end)
	return part{x: x, columns: columns, shown: shown, wanted: wanted}
}

// sameStartLength counts the bytes that two texts begin with alike.
func sameStartLength(a, b string) int {
	n := 0
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	return n
}

// sameEndLength counts the bytes that two texts end with alike.
func sameEndLength(a, b string) int {
	n := 0
	for n < len(a) && n < len(b) && a[len(a)-1-n] == b[len(b)-1-n] {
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
