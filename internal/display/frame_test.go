package display

import (
	"bytes"
	"fmt"
	"image/color"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/colorprofile"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"

	"tictactoe/internal/termtest"
)

// run is some text in one style.
type run struct {
	style uv.Style
	text  string
	// fresh has the style begin with a reset, and not as a change of the one before.
	fresh bool
}

// sketch is a frame as lines of runs, which are easy to change a little.
type sketch struct {
	*rand.Rand
	lines [][]run
}

var (
	glyphs = []string{" ", " ", " ", "a", "b", "m", "[", "4", "▀", "│", "é", "名", "前", "😀"}
	colors = []color.Color{
		nil, ansi.Red, ansi.BrightCyan, ansi.IndexedColor(178), ansi.IndexedColor(236),
		color.RGBA{R: 0xe0, G: 0x90, B: 0x30, A: 0xff}, color.RGBA{R: 0xe0, G: 0x90, B: 0x31, A: 0xff},
	}
	attributes = []uint8{0, 0, 0, uv.AttrBold, uv.AttrFaint, uv.AttrReverse, uv.AttrBold | uv.AttrStrikethrough}
	underlines = []uv.Underline{uv.UnderlineNone, uv.UnderlineNone, uv.UnderlineNone, uv.UnderlineSingle}
)

func oneOf[T any](random *rand.Rand, values []T) T { return values[random.IntN(len(values))] }

func (s *sketch) newStyle() uv.Style {
	return uv.Style{
		Fg:        oneOf(s.Rand, colors),
		Bg:        oneOf(s.Rand, colors),
		Attrs:     oneOf(s.Rand, attributes),
		Underline: oneOf(s.Rand, underlines),
	}
}

func (s *sketch) newRun() run {
	var text strings.Builder
	for range 1 + s.IntN(5) {
		text.WriteString(oneOf(s.Rand, glyphs))
	}
	return run{style: s.newStyle(), text: text.String(), fresh: s.IntN(3) > 0}
}

// change alters, adds or removes a run or a line. Lines grow beyond the window, and fall short of it.
func (s *sketch) change() {
	if len(s.lines) == 0 || s.IntN(12) == 0 {
		s.lines = slices.Insert(s.lines, s.IntN(len(s.lines)+1), nil)
	}
	y := s.IntN(len(s.lines))
	line := s.lines[y]
	if len(line) == 0 {
		s.lines[y] = []run{s.newRun(), s.newRun(), s.newRun()}
		return
	}

	i := s.IntN(len(line))
	switch s.IntN(16) {
	case 0:
		s.lines = slices.Delete(s.lines, y, y+1)
	case 1, 2:
		s.lines[y] = slices.Delete(line, i, i+1)
	case 3, 4, 5, 6:
		s.lines[y] = slices.Insert(line, i, s.newRun())
	case 7, 8, 9:
		line[i].style = s.newStyle()
	case 10, 11:
		line[i].text = strings.Repeat("x", ansi.StringWidth(line[i].text))
	default:
		line[i] = s.newRun()
	}
}

func (s *sketch) styledLines() []string {
	lines := make([]string, len(s.lines))
	for y, runs := range s.lines {
		var pen uv.Style
		for _, r := range runs {
			if r.fresh {
				lines[y] += ansi.ResetStyle
				pen = uv.Style{}
			}
			lines[y] += r.style.Diff(&pen) + r.text
			pen = r.style
		}
	}
	return lines
}

// paint puts the sketch on a cleared terminal glyph by glyph, with none of the code under test.
func (s *sketch) paint(out io.Writer, f *frame) {
	var all strings.Builder
	all.WriteString(ansi.ResetStyle + ansi.EraseEntireScreen)
	for y, runs := range s.lines[:min(len(s.lines), f.height)] {
		x := 0
		for _, r := range runs {
			style := uv.ConvertStyle(r.style, f.colors)
			for glyph := range strings.SplitSeq(r.text, "") {
				width := ansi.StringWidth(glyph)
				if x+width > f.width {
					glyph = " " // half a wide glyph is a blank
				}
				if x < f.width {
					all.WriteString(ansi.CursorPosition(x+1, y+1) + style.Styled(glyph))
				}
				x += width
			}
		}
	}
	_, _ = io.WriteString(out, all.String())
}

