package view

import (
	"github.com/charmbracelet/colorprofile"

	"tictactoe/rules"
)

// Theme names a set of colours. An unknown name draws as the first of [Themes].
type Theme string

const (
	autoTheme     Theme = "auto"
	darkTheme     Theme = "dark"
	lightTheme    Theme = "light"
	woodTheme     Theme = "wood"
	gobanTheme    Theme = "goban"
	neonTheme     Theme = "neon"
	contrastTheme Theme = "contrast"
	monoTheme     Theme = "mono"
)

// Themes lists the themes. The first follows the terminal's background.
func Themes() []Theme {
	return []Theme{autoTheme, darkTheme, lightTheme, woodTheme, gobanTheme, neonTheme, contrastTheme, monoTheme}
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
	// Numbering is how labels and lists count the rows.
	Numbering rules.Numbering
}

func (l Look) palette() *palette { return l.paletteKey().get() }

// dimmedPalette returns the colours of a screen behind a dialog.
func (l Look) dimmedPalette() *palette {
	key := l.paletteKey()
	key.dimmed = true
	return key.get()
}

// paletteKey turns the themes that have no colours of their own into one that has.
func (l Look) paletteKey() paletteKey {
	colorless := l.Theme == monoTheme || l.Colors == colorprofile.NoTTY
	switch {
	case colorless:
		return paletteKey{theme: darkTheme, depth: colorprofile.ASCII}
	case themes[l.Theme] != nil:
		return paletteKey{theme: l.Theme, depth: l.Colors}
	case l.Light:
		return paletteKey{theme: lightTheme, depth: l.Colors}
	default:
		return paletteKey{theme: darkTheme, depth: l.Colors}
	}
}
