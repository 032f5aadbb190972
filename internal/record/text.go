package record

import (
	"fmt"
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// pattern compiles a regular expression on first use, since most runs of the program read no file.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

// filledLines yields the lines that are not blank, trimmed, with their numbers.
func filledLines(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number := 0
		for line := range strings.Lines(text) {
			number++
			line = strings.TrimSpace(line)
			if line != "" && !yield(number, line) {
				return
			}
		}
	}
}

// atLine says on which line an error was met.
func atLine(number int, err error) error { return fmt.Errorf("line %d: %w", number, err) }

// clip returns the start of some text, of at most so many bytes.
func clip(text string, most int) string { return text[:min(len(text), most)] }

// span returns where a run of bytes that pass a test ends.
func span(text string, at int, test func(byte) bool) int {
	for at < len(text) && test(text[at]) {
		at++
	}
	return at
}

func containsAny(text string, words []string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(text, word) })
}

// validText puts U+FFFD for each byte that is not UTF-8.
func validText(text string) string {
	return strings.Map(func(r rune) rune { return r }, text)
}

// longestPlayerName is more than a screen shows or a saved game keeps.
const longestPlayerName = 1000

func playerName(text string) string { return validText(clip(text, longestPlayerName)) }

// toNumber is 0 for what is no number.
func toNumber(digits string) int {
	n, _ := strconv.ParseInt(digits, 10, 32)
	return int(n)
}

// toDecimal reads a number with a point or a comma. It is 0 for what is no number.
func toDecimal(text string) float64 {
	n, _ := strconv.ParseFloat(strings.Replace(strings.TrimSpace(text), ",", ".", 1), 64)
	return n
}

func isLetter(c byte) bool { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') }

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

// isControl reports a control code other than a tab or a line end.
func isControl(r rune) bool { return unicode.IsControl(r) && r != '\t' && r != '\n' }

// endsOutsideASCII reports whether the last byte could begin a two-byte character. In
// Shift-JIS, GBK and Big5, the second byte of one can look like a letter, a bracket or a backslash.
func endsOutsideASCII(text string) bool { return text != "" && text[len(text)-1] >= utf8.RuneSelf }
