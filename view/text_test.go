package view

import "testing"

func TestACutNameKeepsItsEnd(t *testing.T) {
	for columns, want := range map[int]string{14: "Alexandra#4821", 12: "Alexa…a#4821", 8: "Al…#4821", 6: "Alexa…"} {
		if got := cutName("Alexandra#4821", columns); got != want {
			t.Errorf("in %d columns: got %q, want %q", columns, got, want)
		}
	}
}
