package view

import (
	"image/color"
	"sync"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"
	"github.com/lucasb-eyer/go-colorful"
)

// Theme names a set of colours. An unknown name draws as the first of [Themes].
type Theme string

const (
	autoTheme     Theme = "auto"
	darkTheme     Theme = "dark"
	lightTheme    Theme = "light"
	woodTheme     Theme = "wood"
	neonTheme     Theme = "neon"
	contrastTheme Theme = "contrast"
	monoTheme     Theme = "mono"
)

// Themes lists the themes. The first follows the terminal's background.
func Themes() []Theme {
	return []Theme{autoTheme, darkTheme, lightTheme, woodTheme, neonTheme, contrastTheme, monoTheme}
}

// Look is the player's taste and what the terminal can do.
type Look struct {
	Theme Theme
	// Colors is the terminal's colour depth; the zero value is taken as 256.
	Colors colorprofile.Profile
	// Light is set when the terminal's own background is light.
	Light bool
	ASCII bool
	// Pictures has boards drawn by a [Frame]'s placements, unless the look is ASCII or has few colours.
	Pictures bool
}

// shade is a colour as it is meant, and the one of the fixed 256 that stands in for it.
type shade struct {
	rgb   uint32
	index uint8
}

// Themes paint their own page, so they stay readable on a terminal that does not tell its background.
var themes = map[Theme]*[roles]shade{
	darkTheme: {
		page: {0x14141b, 233}, surface: {0x1f1f2a, 234}, raised: {0x343446, 237}, lit: {0x484860, 239},
		rule: {0x6c6c86, 242}, muted: {0xa4a4bc, 248}, text: {0xf0f0f6, 255}, accent: {0xc9a8ff, 183}, warning: {0xff9d9d, 217},
		crosses: {0xffb05c, 222}, noughts: {0x5cd6ff, 81}, crossCard: {0x3d2f26, 237}, noughtCard: {0x1f3846, 237},
		paleSquare: {0x2a2b39, 236}, darkSquare: {0x232430, 235}, gridLine: {0x44465a, 239},
		boardCross: {0xffb05c, 222}, boardNought: {0x5cd6ff, 81}, crossTile: {0x54402f, 94}, noughtTile: {0x2b4b5e, 24},
		fadedCross: {0x8f6d49, 137}, fadedNought: {0x42809b, 67}, onFill: {0x14141b, 233},
	},
	lightTheme: {
		page: {0xfbfaf7, 231}, surface: {0xf0eee9, 255}, raised: {0xdfdcd5, 253}, lit: {0xcfcbc2, 251},
		rule: {0x76736c, 243}, muted: {0x5c5a56, 240}, text: {0x1f1e24, 234}, accent: {0x5b35b5, 55}, warning: {0xa8191f, 124},
		crosses: {0xa63a08, 124}, noughts: {0x0b58b0, 25}, crossCard: {0xfbe2d0, 224}, noughtCard: {0xd8e8fa, 189},
		paleSquare: {0xefece4, 255}, darkSquare: {0xe6e2d8, 254}, gridLine: {0xc2bdb0, 250},
		boardCross: {0xb8400a, 124}, boardNought: {0x0b58b0, 25}, crossTile: {0xf8cfb2, 223}, noughtTile: {0xbdd9f6, 153},
		fadedCross: {0xd9a284, 174}, fadedNought: {0x8bafd3, 110}, onFill: {0xffffff, 231},
	},
	woodTheme: {
		page: {0x241811, 233}, surface: {0x33231a, 235}, raised: {0x523927, 237}, lit: {0x6b4b33, 239},
		rule: {0x94785d, 101}, muted: {0xcdb596, 180}, text: {0xf9eedb, 230}, accent: {0xf0c070, 222}, warning: {0xffab98, 217},
		crosses: {0xffa585, 216}, noughts: {0xa8cdff, 153}, crossCard: {0x562b1f, 52}, noughtCard: {0x2f3646, 236},
		paleSquare: {0xdcb378, 180}, darkSquare: {0xcfa366, 137}, gridLine: {0x94693a, 94},
		boardCross: {0x861a0c, 88}, boardNought: {0x14295c, 17}, crossTile: {0xfff1dc, 230}, noughtTile: {0x8fb8ee, 111},
		fadedCross: {0xad6a40, 131}, fadedNought: {0x7f7266, 102}, onFill: {0xfff3dc, 230},
	},
	neonTheme: {
		page: {0x07030f, 16}, surface: {0x140a28, 233}, raised: {0x2c1659, 17}, lit: {0x45238a, 54},
		rule: {0x7257b8, 61}, muted: {0xb3a2e6, 146}, text: {0xffffff, 231}, accent: {0x2df5ff, 51}, warning: {0xffab80, 216},
		crosses: {0xf5ff3d, 226}, noughts: {0xff7af0, 213}, crossCard: {0x2c2d12, 234}, noughtCard: {0x3d1240, 53},
		paleSquare: {0x1b0e3a, 234}, darkSquare: {0x130929, 233}, gridLine: {0x46299a, 55},
		boardCross: {0xf5ff3d, 226}, boardNought: {0xff7af0, 213}, crossTile: {0x403f22, 58}, noughtTile: {0x561c63, 53},
		fadedCross: {0x7d7c36, 100}, fadedNought: {0x88418e, 96}, onFill: {0x07030f, 16},
	},
	contrastTheme: {
		page: {0x000000, 16}, surface: {0x121212, 233}, raised: {0x303030, 236}, lit: {0x000087, 18},
		rule: {0xa8a8a8, 248}, muted: {0xe4e4e4, 254}, text: {0xffffff, 231}, accent: {0xffffff, 231}, warning: {0xffd7d7, 224},
		crosses: {0xffff00, 226}, noughts: {0x00ffff, 51}, crossCard: {0x303030, 236}, noughtCard: {0x303030, 236},
		paleSquare: {0x262626, 235}, darkSquare: {0x121212, 233}, gridLine: {0xa8a8a8, 248},
		boardCross: {0xffff00, 226}, boardNought: {0x00ffff, 51}, crossTile: {0x000000, 16}, noughtTile: {0x000000, 16},
		fadedCross: {0xafaf00, 142}, fadedNought: {0x00afaf, 37}, onFill: {0x000000, 16},
	},
}

