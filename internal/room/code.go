package room

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"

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

var (
	codePattern = regexp.MustCompile(`^(?i)([` + consonants + `]{3})[- ]?([0-9]{4})$`)
	// A name goes into a command that is pasted into a shell, so it holds nothing that a shell reads.
	namePattern = regexp.MustCompile(fmt.Sprintf(`^[\pL\pN_][\pL\pN\pM._-]{0,%d}$`, MaxNameLength-1))
)

// newCode draws on the runtime's ChaCha8, which the system seeds.
func newCode() string {
	letter := func() byte { return consonants[rand.IntN(len(consonants))] }
	return fmt.Sprintf("%c%c%c-%04d", letter(), letter(), letter(), rand.IntN(10000))
}

func isCode(name string) bool { return codePattern.MatchString(name) }

// canonical returns the one spelling under which a room is kept.
func canonical(name string) (string, error) {
	name = norm.NFC.String(strings.TrimSpace(name))
	if parts := codePattern.FindStringSubmatch(name); parts != nil {
		return strings.ToUpper(parts[1]) + "-" + parts[2], nil
	}
	if !namePattern.MatchString(name) {
		return "", ErrBadName
	}
	return strings.ToLower(strings.ToUpper(name)), nil // through upper case, so that ς and σ agree
}

// guessesPerMinute bounds the wrong codes of one address.
const guessesPerMinute = 10
