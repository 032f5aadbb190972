package names

import (
	"strings"
	"testing"
	"unicode/utf8"
)

func TestANameIsSafeToShow(t *testing.T) {
	for text, want := range map[string]string{
		"\x1b[2Jann\a\r\n":       "ann",
		"":                       "guest",
		"\u202e\u0301":           "guest",
		"Zoe\u0308":              "Zoë",
		"a\xffb":                 "ab",
		" ann \t lee ":           "ann lee",
		"ann\u3164\u2800\u200b":  "ann",
		"ann#1234":               "ann",
		"ann＃1234":               "ann",
		"ann (you)":              "ann",
		"ann ❨you❩":              "ann",
		"（you）":                  "guest",
		"[a] ann":                "[a] ann",
		"#1234":                  "guest",
		strings.Repeat("名", 99):  strings.Repeat("名", 8),
		strings.Repeat("x", 999): strings.Repeat("x", 16),
	} {
		name := Of(text)
		if name.String() != want {
			t.Errorf("%q became %q, want %q", text, name, want)
		}
		if again := Of(name.String()); again != name {
			t.Errorf("%q became %q the second time", text, again)
		}
	}
}

func TestAccentsCannotMakeANameLong(t *testing.T) {
	name := Of("x" + strings.Repeat("\u0301", 99))
	if got := utf8.RuneCountInString(name.String()); got != maxRunes {
		t.Errorf("the name has %d runes", got)
	}
}

func TestNamesThatLookAlike(t *testing.T) {
	groups := [][]string{
		{"ann", "Ann", "ANN", "аnn", "ΑΝΝ", "ａｎｎ", "ánn", "ann.", "_ann_", "a n n", "𝐚𝐧𝐧", "aոո", "an\u200dn"},
		{"bill", "BILL", "biII", "bi11", "b1ll", "bі||"},
		{"bob", "b0b", "BOB", "bоb", "ВОВ"},
		{"mary", "rnary", "MARY", "mаrу"},
		{"anna"}, {"ann2"}, {"..."}, {"!!!"}, {"राम"}, {"रमा"}, {"田中"}, {"中田"},
	}

	seen := map[Look]string{}
	for _, group := range groups {
		look := Of(group[0]).Look()
		if other, taken := seen[look]; taken {
			t.Errorf("%q looks like %q", group[0], other)
		}
		seen[look] = group[0]

		for _, text := range group[1:] {
			if got := Of(text).Look(); got != look {
				t.Errorf("%q looks like %q, and %q like %q", text, got, group[0], look)
			}
		}
	}
}
