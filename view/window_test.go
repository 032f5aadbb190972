package view

import (
	"reflect"
	"strings"
	"testing"
)

// clockedScreen is a game in which the first player's clock shows a time.
func clockedScreen(t *testing.T, window size, clock string) Screen {
	play := samplePlay(gameOn(t, "15", "h8 h9"))
	play.Players[0].Clock = clock
	return sampleScreen(play, window.w, window.h)
}

var clockedWindows = []size{{w: 30, h: 10}, {w: 44, h: 30}, {w: 80, h: 24}, {w: 240, h: 67}}

func TestAWindowShowsWhatRenderWould(t *testing.T) {
	clocks := []string{"10:00", "9:59", "9:58", "9:58", "9.5", "2d 3h", "", strings.Repeat("12", maxStandIns)}

	for _, look := range []Look{trueColor, noColor, ascii, pixels} {
		for _, dialog := range []*Dialog{nil, sampleDialog()} {
			var w Window
			for _, window := range clockedWindows {
				for _, clock := range clocks {
					s := clockedScreen(t, window, clock)
					s.Look = look
					s.Dialog = dialog

					got := w.Draw(s)
					got.Content = strings.Join(w.Lines(), "\n")
					want := Render(s)
					got.lines, got.Lost = want.lines, want.Lost // they have stand-ins
					if !reflect.DeepEqual(got, want) {
						t.Fatalf("%q at %v in %v:\n%s\nwant\n%s", clock, window, look, got.Content, want.Content)
					}
				}
			}
		}
	}
}

func TestATickDrawsOnlyTheClocksLine(t *testing.T) {
	const spoiled = "not drawn again"

	for _, window := range clockedWindows {
		for clock, wantedLines := range map[string]int{"4:59": 0, "4:58": 1} {
			var w Window
			w.Draw(clockedScreen(t, window, "4:59"))
			for y := range w.lines {
				w.lines[y] = spoiled
			}

			w.Draw(clockedScreen(t, window, clock))
			drawn := window.h - strings.Count(strings.Join(w.Lines(), "\n"), spoiled)
			if drawn != wantedLines {
				t.Errorf("at %v, %s drew %d lines, want %d", window, clock, drawn, wantedLines)
			}
		}
	}
}

func TestWindowsShareADrawingOnlyIfItIsOfTheSameScreen(t *testing.T) {
	window := size{w: 80, h: 24}
	var first, same, other Window
	first.Draw(clockedScreen(t, window, "4:59"))
	same.Draw(clockedScreen(t, window, "4:58"))

	s := clockedScreen(t, window, "4:59")
	s.Message.Text = "For this one alone."
	other.Draw(s)

	if same.drawing != first.drawing || other.drawing == first.drawing {
		t.Errorf("the drawings are %p, %p and %p", first.drawing, same.drawing, other.drawing)
	}
	if !strings.Contains(strings.Join(first.Lines(), ""), "4:59") {
		t.Error("a window has another's clock")
	}
}

func TestRetimeTakesOnlyAChangeOfDigits(t *testing.T) {
	window := size{w: 80, h: 24}
	for clock, taken := range map[string]bool{"4:58": true, "10:00": false, "9.5": false} {
		var w Window
		w.Draw(clockedScreen(t, window, "4:59"))
		play, _ := clockedScreen(t, window, clock).Body.(Play)

		got := w.Retime(play.Players)
		shown := strings.Contains(strings.Join(w.Lines(), ""), clock)
		if got != taken || shown != taken {
			t.Errorf("%s: taken is %v, and shown %v", clock, got, shown)
		}
	}
}
