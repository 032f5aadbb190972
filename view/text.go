package view

import (
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"
)

// unprintable reports whether a rune is a control code, or stands for bytes that are not UTF-8.
func unprintable(r rune) bool { return unicode.IsControl(r) || r == utf8.RuneError }

// nextGlyph splits off what a terminal draws as one glyph. A control code is a
// glyph of no width.
func nextGlyph(s string) (glyph string, columns int) {
	r, length := utf8.DecodeRuneInString(s)
	if unprintable(r) {
		return s[:length], 0
	}

	// Finding a cluster is slow, and only what is not ASCII can combine with a letter.
	standsAlone := len(s) == 1 || s[1] < utf8.RuneSelf
	if length == 1 && standsAlone {
		return s[:1], 1
	}
	return ansi.FirstGraphemeCluster(s, ansi.WcWidth)
}

// width returns the columns that a text takes.
func width(s string) int {
	total := 0
	for s != "" {
		glyph, columns := nextGlyph(s)
		s = s[len(glyph):]
		total += columns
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

// cutName is [cut] for a name. It keeps the end, which may be all that tells two players apart.
func cutName(name string, columns int) string {
	const shortestEnd = 5

	end := max(columns/2, shortestEnd)
	if width(name) <= columns || end+1 >= columns {
		return cut(name, columns)
	}

	ending := name
	for width(ending) > end {
		first, _ := nextGlyph(ending)
		ending = ending[len(first):]
	}
	return cut(name, columns-width(ending)) + ending
}

// cutPair is [cutName] for what may be two names. The longer has the room that the shorter leaves.
func cutPair(names, between string, columns int) string {
	first, second, found := strings.Cut(names, between)
	room := columns - width(between)
	if between == "" || !found || room < 2 {
		return cutName(names, columns)
	}

	first = cutName(first, max(room/2, room-width(second)))
	second = cutName(second, room-width(first))
	return first + between + second
}

// wrap breaks text into lines of a width.
func wrap(s string, columns int) []string {
	if width(s) <= columns {
		return []string{s}
	}
	return strings.Split(lipgloss.Wrap(s, max(columns, 1), ""), "\n")
}

// wrapEvenly is [wrap] to the least width that needs no more lines, so that the last is not left with one word.
func wrapEvenly(s string, columns int) []string {
	longestWord := 0
	for word := range strings.FieldsSeq(s) {
		longestWord = max(longestWord, width(word))
	}

	lines := len(wrap(s, columns))
	suffices := func(w int) bool { return w >= longestWord && len(wrap(s, w)) <= lines }
	return wrap(s, sort.Search(columns, suffices))
}

// printable drops the control codes of a text.
func printable(s string) string {
	return strings.Map(func(r rune) rune {
		if unprintable(r) {
			return -1
		}
		return r
	}, s)
}
