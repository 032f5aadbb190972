package picture

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"image/color"
	imagedraw "image/draw"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"tictactoe/internal/display"
	"tictactoe/internal/pace"
	"tictactoe/internal/termtest"
	"tictactoe/model"
	"tictactoe/view"
)

// sitting is a game that runs as a program, on a terminal that imitates a real one. It must be used inside synctest.
type sitting struct {
	t        *testing.T
	kind     termtest.Kind
	terminal *termtest.Terminal
	window   tea.WindowSizeMsg
	colors   colorprofile.Profile

	screen  *Screen
	program *tea.Program
	// ended is closed once the program has given the terminal back.
	ended chan struct{}
}

// sit starts a game under Bubble Tea's renderer, or under a server's if it is distant.
func sit(t *testing.T, kind termtest.Kind, config model.Config, colors colorprofile.Profile, distant bool) *sitting {
	s := &sitting{t: t, kind: kind, colors: colors, ended: make(chan struct{})}
	s.window = tea.WindowSizeMsg{Width: 120, Height: 30}
	s.terminal = termtest.New(t, s.window.Width, s.window.Height)
	s.screen = New(t.Context(), newGame(t, config), lineDiscipline{s.terminal}, nil, pace.Share{})

	options := []tea.ProgramOption{
		tea.WithInput(nil),
		tea.WithOutput(s.screen),
		tea.WithEnvironment([]string{"TERM=xterm-256color"}),
		tea.WithColorProfile(colors),
		tea.WithWindowSize(s.window.Width, s.window.Height),
		tea.WithoutSignalHandler(),
	}
	var shown tea.Model = s.screen
	restore := func() {}
	if distant {
		renderer := display.New(s.screen, s.screen, colors)
		shown = renderer
		restore = renderer.Close
		options = append(options, display.Options()...)
	}
	s.program = tea.NewProgram(shown, options...)

	answers := make(chan string, 100)
	s.terminal.Imitate(kind, func(answer string) { answers <- answer })
	go s.passOn(answers)
	go func() {
		_, _ = s.program.Run()
		restore()
		close(s.ended)
	}()

	t.Cleanup(s.quit)
	settle()
	return s
}

func (s *sitting) passOn(answers <-chan string) {
	for {
		select {
		case answer := <-answers:
			s.program.Send(decodeAnswer(answer))
		case <-s.ended:
			return
		}
	}
}

// lineDiscipline ends lines as Bubble Tea expects of a terminal that it has not put in raw mode.
type lineDiscipline struct{ terminal io.Writer }

func (d lineDiscipline) Write(p []byte) (int, error) {
	_, err := d.terminal.Write(bytes.ReplaceAll(p, []byte("\n"), []byte("\r\n")))
	return len(p), err
}

// settle lets the renderer's ticks go by on the fake clock.
func settle() {
	time.Sleep(200 * time.Millisecond)
	synctest.Wait()
}

func (s *sitting) quit() {
	s.program.Quit()
	<-s.ended
	settle()
}

// typeText sends keys, with a line feed for Enter.
func (s *sitting) typeText(text string) {
	for _, r := range text {
		if r == '\n' {
			s.program.Send(tea.KeyPressMsg{Code: tea.KeyEnter})
		} else {
			s.program.Send(tea.KeyPressMsg{Code: r, Text: string(r)})
		}
	}
}

func (s *sitting) resize(width, height int) {
	settle() // else an image for the old size may rightly scroll the screen
	s.window = tea.WindowSizeMsg{Width: width, Height: height}
	s.terminal.Resize(width, height)
	s.program.Send(s.window)
}

// act does something that a player might, and says what.
func (s *sitting) act(random *rand.Rand, distant bool) string {
	keys := []tea.KeyPressMsg{
		{Code: tea.KeyUp}, {Code: tea.KeyDown}, {Code: tea.KeyLeft}, {Code: tea.KeyRight},
		{Code: tea.KeyEscape}, {Code: tea.KeyEscape}, {Code: 'u', Text: "u"}, {Code: '?', Text: "?"},
		{Code: 't', Mod: tea.ModCtrl}, {Code: 'l', Mod: tea.ModCtrl},
	}
	windows := []image.Point{{120, 30}, {120, 40}, {80, 24}, {61, 19}, {140, 47}}

	switch n := random.IntN(12); {
	case n < 5:
		key := keys[random.IntN(len(keys))]
		s.program.Send(key)
		return key.String()
	case n < 9:
		x, y := random.IntN(s.window.Width*2/3), random.IntN(s.window.Height)
		s.program.Send(tea.MouseMotionMsg{X: x, Y: y})
		if !strings.Contains(s.terminal.Screen(), "Exit") {
			s.program.Send(tea.MouseClickMsg{X: x, Y: y, Button: tea.MouseLeft})
			s.program.Send(tea.MouseReleaseMsg{X: x, Y: y, Button: tea.MouseLeft})
		}
		return fmt.Sprintf("a click at %d,%d", x, y)
	case n == 9 && !distant:
		s.suspend()
		return "a suspension"
	default:
		window := windows[random.IntN(len(windows))]
		s.resize(window.X, window.Y)
		return fmt.Sprint("a resize to ", window)
	}
}

