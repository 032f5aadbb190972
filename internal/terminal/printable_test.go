package terminal

import "testing"

func TestPrintable(t *testing.T) {
	for text, want := range map[string]string{
		"Tõnu 五子棋":         "Tõnu 五子棋",
		"a\tb\r\nc\u3000d": "a b  c d",
		"\x1b[2Ja\x07":     "[2Ja",
		"a\u009b\x00\x7fb": "ab",
		"a\u202eb\u200dc":  "abc", // a change of direction, and a joiner
		"✔\ufe0f":          "✔",   // a variation selector
	} {
		if got := Printable(text); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}