// With 16 colours there is one background, and every theme is one of these two.
var (
	darkBasic  = basicColors{page: 0, rule: 8, muted: 7, text: 15, accent: 13, warning: 9, crosses: 11, noughts: 14}
	lightBasic = basicColors{page: 15, rule: 8, muted: 0, text: 0, accent: 5, warning: 1, crosses: 1, noughts: 4}
)

type basicColors struct{ page, rule, muted, text, accent, warning, crosses, noughts ansi.BasicColor }

func (b basicColors) of(r role) ansi.BasicColor {
	found, ok := map[role]ansi.BasicColor{
		rule: b.rule, gridLine: b.rule, fadedCross: b.rule, fadedNought: b.rule, muted: b.muted, text: b.text, accent: b.accent,
		warning: b.warning, crosses: b.crosses, boardCross: b.crosses, noughts: b.noughts, boardNought: b.noughts,
	}[r]
	if !ok {
		return b.page
	}
	return found
}

type paletteKey struct {
	theme  Theme
	depth  colorprofile.Profile
	dimmed bool
}

var palettes = struct {
	sync.Mutex
	made map[paletteKey]*palette
}{made: map[paletteKey]*palette{}}

// palette returns the look's colours, or those of a screen behind a dialog.
func (l Look) palette(dimmed bool) *palette {
	key := paletteKey{l.Theme, l.Colors, dimmed}
	switch {
	case l.Theme == monoTheme, l.Colors == colorprofile.NoTTY:
		key.theme, key.depth = darkTheme, colorprofile.ASCII
	case themes[l.Theme] == nil && l.Light:
		key.theme = lightTheme
	case themes[l.Theme] == nil:
		key.theme = darkTheme
	}
	palettes.Lock()
	defer palettes.Unlock()
	if palettes.made[key] == nil {
		palettes.made[key] = newPalette(key)
	}
	return palettes.made[key]
}

func newPalette(key paletteKey) *palette {
	p := &palette{flat: key.depth == colorprofile.ASCII || key.depth == colorprofile.ANSI, dimmed: key.dimmed}
	basic, shades := darkBasic, themes[key.theme]
	if key.theme == lightTheme {
		basic, p.neverBold = lightBasic, key.depth == colorprofile.ANSI
	}
	for r := page; r < roles && key.depth != colorprofile.ASCII; r++ {
		switch exact := shades[r].color(); {
		case key.depth == colorprofile.ANSI && key.dimmed && basic.of(r) != basic.page:
			p.colors[r] = basic.rule
		case key.depth == colorprofile.ANSI:
			p.colors[r] = basic.of(r)
		case key.depth == colorprofile.TrueColor && key.dimmed:
			p.colors[r] = towards(exact, shades[page].color())
		case key.depth == colorprofile.TrueColor:
			p.colors[r] = exact
		case key.dimmed && r != page:
			grey, _ := color.GrayModel.Convert(towards(exact, shades[page].color())).(color.Gray)
			p.colors[r] = lipgloss.ANSIColor(232 + clamp((int(grey.Y)-3)/10, 0, 23)) // the ramp of greys
		default:
			p.colors[r] = lipgloss.ANSIColor(shades[r].index)
		}
	}
	return p
}

func (s shade) color() color.RGBA {
	return color.RGBA{uint8(s.rgb >> 16), uint8(s.rgb >> 8), uint8(s.rgb), 0xff}
}

// towards fades a colour most of the way into a background.
func towards(c, background color.Color) color.RGBA {
	from, _ := colorful.MakeColor(c)
	to, _ := colorful.MakeColor(background)
	r, g, b := from.BlendRgb(to, 0.68).RGB255()
	return color.RGBA{r, g, b, 0xff}
}
