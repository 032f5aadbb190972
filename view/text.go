package view

import (
	"strings"
	"sync"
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

// printable drops the control codes of a text.
func printable(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || r == utf8.RuneError {
			return -1
		}
		return r
	}, s)
}

// asciiTwins gives each glyph that the view draws its stand-in.
var asciiTwins = sync.OnceValue(func() map[rune]byte {
	twins := map[rune]byte{}
	for twin, glyphs := range map[byte]string{
		'+': "╭╮╰╯┼┏┓┗┛", '-': "─−", '|': "│┃▌", '#': "█▇▆▅▘▝▀▖▞▛▗▚▐▜▄▙▟", '=': "━", '.': "·░", '~': "…", '_': "▁▂▃",
		'<': "←‹◀", '>': "→›▶", '^': "↑▲", 'v': "↓▼", '*': "●", 'o': "○", ':': "▒", '\\': "╲", '/': "╱", 'x': "×",
	} {
		for _, glyph := range glyphs {
			twins[glyph] = twin
		}
	}
	return twins
})

// inASCII replaces each glyph by its stand-in. An accented letter loses its accent,
// and anything unknown becomes question marks.
func inASCII(s string) string {
	out := make([]byte, 0, len(s))
	for s != "" {
		glyph, columns := nextGlyph(s)
		first, _ := utf8.DecodeRuneInString(glyph)
		s = s[len(glyph):]
		if first < utf8.RuneSelf {
			out = append(out, byte(first))
		} else if twin, ok := asciiTwins()[first]; ok {
			out = append(out, twin)
		} else if base := norm.NFD.String(glyph)[0]; base < utf8.RuneSelf && columns == 1 {
			out = append(out, base)
		} else {
			out = append(out, strings.Repeat("?", columns)...)
		}
	}
	return string(out)
}
