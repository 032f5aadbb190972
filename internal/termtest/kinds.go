package termtest

import (
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/charmbracelet/x/ansi"
)

// Kind is how a real terminal answers questions about pictures, and how it draws Sixel.
type Kind struct {
	// Name is empty if it gives none.
	Name       string
	Attributes []int
	// CellWidth and CellHeight are in pixels, which need not be whole.
	CellWidth, CellHeight float64

	// What it answers: the cell's size, the window's in pixels, and the kitty query.
	TellsCell, TellsWindow, HasKitty bool
	// Registers and LargestImage are zero if it does not give its limits.
	Registers    int
	LargestImage image.Point

	// ReplacesTiles is set if an image takes the place of those in its cells, even where it is clear.
	ReplacesTiles bool
	Scrolls       ScrollRule
}

// ScrollRule is when an image that fits on the last line scrolls the screen all the same.
type ScrollRule int

// The rules.
const (
	Never ScrollRule = iota
	// IfABandSticksOut counts the last band as six pixels high.
	IfABandSticksOut
	// IfABandFollows scrolls at a new band, once the image has a size or a pixel.
	IfABandFollows
	// IfTheCursorGoesBelow scrolls unless mode 8452 keeps the cursor beside the image.
	IfTheCursorGoesBelow
)

// Kinds returns some terminals by name. docs/terminals.md says which were run, and which only read about.
func Kinds() map[string]Kind {
	kinds := map[string]Kind{
		"kitty":  {Name: "kitty(0.26.5)", Attributes: []int{62}, TellsCell: true, TellsWindow: true, HasKitty: true},
		"iTerm2": {Name: "iTerm2 3.6.1", Attributes: []int{64, 1, 4}, TellsWindow: true, HasKitty: true},
		"Warp":   {Name: "Warp(v0.2026)", Attributes: []int{62}, TellsWindow: true, HasKitty: true},
		"Konsole": {
			Name: "Konsole 22.12.3", Attributes: []int{62, 1, 4}, TellsCell: true, TellsWindow: true, HasKitty: true,
			Registers: 256, LargestImage: image.Pt(16384, 16384),
		},
		"xterm.js": {
			Name: "xterm.js(6.1.0)", Attributes: []int{62, 4, 9, 22}, TellsCell: true, TellsWindow: true,
			HasKitty: true, Registers: 4096, LargestImage: image.Pt(4096, 4096), ReplacesTiles: true,
		},
		"WezTerm": {
			Name: "WezTerm 20240203", Attributes: []int{65, 4, 6}, TellsCell: true, TellsWindow: true, HasKitty: true,
			ReplacesTiles: true,
		},
		"foot": {
			Name: "foot(1.13.1)", Attributes: []int{62, 4, 22}, TellsCell: true, TellsWindow: true,
			Registers: 1024, LargestImage: image.Pt(10000, 10000), Scrolls: IfTheCursorGoesBelow,
		},
		"xterm with Sixel": {
			Name: "XTerm(379)", Attributes: []int{63, 1, 2, 4, 6},
			Registers: 16, LargestImage: image.Pt(1000, 1000), Scrolls: IfABandFollows,
		},
		"Windows Terminal": {
			Attributes: []int{61, 4, 6, 7}, TellsCell: true, TellsWindow: true, Scrolls: IfABandSticksOut,
		},
		"xterm":          {Name: "XTerm(379)", Attributes: []int{64, 1, 2, 6}},
		"tmux":           {Name: "tmux 3.4", Attributes: []int{1, 2, 4}, TellsCell: true, TellsWindow: true},
		"Apple Terminal": {Attributes: []int{1, 2}, TellsWindow: true},
		"Linux console":  {Attributes: []int{6}},
	}

	// Small cells make quick tests, and these are no whole number of bands.
	for name, kind := range kinds {
		kind.CellWidth = 7
		kind.CellHeight = 15
		kinds[name] = kind
	}
	return kinds
}

// Cell returns the size of a cell as the terminal would give it.
func (k Kind) Cell() image.Point { return k.pixels(image.Pt(1, 1)) }

func (k Kind) pixels(cells image.Point) image.Point {
	width := math.Round(float64(cells.X) * k.CellWidth)
	height := math.Round(float64(cells.Y) * k.CellHeight)
	return image.Pt(int(width), int(height))
}

func (k Kind) hasSixel() bool { return slices.Contains(k.Attributes[1:], 4) }

// Answer returns what the terminal says to one sequence, if anything, in a window of so many cells.
func (k Kind) Answer(sequence string, window image.Point) string {
	const kittyQuery = "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\"
	const imageLimit = "\x1b[?2;0;%d;%dS"

	cell := k.Cell()
	pixels := k.pixels(window)
	largest := k.LargestImage
	tellsLimits := k.Registers > 0

	switch {
	case sequence == "\x1b[c", sequence == "\x1b[0c":
		return ansi.PrimaryDeviceAttributes(k.Attributes...)
	case sequence == ansi.RequestCursorPositionReport:
		return ansi.CursorPositionReport(2, 2)
	case sequence == ansi.RequestNameVersion && k.Name != "":
		return "\x1bP>|" + k.Name + "\x1b\\"
	case sequence == "\x1b[16t" && k.TellsCell:
		return ansi.WindowOp(6, cell.Y, cell.X)
	case sequence == "\x1b[14t" && k.TellsWindow:
		return ansi.WindowOp(4, pixels.Y, pixels.X)
	case sequence == kittyQuery && k.HasKitty:
		return "\x1b_Gi=31;OK\x1b\\"
	case sequence == "\x1b[?1;1;0S" && tellsLimits:
		return fmt.Sprintf("\x1b[?1;0;%dS", k.Registers)
	case sequence == "\x1b[?2;1;0S" && tellsLimits:
		return fmt.Sprintf(imageLimit, min(pixels.X, largest.X), min(pixels.Y, largest.Y))
	case sequence == "\x1b[?2;4;0S" && tellsLimits:
		return fmt.Sprintf(imageLimit, largest.X, largest.Y)
	default:
		return ""
	}
}
