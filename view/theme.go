package view

import (
	"image/color"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"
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
}

// Palettes paint their own page, so they stay readable on a terminal that does
// not tell its background. They keep to the fixed 256 colours, which look the
// same over SSH and in tmux and take half the bytes of true colour.
var (
	dark = indexed([roles]uint8{
		page: 233, surface: 234, raised: 237, lit: 239,
		rule: 242, muted: 248, text: 255, accent: 183, warning: 217, crosses: 215, noughts: 81,
	})
	light = indexed([roles]uint8{
		page: 255, surface: 231, raised: 253, lit: 252,
		rule: 246, muted: 240, text: 234, accent: 55, warning: 124, crosses: 124, noughts: 25,
	})
	wood = indexed([roles]uint8{
		page: 230, surface: 222, raised: 180, lit: 179,
		rule: 94, muted: 237, text: 233, accent: 53, warning: 88, crosses: 88, noughts: 19,
	})
	neon = indexed([roles]uint8{
		page: 16, surface: 232, raised: 17, lit: 54,
		rule: 61, muted: 146, text: 231, accent: 51, warning: 216, crosses: 226, noughts: 213,
	})
	contrast = indexed([roles]uint8{
		page: 16, surface: 16, raised: 236, lit: 18,
		rule: 248, muted: 254, text: 231, accent: 231, warning: 224, crosses: 226, noughts: 51,
	})
	dark16 = basic([roles]uint8{
		page: 0, surface: 0, raised: 0, lit: 0,
		rule: 8, muted: 7, text: 15, accent: 13, warning: 9, crosses: 11, noughts: 14,
	})
	light16 = basic([roles]uint8{
		page: 15, surface: 15, raised: 15, lit: 15,
		rule: 8, muted: 0, text: 0, accent: 5, warning: 1, crosses: 1, noughts: 4,
	})
	mono = &palette{flat: true}
)

func indexed(numbers [roles]uint8) *palette {
	var colors [roles]color.Color
	for r, n := range numbers {
		colors[r] = lipgloss.ANSIColor(n)
	}
	return &palette{colors: colors}
}

func basic(numbers [roles]uint8) *palette {
	p := &palette{flat: true, neverBold: numbers[text] == 0}
	for r, n := range numbers {
		p.colors[r] = ansi.BasicColor(n)
	}
	return p
}

func (l Look) palette() *palette {
	chosen, fallback := dark, dark16
	switch l.Theme {
	case monoTheme:
		return mono
	case darkTheme:
	case neonTheme:
		chosen = neon
	case contrastTheme:
		chosen = contrast
	case woodTheme:
		chosen, fallback = wood, light16
	case lightTheme:
		chosen, fallback = light, light16
	default:
		if l.Light {
			chosen, fallback = light, light16
		}
	}
	switch l.Colors {
	case colorprofile.NoTTY, colorprofile.ASCII:
		return mono
	case colorprofile.ANSI:
		return fallback
	default:
		return chosen
	}
}
