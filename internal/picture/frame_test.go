package picture

import "testing"

func TestAScrollDisturbsPicturesAndTextDoesNot(t *testing.T) {
	for frame, want := range map[string]bool{
		"\x1b[J":                    true,
		"text\x1b[1m\x1b[2S":        true,
		"\x1b[T":                    true,
		"\x1b[2L":                   true,
		"\x1b[12M":                  true,
		"\x1b[3;9r":                 true,
		"\x1bM":                     true,
		"M":                         false,
		"\x1b":                      false,
		"\x1b[2":                    false,
		"\x1b7J":                    false,
		"\x1b[4;2H\x1b[1mJ M\x1b[K": false,
	} {
		if erasesOrScrolls([]byte(frame)) != want {
			t.Errorf("%q: want %v", frame, want)
		}
	}
}

func TestQuestionsAndModesChangeNoCell(t *testing.T) {
	for frame, want := range map[string]bool{
		"\x1b[4;2H ":        true,
		"\x1b[K":            true,
		"\x1b[5X":           true,
		"\x1b[2P":           true,
		"\x1b[2J":           true,
		"\x1b[?2004h\x1b[m": false,
		"\x1b[16t" + fence:  false,
		requestSixelLimits:  false,
		graphicsQuery():     false,
	} {
		if changesCells([]byte(frame)) != want {
			t.Errorf("%q: want %v", frame, want)
		}
	}
}