func (s *sitting) suspend() {
	settle()
	_ = s.program.ReleaseTerminal()
	settle()
	if s.terminal.HasPixels() {
		s.t.Error("pictures show while the game is suspended")
	}
	_ = s.program.RestoreTerminal()
}

// expectRight checks the text and the pixels against the model's frame.
func (s *sitting) expectRight(after string) {
	s.t.Helper()
	settle()

	fresh := termtest.New(s.t, s.window.Width, s.window.Height)
	fresh.Imitate(s.kind, func(string) {})
	display.NewText(s.window.Width, s.window.Height, s.colors).Draw(fresh, s.screen.source.Lines())
	if s.terminal.Styled() != fresh.Styled() {
		s.t.Fatalf("after %s the text is\n%s\nwant\n%s", after, s.terminal.Screen(), fresh.Screen())
	}

	// Comparing pixels is the slow part, and has no race to find.
	if testing.Short() {
		return
	}

	if s.screen.method == bySixel {
		_, _ = fresh.Write(new(sixelProtocol).change(s.screen.latest.scene))
	}
	got := s.terminal.Pixels()
	if !s.screen.probe.known.traits.uneven() {
		s.expectSprites(got, after)
	}

	want := fresh.Pixels()
	for y := range got.Rect.Dy() {
		for x := range got.Rect.Dx() {
			a, b := got.RGBAAt(x, y), want.RGBAAt(x, y)
			if a.A != b.A || difference(a, b) > 2*s.tolerance() {
				s.t.Fatalf("after %s, %d,%d is %v, but %v on a fresh screen", after, x, y, a, b)
			}
		}
	}
}

// tolerance is how far out a single pixel may be, for sharing a register.
func (s *sitting) tolerance() int {
	if s.kind.Registers == 16 {
		return 96
	}
	return 30
}

// stackedSprites is what a terminal with layers would show over the text.
func stackedSprites(placements []view.Placement, cell image.Point, bounds image.Rectangle) *image.RGBA {
	byLayer := func(a, b view.Placement) int { return cmp.Compare(a.Layer, b.Layer) }
	stacked := image.NewRGBA(bounds)
	drawn := map[view.Sprite]image.Image{}

	for _, p := range slices.SortedStableFunc(slices.Values(placements), byLayer) {
		if drawn[p.Sprite] == nil {
			drawn[p.Sprite] = draw(p.Sprite, cellSize{width: cell.X, height: cell.Y})
		}
		area := drawn[p.Sprite].Bounds().Add(image.Pt(p.X*cell.X, p.Y*cell.Y))
		imagedraw.Draw(stacked, area, drawn[p.Sprite], image.Point{}, imagedraw.Over)
	}
	return stacked
}

// expectSprites checks that there is a pixel just where a sprite is, and that over a blank it has the right colour.
func (s *sitting) expectSprites(got *image.RGBA, after string) {
	s.t.Helper()
	cell := s.kind.Cell()
	_, placements := s.screen.source.Pictures()
	want := stackedSprites(placements, cell, got.Rect)

	var compared, totalError int
	for y := range got.Rect.Dy() {
		for x := range got.Rect.Dx() {
			shown, sprite := got.RGBAAt(x, y), want.RGBAAt(x, y)
			if shown.A == 0 && sprite.A == 0 {
				continue
			}

			under := s.terminal.CellAt(x/cell.X, y/cell.Y)
			blank := under.Content == " "
			cutOff := s.kind.Scrolls == termtest.IfABandSticksOut && y >= got.Rect.Dy()-cell.Y%bandHeight
			needed := !cutOff && (blank || sprite.A > opaque/2)

			switch {
			case sprite.A == 0:
				s.t.Fatalf("after %s there is a leftover at %d,%d", after, x, y)
			case shown.A == 0 && needed:
				s.t.Fatalf("after %s there is a hole at %d,%d", after, x, y)
			case shown.A == 0 || !blank:
				continue
			}

			right := mixed(sprite, under.Style.Bg)
			if difference(shown, right) > s.tolerance() {
				s.t.Fatalf("after %s, %d,%d is %v, want %v", after, x, y, shown, right)
			}
			compared++
			totalError += difference(shown, right)
		}
	}

	if totalError > 3*compared {
		s.t.Fatalf("after %s, %d pixels are out by %d in all", after, compared, totalError)
	}
}

func mixed(sprite color.RGBA, background color.Color) color.RGBA {
	red, green, blue, _ := background.RGBA()
	showing := func(value uint32) uint8 { return uint8(value >> 8 * uint32(opaque-sprite.A) / opaque) }
	return color.RGBA{R: sprite.R + showing(red), G: sprite.G + showing(green), B: sprite.B + showing(blue), A: opaque}
}

func difference(a, b color.RGBA) int {
	apart := func(x, y uint8) int { return int(max(x, y) - min(x, y)) }
	return max(apart(a.R, b.R), apart(a.G, b.G), apart(a.B, b.B))
}
