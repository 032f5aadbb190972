package picture

import "math"

// sixelTraits is how Sixel differs from one terminal to the next.
type sixelTraits struct {
	// registers is the most colours in an image, and widest its most pixels across.
	registers, widest int
	lastLine          lastLineRule
	// forgetful is set for xterm. It keeps 16 images, and loses the rest if its window is hidden.
	// So all are sent again whenever that gets the focus.
	forgetful bool
	// unevenCell is zero, unless a cell is not a whole number of pixels, as it seldom is in xterm.js.
	unevenCell exactSize
}

// lastLineRule is how an image must be sent on the last line, if it is not to scroll the screen.
type lastLineRule int

const (
	// wholeBands leaves off a band that would stick out below, as Windows Terminal needs. It is the safest guess.
	wholeBands lastLineRule = iota
	// bandByBand sends each band as an image. xterm scrolls if a new band follows any pixel there.
	bandByBand
	// asAnyLine is for those that go by the image's height.
	asAnyLine
)

// exactSize is in pixels.
type exactSize struct{ width, height float64 }

// usualTraits is what is taken of a terminal that gives no limits, and the most that is used of any.
var usualTraits = sixelTraits{registers: 256, widest: 2000}

// allow reports whether a window can be drawn within the limits, and at a bearable cost.
// A terminal never scales a Sixel image, so the cost goes by the pixel.
func (t sixelTraits) allow(cell cellSize, window windowSize) bool {
	const fewestRegisters = 16
	const mostPixels = 6016 * 3384 // a 6K screen

	pixels := window.columns * cell.width * window.lines * cell.height
	cellFits := cell.width <= t.widest && cell.height >= bandHeight
	return t.registers >= fewestRegisters && cellFits && pixels <= mostPixels
}

func (t sixelTraits) uneven() bool { return t.unevenCell != exactSize{} }

// fit returns the strip of a run at the size that its cells really have, by repeating or dropping rows and columns.
// Which columns depends only on the place on the screen, so that the lines of a board stay straight.
func (m medium) fit(s *strip, r run, y int) *strip {
	if !m.traits.uneven() {
		return s
	}

	exact := m.traits.unevenCell
	left := math.Floor(float64(r.from) * exact.width)
	top := math.Floor(float64(y) * exact.height)
	bottom := math.Floor(float64(y+1) * exact.height)
	if y == m.window.lines-1 {
		bottom = top + math.Floor(exact.height) // it must not spill
	}
	fitted := newStrip(pixelSize{width: int(float64(r.to-r.from) * exact.width), height: int(bottom - top)})

	across := float64(m.cell.width) / exact.width
	down := float64(s.height) / float64(fitted.height)
	for row := range fitted.height {
		from := s.row(int((float64(row) + 0.5) * down))
		to := fitted.row(row)
		for x := range to {
			column := int((left+float64(x)+0.5)*across) - r.from*m.cell.width
			to[x] = from[min(max(column, 0), len(from)-1)]
		}
	}
	return fitted
}

// spills reports whether a strip is higher than a cell, so that the terminal gives it the cells below too.
// Some lines of uneven cells need such a strip, or they would have a gap.
func (t sixelTraits) spills(s *strip) bool {
	return t.uneven() && float64(s.height) > t.unevenCell.height
}
