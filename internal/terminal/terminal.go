// Package terminal reads what a terminal can do from its environment, which is
// the process's own for a local game and the client's over SSH, and keeps text
// from commanding it.
package terminal

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/charmbracelet/colorprofile"
)

// FramesPerSecond is Bubble Tea's highest rate. It halves the wait for an echo,
// and costs nothing while the screen is still.
const FramesPerSecond = 120

// HoldFrames is a message that stops a model from drawing, or lets it draw again.
type HoldFrames bool

// HasPictures is a message that tells a model whether its pictures can be shown.
type HasPictures bool

// Env is a list of NAME=value entries, of which the last for a name counts.
type Env []string

// Get returns a variable's value, or "" if it is not set.
func (e Env) Get(name string) string {
	for _, entry := range slices.Backward(e) {
		if value, ok := strings.CutPrefix(entry, name+"="); ok {
			return value
		}
	}
	return ""
}

// Dumb reports whether the terminal cannot move its cursor.
func (e Env) Dumb() bool { return e.Get("TERM") == "dumb" }

// ASCIIOnly reports whether the locale is set to one that is not UTF-8. An
// unset locale, usual in containers and over SSH, is taken to be UTF-8.
func (e Env) ASCIIOnly() bool {
	locale := strings.ToLower(cmp.Or(e.Get("LC_ALL"), e.Get("LC_CTYPE"), e.Get("LANG")))
	return locale != "" && !strings.Contains(strings.ReplaceAll(locale, "-", ""), "utf8")
}

// Colors returns the terminal's colour depth. By convention any value of NO_COLOR
// turns colour off, unless it was asked for. Where the library finds no terminal it
// would strip reverse video too, which the game needs without colour.
func (e Env) Colors(asked bool, detect func(env []string) colorprofile.Profile) colorprofile.Profile {
	if e.Get("NO_COLOR") != "" && !asked {
		return colorprofile.ASCII
	}
	return max(detect(append(slices.Clip(e), "NO_COLOR=")), colorprofile.ASCII)
}

// Printable drops whatever a terminal could take for a command, so that text
// from a user or a file stays text.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case !unicode.IsPrint(r), unicode.Is(unicode.Variation_Selector, r):
			return -1
		}
		return r
	}, text)
}
