package picture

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

// fit returns the strip of a run at the size that its cells really have. Sprites are drawn for
// the whole pixels of a cell, and one that has a column or a row more repeats one.
func (m medium) fit(s *strip, r run, y int) *strip {
	if !m.traits.uneven() {
		return s
	}

	exact := m.traits.unevenCell
	left := func(column int) int { return int(float64(column) * exact.width) }
	top := func(line int) int { return int(float64(line) * exact.height) }

	size := pixelSize{width: left(r.to - r.from), height: top(y+1) - top(y)}
	if y == m.window.lines-1 {
		size.height = s.height // it must not spill
	}

	var columns []int
	for cell := r.from; cell < r.to; cell++ {
		first := (cell - r.from) * m.cell.width
		width := left(cell+1) - left(cell)
		for x := range width {
			columns = append(columns, first+drawnPixel(x, width, m.cell.width))
		}
	}

	fitted := newStrip(size)
	for row := range size.height {
		from := s.row(drawnPixel(row, size.height, s.height))
		for x, column := range columns[:min(len(columns), size.width)] {
			fitted.row(row)[x] = from[column]
		}
	}
	return fitted
}

// drawnPixel returns which of a cell's drawn pixels goes in one of its real ones. The one that
// is repeated is a quarter of the way in, since thin lines run along a cell's edges and its middle.
func drawnPixel(i, actual, drawn int) int {
	if actual > drawn && i > drawn/4 {
		return min(i-1, drawn-1)
	}
	return i
}

// spills reports whether a strip is higher than a cell, so that the terminal gives it the cells below too.
// Some lines of uneven cells need such a strip, or they would have a gap.
func (t sixelTraits) spills(s *strip) bool {
	return t.uneven() && float64(s.height) > t.unevenCell.height
}
