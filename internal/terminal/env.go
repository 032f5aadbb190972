package terminal

import (
	"cmp"
	"slices"
	"strings"

	"github.com/charmbracelet/colorprofile"
)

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
	locale := cmp.Or(e.Get("LC_ALL"), e.Get("LC_CTYPE"), e.Get("LANG"))
	if locale == "" {
		return false
	}
	// The encoding is spelt in several ways, such as UTF-8 and utf8.
	plain := strings.ReplaceAll(strings.ToLower(locale), "-", "")
	return !strings.Contains(plain, "utf8")
}

// NoColor reports whether the user wants no colour but what they ask a program for. By convention any value says so.
func (e Env) NoColor() bool { return e.Get("NO_COLOR") != "" }

// Colors returns the terminal's colour depth, as detect finds it. That is so in spite of
// NO_COLOR, since the player may choose a theme at any time.
func (e Env) Colors(detect func(env []string) colorprofile.Profile) colorprofile.Profile {
	withoutNoColor := append(slices.Clip(e), "NO_COLOR=")

	// Where the library finds no terminal it would strip reverse video too, which the
	// game needs without colour.
	return max(detect(withoutNoColor), colorprofile.ASCII)
}
