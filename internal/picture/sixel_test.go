package picture

import (
	"bytes"
	"cmp"
	"flag"
	"fmt"
	"image"
	"image/color"
	imagedraw "image/draw"
	"io"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"

	"tictactoe/internal/display"
	"tictactoe/internal/pace"
	"tictactoe/internal/termtest"
	"tictactoe/model"
	"tictactoe/rules"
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

func TestSixelFollowsWhateverAPlayerDoes(t *testing.T) {
	uneven := kinds["xterm.js"]
	uneven.CellWidth = 7.5
	uneven.CellHeight = 15.5

	terminals := map[string]termtest.Kind{"uneven cells": uneven}
	for _, name := range []string{"foot", "WezTerm", "xterm with Sixel", "Windows Terminal"} {
		terminals[name] = kinds[name]
	}

	for i, name := range slices.Sorted(maps.Keys(terminals)) {
		for j, renderer := range []string{"local", "distant"} {
			t.Run(name+", "+renderer, func(t *testing.T) {
				synctest.Test(t, func(t *testing.T) { playAtRandom(t, terminals[name], *seed+uint64(2*i+j), j == 1) })
			})
		}
	}
}

var (
	seed  = flag.Uint64("seed", 0, "the first seed of random play")
	steps = flag.Int("steps", 12, "the length of random play")
)

func playAtRandom(t *testing.T, kind termtest.Kind, seed uint64, distant bool) {
	random := rand.New(rand.NewPCG(seed, 0))
	colors := []colorprofile.Profile{colorprofile.ANSI256, colorprofile.TrueColor}[random.IntN(2)]
	config := model.Config{Theme: []view.Theme{"dark", "light", "goban"}[random.IntN(3)]}
	if random.IntN(4) == 0 {
		config.Variant = new(rules.Classic())
	}

	s := sit(t, kind, config, colors, distant)
	s.expectRight("the start")
	if !s.terminal.HasPixels() {
		t.Fatal("there are no pictures")
	}

	for range *steps {
		// The second act may come before the first is drawn.
		first := s.act(random, distant)
		second := s.act(random, distant)
		s.expectRight(first + " and " + second)
	}

	s.quit()
	s.terminal.ExpectRestored()
	if s.terminal.HasPixels() {
		t.Error("pictures are left behind")
	}
}

func TestSixelShowsAWinAndItsReview(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := sit(t, kinds["WezTerm"], model.Config{}, colorprofile.TrueColor, false)
		s.resize(120, 40)
		s.typeText("a1\nh8\nb2\nh9\nc3\nj3\nd4\no15\ne5\n")
		s.expectRight("a win")

		s.typeText("w")
		s.expectRight("the review")
		s.terminal.ExpectGone("Play again")
		s.program.Send(tea.KeyPressMsg{Code: tea.KeyLeft})
		s.expectRight("a step back")
	})
}

func TestTheRendererGetsTheTextBackWhenSixelEnds(t *testing.T) {
	for _, distant := range []bool{false, true} {
		synctest.Test(t, func(t *testing.T) {
			s := sit(t, kinds["xterm with Sixel"], model.Config{}, colorprofile.TrueColor, distant)
			for _, registers := range []int{4, 16, 4} {
				s.program.Send(decodeAnswer(fmt.Sprintf("\x1b[?1;0;%dS", registers)))
				s.program.Send(tea.KeyPressMsg{Code: tea.KeyUp})
				s.expectRight(fmt.Sprint(registers, " registers"))
				if s.terminal.HasPixels() != (registers == 16) {
					t.Errorf("with %d registers, showing pictures is %v", registers, s.terminal.HasPixels())
				}
			}
		})
	}
}

func TestXtermGetsItsPicturesAgainWithTheFocus(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := sit(t, kinds["xterm with Sixel"], model.Config{}, colorprofile.TrueColor, false)
		reportsFocus := func() bool {
			raw := s.terminal.Raw()
			return strings.LastIndex(raw, ansi.SetModeFocusEvent) > strings.LastIndex(raw, ansi.ResetModeFocusEvent)
		}
		if !reportsFocus() {
			t.Error("the focus is not reported")
		}

		// This is what is left once the window has been hidden.
		display.NewText(s.window.Width, s.window.Height, s.colors).Draw(s.terminal, s.screen.source.Lines())
		s.program.Send(tea.FocusMsg{})
		s.expectRight("getting the focus")

		s.quit()
		if reportsFocus() {
			t.Error("the focus is reported to the shell")
		}
	})
}

func TestASpriteThatIsDrawnSmallerFillsItsCells(t *testing.T) {
	small := image.NewRGBA(image.Rect(0, 0, 2, 1))
	small.Set(1, 0, color.White)
	s := newSheet(small, view.Sprite{Columns: 2, Lines: 1}, cellSize{width: 3, height: 6})

	left, right := piece{sheet: s}, piece{sheet: s, column: 1}
	lastRow := right.appendRow(nil, 5)
	if left.id() != 0 || !bytes.Equal(lastRow, bytes.Repeat([]byte{0xff}, 3*bytesPerPixel)) {
		t.Errorf("the left has the ID %d, and the right ends in %v", left.id(), lastRow)
	}
}

func TestAFaintSpriteIsMixedWithBlocksAndLeavesLettersReadable(t *testing.T) {
	cell := cellSize{width: 2, height: 2}
	faint := image.NewRGBA(image.Rect(0, 0, 2, 2))
	imagedraw.Draw(faint, faint.Rect, image.NewUniform(color.RGBA{R: 51, A: 51}), image.Point{}, imagedraw.Src)
	wash := piece{sheet: newSheet(faint, view.Sprite{Columns: 1, Lines: 1}, cell)}

	onWhite, onBlack := shadeOf(255, 204, 204), shadeOf(51, 0, 0)
	for content, want := range map[string][]shade{
		" ": {onBlack, onBlack, onBlack, onBlack},
		"▀": {onWhite, onWhite, onBlack, onBlack},
		"▐": {onBlack, onWhite, onBlack, onWhite},
		"A": {noShade, noShade, noShade, noShade},
	} {
		over := tile{under: uv.Cell{Content: content, Width: 1, Style: uv.Style{Fg: color.White, Bg: color.Black}}}
		over.add(wash)
		if got := blend([]tile{over}, cell).pixels; !slices.Equal(got, want) {
			t.Errorf("over %q: %x, want %x", content, got, want)
		}
	}
}

func TestFewRegistersKeepFlatColoursAndSmallMarks(t *testing.T) {
	flat, mark := shadeOf(40, 40, 50), shadeOf(255, 0, 0)
	pixels := append(slices.Repeat([]shade{flat}, 5000), slices.Repeat([]shade{mark}, 5)...)
	for grey := range uint8(200) {
		pixels = append(pixels, shadeOf(grey, grey, grey))
	}

	p := newPalette(pixels, 16)
	if len(p.shades) > 16 || p.shades[p.registerOf[flat]] != flat || p.shades[p.registerOf[mark]] != mark {
		t.Errorf("the registers are %x", p.shades)
	}
}
