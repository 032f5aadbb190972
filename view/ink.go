package view

import (
	"image/color"
	"strings"
	"sync/atomic"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"tictactoe/rules"
)

// role is what a colour is for. A palette gives each role its colour.
type role uint8

const (
	unchanged role = iota // as a background: keep the one that is there

	page    // behind everything
	surface // the board and dialogs
	raised  // buttons and the last move
	lit     // whatever the pointer is on

	rule  // lines, empty squares, and what is out of reach
	muted // labels and key help
	text
	accent // focus
	warning
	crosses
	noughts

	roles
)

func markRole(mark rules.Mark) role {
	switch mark {
	case rules.X:
		return crosses
	case rules.O:
		return noughts
	default:
		return text
	}
}

// ink is how a cell is drawn. What must stand out as a solid block is
// reversed, which needs no colour.
type ink struct {
	fg, bg                   role
	bold, reverse, underline bool
}

func markInk(mark rules.Mark) ink { return ink{fg: markRole(mark), bold: true} }

// sameWhenBlank reports whether a space looks the same in both inks.
func (i ink) sameWhenBlank(other ink) bool {
	return i.bg == other.bg && !i.reverse && !other.reverse && !i.underline && !other.underline
}

// palette gives each role a colour, or none.
type palette struct {
	colors [roles]color.Color
	// flat palettes have one background, so brackets and reverse video do the
	// work of the others.
	flat bool
	// neverBold is for dark ink among 16 colours, where terminals show bold as pale.
	neverBold bool
	// sequences remembers each ink's escape sequence: styling every cell
	// through Lip Gloss costs a hundred times more than styling each ink once.
	sequences [roles][roles][8]atomic.Pointer[string]
}

// sequence returns what switches a terminal to an ink, from any other.
func (p *palette) sequence(in ink) string {
	attributes := 0
	for bit, set := range [...]bool{in.bold, in.reverse, in.underline} {
		if set {
			attributes |= 1 << bit
		}
	}
	slot := &p.sequences[in.fg][in.bg][attributes]
	if slot.Load() == nil {
		opening, _, _ := strings.Cut(p.style(in).Render("x"), "x")
		slot.Store(new(ansi.ResetStyle + opening))
	}
	return *slot.Load()
}

func (p *palette) style(in ink) lipgloss.Style {
	style := lipgloss.NewStyle().Bold(in.bold && !p.neverBold).Reverse(in.reverse).Underline(in.underline)
	if p.colors[in.fg] == nil {
		return style.Faint(in.fg == rule)
	}
	return style.Foreground(p.colors[in.fg]).Background(p.colors[in.bg])
}

// pointedAt returns the ink as it looks under the pointer.
func (c *canvas) pointedAt(in ink) ink {
	in.bg = lit
	if in.fg == rule || in.fg == muted {
		in.fg = text
	}
	in.reverse = in.reverse || c.palette.flat
	return in
}
