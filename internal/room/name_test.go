package room

import (
	"strings"
	"testing"
)

func TestOneSpellingOfEachName(t *testing.T) {
	longest := strings.Repeat("é", 32)
	for typed, want := range map[string]string{
		" Lunch ":   "lunch",
		"_a.b-1":    "_a.b-1",
		"7":         "7",
		"ΟΔΟΣ":      "οδοσ",
		"οδος":      "οδοσ",
		"हिंदी":     "हिंदी",
		longest:     longest,
		"kmt4827":   "KMT-4827",
		"Kmt 4827":  "KMT-4827",
		"KMT-4827":  "KMT-4827",
		"KAT-4827":  "kat-4827",
		"KMT_4827":  "kmt_4827",
		"KMT-482":   "kmt-482",
		"KMT-48271": "kmt-48271",
	} {
		if got, err := canonical(typed); got != want || err != nil {
			t.Errorf("%q: got %q, %v", typed, got, err)
		}
	}
}

func TestNamesHoldNothingThatAShellReads(t *testing.T) {
	for _, name := range []string{"", "a b", "a;b", "$(x)", "-o", ".x", "a/x", "a\x1b", strings.Repeat("a", 33)} {
		_, err := canonical(name)
		wantError(t, err, ErrBadName)
	}
}

func TestANewCodeReadsAsItself(t *testing.T) {
	code := newCode()
	if got, ok := parseCode(code); !ok || got != code {
		t.Errorf("%q reads as %q", code, got)
	}
}
