package terminal

import (
	"strings"
	"testing"

	"github.com/charmbracelet/colorprofile"
)

func TestGetTakesTheLastEntryOfExactlyThatName(t *testing.T) {
	env := Env{"TERM=vt100", "TERM=a=b", "TERM_PROGRAM=other"}
	for name, want := range map[string]string{"TERM": "a=b", "TERM_PROGRAM": "other", "LANG": ""} {
		if got := env.Get(name); got != want {
			t.Errorf("%s is %q, want %q", name, got, want)
		}
	}
}

func TestDumb(t *testing.T) {
	for env, want := range map[string]bool{"TERM=dumb": true, "TERM=xterm": false, "": false} {
		if got := Env(strings.Fields(env)).Dumb(); got != want {
			t.Errorf("%q: got %v", env, got)
		}
	}
}

func TestASCIIOnly(t *testing.T) {
	for env, want := range map[string]bool{
		"":                            false,
		"LANG=":                       false,
		"LANG=C.UTF-8":                false,
		"LANG=de_DE.utf8@euro":        false,
		"LC_CTYPE=UTF-8 LANG=C":       false,
		"LANG=C":                      true,
		"LANG=en_US.ISO-8859-1":       true,
		"LC_ALL=POSIX LANG=C.UTF-8":   true,
		"LC_ALL=POSIX LC_CTYPE=UTF-8": true,
	} {
		if got := Env(strings.Fields(env)).ASCIIOnly(); got != want {
			t.Errorf("%q: got %v, want %v", env, got, want)
		}
	}
}

func TestColors(t *testing.T) {
	for _, test := range []struct {
		env            string
		detected, want colorprofile.Profile
	}{
		{env: "NO_COLOR=", detected: colorprofile.ANSI256, want: colorprofile.ANSI256},
		{env: "NO_COLOR=1", detected: colorprofile.TrueColor, want: colorprofile.TrueColor},
		{env: "TERM=", detected: colorprofile.NoTTY, want: colorprofile.ASCII},
	} {
		detect := func(env []string) colorprofile.Profile {
			if Env(env).Get("NO_COLOR") != "" {
				t.Errorf("%s: the library is shown NO_COLOR", test.env)
			}
			return test.detected
		}
		if got := (Env{test.env}).Colors(detect); got != test.want {
			t.Errorf("%+v: got %v", test, got)
		}
	}
}

func TestAnyValueOfNoColorCounts(t *testing.T) {
	for env, want := range map[string]bool{"NO_COLOR=yes": true, "NO_COLOR=0": true, "NO_COLOR=": false, "": false} {
		if got := (Env{env}).NoColor(); got != want {
			t.Errorf("%q: got %v", env, got)
		}
	}
}
