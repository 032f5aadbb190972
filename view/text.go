package view

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"
	"golang.org/x/text/unicode/norm"
)

// nextGlyph splits off what a terminal draws as one glyph. A control code is a
// glyph of no width.
func nextGlyph(s string) (glyph string, columns int) {
	r, size := utf8.DecodeRuneInString(s)
	switch {
	case unicode.IsControl(r), r == utf8.RuneError:
		return s[:size], 0
	case size == 1 && (len(s) == 1 || s[1] < utf8.RuneSelf):
		return s[:1], 1
	}
	return ansi.FirstGraphemeCluster(s, ansi.WcWidth)
}

func width(s string) int {
	total := 0
	for s != "" {
		glyph, columns := nextGlyph(s)
		s, total = s[len(glyph):], total+columns
	}
	return total
}

// cut shortens text to a width, and shows that it did.
func cut(s string, columns int) string {
	if width(s) <= columns {
		return s
	}
	return ansi.TruncateWc(s, max(columns, 0), "…")
}

func wrap(s string, columns int) []string {
	if width(s) <= columns {
		return []string{s}
	}
	return strings.Split(lipgloss.Wrap(s, max(columns, 1), ""), "\n")
}

// asciiTwins gives each glyph that the view draws its stand-in.
var asciiTwins = func() map[rune]byte {
	twins := map[rune]byte{}
	for twin, glyphs := range map[byte]string{
		'+': "╭╮╰╯┬┴├┤┼╔╗╚╝", '-': "─−", '|': "│║", '#': "┏┓┗┛┃█", '=': "━═", '.': "·░", '~': "…",
		'<': "←‹◀", '>': "→›▶", '^': "↑▲", 'v': "↓▼", '*': "●", 'o': "○", ':': "▒",
	} {
		for _, glyph := range glyphs {
			twins[glyph] = twin
		}
	}
	return twins
}()

// inASCII returns the stand-in for a cell. An accented letter loses its accent,
// and anything unknown becomes a question mark.
func inASCII(r rune) byte {
	if r >= ' ' && r < utf8.RuneSelf {
		return byte(r)
	}
	if twin, ok := asciiTwins[r]; ok {
		return twin
	}
	if base := norm.NFD.String(string(r))[0]; base >= ' ' && base < utf8.RuneSelf {
		return base
	}
	return '?'
}
