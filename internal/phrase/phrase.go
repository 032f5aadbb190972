// Package phrase words the events of a game, so that the full screen and line
// mode say the same things in the same way.
package phrase

import (
	"fmt"
	"math"
	"strings"
	"unicode/utf8"
)

// Capital puts the first letter of a text in upper case.
func Capital(text string) string {
	_, size := utf8.DecodeRuneInString(text)
	return strings.ToUpper(text[:size]) + text[size:]
}

// Count writes a number with its noun: "1 move", "2 moves".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// Percent writes a share from 0 to 1, as "63%".
func Percent(share float64) string {
	return fmt.Sprintf("%.0f%%", math.Round(100*share))
}
