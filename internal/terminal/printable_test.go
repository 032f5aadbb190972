package terminal

import (
	"strings"
	"testing"

	"github.com/charmbracelet/colorprofile"
)

func TestASCIIOnly(t *testing.T) {
	for env, want := range map[string]bool{
		"": false, "LANG=": false, "LANG=C.UTF-8": false, "LANG=de_DE.utf8@euro": false, "LC_CTYPE=UTF-8 LANG=C": false,
		"LANG=C": true, "LANG=en_US.ISO-8859-1": true, "LC_ALL=POSIX LANG=C.UTF-8": true,
	} {
		if got := Env(strings.Fields(env)).ASCIIOnly(); got != want {
			t.Errorf("%q: got %v, want %v", env, got, want)
		}
	}
}

func TestAnyNoColorValueCounts(t *testing.T) {
	for env, want := range map[string]colorprofile.Profile{
		"NO_COLOR=yes": colorprofile.ASCII, "NO_COLOR=0": colorprofile.ASCII, "NO_COLOR=": colorprofile.ANSI256,
	} {
		if got := (Env{env}).Colors(false, func([]string) colorprofile.Profile { return colorprofile.ANSI256 }); got != want {
			t.Errorf("%q: got %v, want %v", env, got, want)
		}
	}
}
