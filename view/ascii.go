package view

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// spell returns drawn text in the glyphs that the look allows.
func (l Look) spell(s string) string {
	if l.ASCII {
		return inASCII(s)
	}
	return s
}

// inASCII replaces each glyph by its stand-in. An accented letter loses its accent,
// and anything unknown becomes question marks.
func inASCII(s string) string {
	out := make([]byte, 0, len(s))
	for s != "" {
		glyph, columns := nextGlyph(s)
		s = s[len(glyph):]
		out = appendInASCII(out, glyph, columns)
	}
	return string(out)
}

func appendInASCII(out []byte, glyph string, columns int) []byte {
	first, _ := utf8.DecodeRuneInString(glyph)
	if first < utf8.RuneSelf {
		return append(out, byte(first))
	}
	if standIn, ok := standInFor(first); ok {
		return append(out, standIn)
	}

	unaccented := norm.NFD.String(glyph)[0]
	if unaccented < utf8.RuneSelf && columns == 1 {
		return append(out, unaccented)
	}
	return append(out, strings.Repeat("?", columns)...)
}

// standInFor knows each glyph that the view itself draws.
func standInFor(glyph rune) (byte, bool) {
	switch glyph {
	case '╭', '╮', '╰', '╯', '┼', '┏', '┓', '┗', '┛':
		return '+', true
	case '─', '−':
		return '-', true
	case '━':
		return '=', true
	case '│', '┃', '▌':
		return '|', true
	case '╲':
		return '\\', true
	case '╱':
		return '/', true
	case '█', '▇', '▆', '▅', '▘', '▝', '▀', '▖', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟':
		return '#', true
	case '▁', '▂', '▃':
		return '_', true
	case '▔':
		return '"', true
	case '▒':
		return ':', true
	case '·', '░':
		return '.', true
	case '…':
		return '~', true
	case '←', '‹', '◀', '◂':
		return '<', true
	case '→', '›', '▶', '▸':
		return '>', true
	case '↑', '▲':
		return '^', true
	case '↓', '▼', '▾':
		return 'v', true
	case '●':
		return '*', true
	case '○':
		return 'o', true
	case '×':
		return 'x', true
	default:
		return 0, false
	}
}