func TestRandomFramesAreDrawnAsAnEmulatorWouldHaveThem(t *testing.T) {
	const seeds, framesPerSeed = 8, 100
	depths := []colorprofile.Profile{
		colorprofile.TrueColor, colorprofile.ANSI256, colorprofile.ANSI, colorprofile.ASCII, colorprofile.NoTTY,
	}

	for _, depth := range depths {
		for seed := range uint64(seeds) {
			t.Run(fmt.Sprint(depth, seed), func(t *testing.T) {
				s := &sketch{Rand: rand.New(rand.NewPCG(seed, uint64(depth)))}
				f := &frame{colors: depth, synchronized: seed%2 == 0}
				got := termtest.New(t, 1, 1)
				want := termtest.New(t, 1, 1)

				for step := range framesPerSeed {
					if step%25 == 0 {
						f.resize(2+s.IntN(30), 1+s.IntN(6))
						got.Resize(f.width, f.height)
						want.Resize(f.width, f.height)
					}
					for range 1 + s.IntN(4) {
						s.change()
					}

					f.draw(got, s.styledLines())
					s.paint(want, f)
					if got.Styled() != want.Styled() {
						t.Fatalf("frame %d is\n%q, want\n%q", step, got.Styled(), want.Styled())
					}
				}

				if strings.ContainsAny(got.Raw(), "\r\n") {
					t.Error("a line end was sent, which a pty may map")
				}
			})
		}
	}
}

// sent returns the bytes that take a window of 20x2 from one first line to another.
func sent(before, after string) string {
	f := &frame{colors: colorprofile.TrueColor}
	f.resize(20, 2)
	f.draw(io.Discard, []string{before})

	var out bytes.Buffer
	f.draw(&out, []string{after})
	return out.String()
}

func TestOnlyWhatLooksDifferentIsSent(t *testing.T) {
	const red, green, reset = "\x1b[31m", "\x1b[32m", ansi.ResetStyle

	for name, test := range map[string]struct{ before, after, want string }{
		"nothing":            {before: "ann 4:59", after: "ann 4:59"},
		"a digit":            {before: "ann 4:59", after: "ann 4:58", want: "\x1b[1;8H8"},
		"cells apart":        {before: "a----b", after: "c----d", want: "\x1b[Hc\x1b[4Cd"},
		"the ink of a blank": {before: red + "  " + reset, after: green + "  " + reset},
		"a shorter line":     {before: "abc", after: "a", want: "\x1b[1;2H  "},
		"a block's overhang": {before: "a  █  b", after: "a     b", want: "\x1b[1;3H   "},
		"after a wide glyph": {before: "abc", after: "😀d", want: "\x1b[H😀\x1b[1;3Hd"},
		"after an accent":    {before: "ab", after: "e\u0301c", want: "\x1b[He\u0301\x1b[1;2Hc"},
	} {
		if got := sent(test.before, test.after); got != test.want {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}

func TestTheLastCellIsWrittenWithoutWrapping(t *testing.T) {
	f := &frame{colors: colorprofile.TrueColor}
	f.resize(2, 1)

	var out bytes.Buffer
	f.draw(&out, []string{"ab"})
	if want := "a" + ansi.ResetModeAutoWrap + "b" + ansi.SetModeAutoWrap; !strings.HasSuffix(out.String(), want) {
		t.Errorf("got %q, want it to end in %q", out.String(), want)
	}
}

func TestWhatIsRememberedOfOneScreenIsNotSentToAnotherKind(t *testing.T) {
	const line = "\x1b[38;2;255;0;0mred"
	change := func(u *update, f frame) string {
		u.start(&f)
		u.changeLine(0, "", line)
		return string(u.bytes)
	}
	newUpdate := func() *update { return &update{recent: map[lineChange]written{}} }

	usual := frame{colors: colorprofile.TrueColor, width: 20, height: 2}
	for name, other := range map[string]frame{
		"depth":  {colors: colorprofile.ANSI, width: 20, height: 2},
		"window": {colors: colorprofile.TrueColor, width: 2, height: 2},
		"pen":    {colors: colorprofile.TrueColor, width: 20, height: 2, pen: uv.Style{Attrs: uv.AttrBold}},
	} {
		shared := newUpdate()
		change(shared, usual)
		if got, want := change(shared, other), change(newUpdate(), other); got != want {
			t.Errorf("another %s: got %q, want %q", name, got, want)
		}
	}
}
