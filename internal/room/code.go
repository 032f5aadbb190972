package room

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// MaxNameLength bounds a room's name, in characters.
const MaxNameLength = 32

// Reasons to refuse a name or a code.
var (
	ErrBadName        = fmt.Errorf("a room's name is 1 to %d letters, digits, dots, dashes or underscores", MaxNameLength)
	ErrTooManyGuesses = errors.New("too many wrong codes; wait a minute and try again")
)

// A code is three consonants and four digits, as KMT-4827: 80 million that are
// easy to read out, and spell no words.
const consonants = "BCDFGHJKLMNPQRSTVWXZ"

// newCode draws on the runtime's ChaCha8, which the system seeds.
func newCode() string {
	letter := func() byte { return consonants[rand.IntN(len(consonants))] }
	return fmt.Sprintf("%c%c%c-%04d", letter(), letter(), letter(), rand.IntN(10000))
}

// asCode returns a name that has the form of a code as one, and else "".
func asCode(name string) string {
	if len(name) == 8 && (name[3] == '-' || name[3] == ' ') {
		name = name[:3] + name[4:]
	}
	if len(name) != 7 || strings.Trim(name[:3], consonants+strings.ToLower(consonants)) != "" || strings.Trim(name[3:], "0123456789") != "" {
		return ""
	}
	return strings.ToUpper(name[:3]) + "-" + name[3:]
}

func isCode(name string) bool { return asCode(name) != "" }

// canonical returns the one spelling under which a room is kept. A name goes into
// a command that is pasted into a shell, so it holds nothing that a shell reads.
func canonical(name string) (string, error) {
	name = norm.NFC.String(strings.TrimSpace(name))
	if code := asCode(name); code != "" {
		return code, nil
	}
	for i, r := range name {
		if !unicode.IsLetter(r) && !unicode.IsNumber(r) && r != '_' && (i == 0 || !unicode.IsMark(r) && r != '.' && r != '-') {
			return "", ErrBadName
		}
	}
	if name == "" || utf8.RuneCountInString(name) > MaxNameLength {
		return "", ErrBadName
	}
	return strings.ToLower(strings.ToUpper(name)), nil // through upper case, so that ς and σ agree
}

// guessesPerMinute bounds the wrong codes of one address.
const guessesPerMinute = 10
