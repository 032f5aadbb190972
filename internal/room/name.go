package room

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// MaxNameLength bounds a room's name, in characters.
const MaxNameLength = 32

// ErrBadName refuses a name for a room.
var ErrBadName = fmt.Errorf("a room's name is 1 to %d letters, digits, dots, dashes or underscores", MaxNameLength)

// canonical returns the one spelling under which a room is kept.
func canonical(name string) (string, error) {
	name = norm.NFC.String(strings.TrimSpace(name))
	if code, ok := parseCode(name); ok {
		return code, nil
	}
	if !isValidName(name) {
		return "", ErrBadName
	}

	// Going through upper case makes ς and σ agree.
	return strings.ToLower(strings.ToUpper(name)), nil
}

// isValidName admits nothing that a shell reads, nor a leading dash, since a
// name goes into a command that is pasted into a shell.
func isValidName(name string) bool {
	length := utf8.RuneCountInString(name)
	if length == 0 || length > MaxNameLength {
		return false
	}

	for i, r := range name {
		mayBegin := unicode.IsLetter(r) || unicode.IsNumber(r) || r == '_'
		mayFollow := unicode.IsMark(r) || r == '.' || r == '-'
		allowed := mayBegin || (i > 0 && mayFollow)
		if !allowed {
			return false
		}
	}
	return true
}

// A code is three consonants and four digits, as KMT-4827: 80 million that are
// easy to read out, and spell no words.
const (
	consonants  = "BCDFGHJKLMNPQRSTVWXZ"
	codeLetters = 3
	codeDigits  = 4
)

// newCode draws on the runtime's ChaCha8, which the system seeds.
func newCode() string {
	return randomText(consonants, codeLetters) + "-" + randomText("0123456789", codeDigits)
}

func randomText(alphabet string, length int) string {
	text := make([]byte, length)
	for i := range text {
		text[i] = alphabet[rand.IntN(len(alphabet))]
	}
	return string(text)
}

// parseCode reads a code in either case, with a dash, a space or nothing in the middle.
func parseCode(name string) (string, bool) {
	if len(name) < codeLetters+codeDigits {
		return "", false
	}
	letters := name[:codeLetters]
	between := name[codeLetters : len(name)-codeDigits]
	digits := name[len(name)-codeDigits:]

	separated := between == "" || between == "-" || between == " "
	allConsonants := consistsOf(letters, consonants+strings.ToLower(consonants))
	if !separated || !allConsonants || !consistsOf(digits, "0123456789") {
		return "", false
	}
	return strings.ToUpper(letters) + "-" + digits, true
}

func isCode(name string) bool {
	_, ok := parseCode(name)
	return ok
}

func consistsOf(text, alphabet string) bool { return strings.Trim(text, alphabet) == "" }
