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
	surface // cards, lists and dialogs
	raised  // buttons
	lit     // whatever the pointer is on

	rule  // lines, and what is out of reach
	muted // labels and key help
	text
	accent // focus, and the main button
	warning
	crosses
	noughts
	crossCard // behind the player to move
	noughtCard

	paleSquare
	darkSquare
	gridLine
	boardCross
	boardNought
	crossTile // behind a mark
	noughtTile
	fadedCross // beside a winning line, and under the pointer
	fadedNought
	onFill // a mark on a square of its own colour

	roles
)

// of returns a role of X's, or its twin for O, which always follows it.
func (r role) of(mark rules.Mark) role {
	if mark == rules.O {
		return r + 1
	}
	return r
}

// ink is how a cell is drawn. What must stand out as a solid block is
// reversed, which needs no colour.
type ink struct {
	fg, bg                   role
	bold, reverse, underline bool
}

func markInk(mark rules.Mark) ink {
	if mark == rules.None {
		return ink{fg: text, bold: true}
	}
	return ink{fg: crosses.of(mark), bold: true}
}

// sameWhenBlank reports whether a space looks the same in both inks.
func (i ink) sameWhenBlank(other ink) bool {
	return i.bg == other.bg && !i.reverse && !other.reverse && !i.underline && !other.underline
}

// palette gives each role a colour, or none.
type palette struct {
	colors [roles]color.Color
	// flat palettes have one background, so brackets and reverse video do the
	// work of the others.
	flat   bool
	dimmed bool
	// neverBold is for dark ink among 16 colours, where terminals show bold as pale.
	neverBold bool
	// sequences remembers each ink's escape sequence: styling every square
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
	style := lipgloss.NewStyle().Bold(in.bold && !p.neverBold && !p.dimmed).Reverse(in.reverse).Underline(in.underline)
	if p.colors[in.fg] == nil {
		return style.Faint(p.dimmed || in.fg == rule || in.fg == gridLine || in.fg == fadedCross || in.fg == fadedNought)
	}
	if in.bg != unchanged {
		style = style.Background(p.colors[in.bg])
	}
	return style.Foreground(p.colors[in.fg])
}

// pointedAt returns the ink as it looks under the pointer.
func (c *canvas) pointedAt(in ink) ink {
	in.bg = lit
	if in.fg == rule || in.fg == muted {
		in.fg = text
	}
	in.underline = c.palette.flat
	return in
}
