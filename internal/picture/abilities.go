package picture

import (
	"math"
	"slices"
	"strings"
)

// abilities is what follows from a terminal's answers, and from what is known of it by name.
type abilities struct {
	// kitty and sixel are set for the protocols that work.
	kitty, sixel bool
	// cell is zero if it is unknown.
	cell   cellSize
	traits sixelTraits
}

// abilities takes the window's size in cells, and in pixels by its pty, which may be zero.
func (a *answers) abilities(window windowSize, pty pixelSize) abilities {
	found := abilities{
		kitty:  a.kittyConfirmed && !a.kittyFailed && !a.poorAtKitty(),
		sixel:  a.sixel,
		cell:   a.cell(window, pty),
		traits: a.sixelTraits(window),
	}

	if found.traits.uneven() {
		exact := found.traits.unevenCell
		found.cell = cellSize{width: int(exact.width), height: int(exact.height)}
	}
	return found
}

func (a *answers) namedAs(starts ...string) bool {
	return slices.ContainsFunc(starts, func(start string) bool { return strings.HasPrefix(a.name, start) })
}

// namesMultiplexer is for those that claim Sixel, whatever the terminal outside them can do.
func (a *answers) namesMultiplexer() bool { return a.namedAs("tmux", "zellij") }

// poorAtKitty is for those that answer the query all the same. xterm.js shows an
// image in only one place, and WezTerm drops pictures wherever a line is erased.
func (a *answers) poorAtKitty() bool { return a.namedAs("xterm.js", "wezterm") }

// mayHaveKitty reports whether the kitty query is worth asking, and safe. A terminal that gives
// its name or its cell skips the query if it does not know it. Apple's gives neither, and prints it.
func (a *answers) mayHaveKitty() bool {
	modern := a.name != "" || a.reportedCell != cellSize{}
	return modern && !a.poorAtKitty()
}

// cell goes by the most direct measure that there is.
func (a *answers) cell(window windowSize, pty pixelSize) cellSize {
	if a.reportedCell != (cellSize{}) {
		return a.reportedCell
	}

	for _, pixels := range []pixelSize{a.windowPixels, a.windowByImageLimits(), pty} {
		if pixels != (pixelSize{}) {
			return cellSize{width: pixels.width / window.columns, height: pixels.height / window.lines}
		}
	}
	return cellSize{}
}

// windowByImageLimits is for xterm, which gives no other size. The largest image
// that fits is the whole window, unless it is cut down to the largest of all.
func (a *answers) windowByImageLimits() pixelSize {
	if len(a.imageLimits) < 2 {
		return pixelSize{}
	}

	fitting, largest := a.imageLimits[0], a.imageLimits[1]
	if fitting.width >= largest.width || fitting.height >= largest.height {
		return pixelSize{}
	}
	return fitting
}

func (a *answers) sixelTraits(window windowSize) sixelTraits {
	traits := usualTraits
	if a.registers > 0 {
		traits.registers = min(traits.registers, a.registers)
	}
	if len(a.imageLimits) == 2 {
		traits.widest = min(traits.widest, a.imageLimits[1].width)
	}

	switch {
	case a.namedAs("xterm("):
		traits.lastLine = bandByBand
		traits.forgetful = true
	case a.namedAs("xterm.js"):
		traits.lastLine = asAnyLine
		traits.unevenCell = a.unevenCell(window)
	case a.namedAs("foot", "wezterm"):
		traits.lastLine = asAnyLine
	}
	return traits
}

// unevenCell returns the size that the reported one was rounded from, or zero if it was not.
func (a *answers) unevenCell(window windowSize) exactSize {
	exact := exactSize{
		width:  float64(a.windowPixels.width) / float64(window.columns),
		height: float64(a.windowPixels.height) / float64(window.lines),
	}
	widthError := math.Abs(exact.width - float64(a.reportedCell.width))
	heightError := math.Abs(exact.height - float64(a.reportedCell.height))

	rounding := max(widthError, heightError)
	if rounding == 0 || rounding >= 1 {
		return exactSize{}
	}
	return exact
}
