package terminal

import (
	"strings"
	"unicode"
)

// Printable drops whatever a terminal could take for a command, so that text
// from a user or a file stays text. Any white space becomes a plain space.
func Printable(text string) string {
	const drop = -1
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case !unicode.IsPrint(r), unicode.Is(unicode.Variation_Selector, r):
			return drop
		default:
			return r
		}
	}, text)
}
