package view

import (
	"image/color"
	"strings"
	"sync/atomic"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"
	"github.com/lucasb-eyer/go-colorful"
)

// palette gives each role a colour, or none.
type palette struct {
	colors [roles]color.Color
	// flat palettes have one background, so brackets and reverse video do the
	// work of the others.
	flat   bool
	dimmed bool
	// goban has black and white stones on the crossings of lines, in place of marks in squares.
	goban bool
	// pale is set if the board is nearly white, and there are tints for it.
	pale bool
	// neverBold is for dark ink among 16 colours, where terminals show bold as pale.
	neverBold bool
	// sequences has a place for each ink's escape sequence: styling every square
	// through Lip Gloss costs a hundred times more than styling each ink once.
	// It is read for every run of cells, so it is a table that needs no lock.
	sequences [roles][roles][attributeSets]atomic.Pointer[string]
}

// sequence returns what switches a terminal to an ink, from any other.
func (p *palette) sequence(in ink) string {
	slot := &p.sequences[in.fg][in.bg][in.attributes()]
	if known := slot.Load(); known != nil {
		return *known
	}

	// Lip Gloss gives no sequence by itself, so it is cut from before a styled letter.
	opening, _, _ := strings.Cut(p.style(in).Render("x"), "x")
	sequence := ansi.ResetStyle + opening
	slot.Store(&sequence)
	return sequence
}

func (p *palette) style(in ink) lipgloss.Style {
	bold := in.bold && !p.neverBold && !p.dimmed
	style := lipgloss.NewStyle().Bold(bold).Reverse(in.reverse).Underline(in.underline)
	if p.colors[in.fg] == nil {
		return style.Faint(p.dimmed || isFaint(in.fg))
	}

	if in.bg != unchanged {
		style = style.Background(p.colors[in.bg])
	}
	return style.Foreground(p.colors[in.fg])
}

// isFaint reports whether a role is drawn faint where there is no colour.
func isFaint(r role) bool {
	return r == rule || r == gridLine || r == fadedCross || r == fadedNought
}

// styled returns text in an ink, without any control code that it held.
func (p *palette) styled(s string, in ink) string { return p.style(in).Render(printable(s)) }

// pointedAt returns an ink as it looks under the pointer.
func (p *palette) pointedAt(in ink) ink {
	in.bg = lit
	if in.fg == rule || in.fg == muted {
		in.fg = text
	}
	in.underline = p.flat
	return in
}

// paletteKey is all that a palette is made from.
type paletteKey struct {
	theme  Theme
	depth  colorprofile.Profile
	dimmed bool
}

// paletteCacheSize has room for every theme at every depth, bright and dimmed.
const paletteCacheSize = 64

var paletteCache = newCache[paletteKey, *palette](paletteCacheSize)

func (k paletteKey) get() *palette { return paletteCache.get(k, k.build) }

func (k paletteKey) build() *palette {
	p := &palette{
		flat:      k.depth == colorprofile.ASCII || k.depth == colorprofile.ANSI,
		dimmed:    k.dimmed,
		neverBold: k.depth == colorprofile.ANSI && k.theme == lightTheme,
	}
	p.goban = k.theme == gobanTheme && !p.flat
	p.pale = k.theme == lightTheme && !p.flat

	for r := page; r < roles; r++ {
		p.colors[r] = k.color(r)
	}
	return p
}

func (k paletteKey) color(r role) color.Color {
	switch k.depth {
	case colorprofile.ASCII:
		return nil
	case colorprofile.ANSI:
		return k.among16(r)
	case colorprofile.TrueColor:
		return k.exact(r)
	default:
		return k.among256(r)
	}
}

func (k paletteKey) among16(r role) ansi.BasicColor {
	basic := darkBasic
	if k.theme == lightTheme {
		basic = lightBasic
	}

	if k.dimmed && basic.of(r) != basic.page {
		return basic.rule
	}
	return basic.of(r)
}

func (k paletteKey) among256(r role) lipgloss.ANSIColor {
	if k.dimmed && r != page {
		return nearestGrey(k.exact(r))
	}
	return lipgloss.ANSIColor(themes[k.theme][r].index)
}

func (k paletteKey) exact(r role) color.RGBA {
	shades := themes[k.theme]
	if k.dimmed {
		return fadeInto(shades[r].color(), shades[page].color())
	}
	return shades[r].color()
}

// fadeInto moves a colour most of the way to a background.
func fadeInto(c, background color.Color) color.RGBA {
	const share = 0.68

	from, _ := colorful.MakeColor(c)
	to, _ := colorful.MakeColor(background)
	r, g, b := from.BlendRgb(to, share).RGB255()
	return color.RGBA{R: r, G: g, B: b, A: 0xff}
}

// nearestGrey picks from the ramp of greys with which the 256 colours end.
func nearestGrey(c color.Color) lipgloss.ANSIColor {
	const (
		firstIndex = 232
		greys      = 24
		firstLevel = 8
		levelStep  = 10
	)

	grey, _ := color.GrayModel.Convert(c).(color.Gray)
	steps := (int(grey.Y) - firstLevel + levelStep/2) / levelStep
	return lipgloss.ANSIColor(firstIndex + clamp(steps, 0, greys-1))
}

func (p *palette) colorless() bool { return p.colors[text] == nil }
