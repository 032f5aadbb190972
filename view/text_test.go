package view

import "testing"

func TestACutNameKeepsItsEnd(t *testing.T) {
	for columns, want := range map[int]string{14: "Alexandra#4821", 12: "Alexa…a#4821", 8: "Al…#4821", 6: "Alexa…"} {
		if got := cutName("Alexandra#4821", columns); got != want {
			t.Errorf("in %d columns: got %q, want %q", columns, got, want)
		}
	}
}

func TestBothNamesOfAPairAreShortened(t *testing.T) {
	for names, want := range map[string]string{
		"Ann v Bob":                            "Ann v Bob",
		"Ann v Alexandra Katharina Muster":     "Ann v Alexandr…na Muster",
		"Alexandra Muster v Benedikt Beispiel": "Alex…uster v Bened…spiel",
	} {
		if got := cutPair(names, " v ", 24); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
