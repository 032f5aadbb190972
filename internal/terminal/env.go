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

// Colors returns the terminal's colour depth, as detect finds it. By convention any
// value of NO_COLOR turns colour off, unless the player asked for colour.
func (e Env) Colors(asked bool, detect func(env []string) colorprofile.Profile) colorprofile.Profile {
	if e.Get("NO_COLOR") != "" && !asked {
		return colorprofile.ASCII
	}
	withoutNoColor := append(slices.Clip(e), "NO_COLOR=")

	// Where the library finds no terminal it would strip reverse video too, which the
	// game needs without colour.
	return max(detect(withoutNoColor), colorprofile.ASCII)
}
