package cli

import (
	"cmp"
	"fmt"
	"io"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"

	"tictactoe/internal/flow"
	"tictactoe/internal/terminal"
	"tictactoe/model"
	"tictactoe/rules"
)

const (
	rendererTick = time.Second / terminal.FramesPerSecond
	usualWait    = 2 * time.Millisecond

	shellText       = "$ ls\r\nnotes\r\n$ tictactoe\r\n"
	lightBackground = "\x1b]11;rgb:ffff/ffff/ffff\a"
	// How each theme paints its page, among 256 colours.
	darkPage  = "48;5;233"
	lightPage = "48;5;231"
)

// launch says what is started, and on what. The zero value is the first screen, at 80x24 in 256 colours.
type launch struct {
	config        model.Config
	width, height int
	colors        colorprofile.Profile
	wait          time.Duration
	// loading is how long the model's first commands take.
	loading time.Duration
	// staleSize, if set, is what Bubble Tea takes the window's size to be.
	staleSize tea.WindowSizeMsg
}

// slowToLoad is the game on a slow disk.
type slowToLoad struct {
	*model.Model
	loading time.Duration
}

func (s slowToLoad) Init() tea.Cmd {
	if s.loading == 0 {
		return s.Model.Init()
	}
	delay := tea.Tick(s.loading, func(time.Time) tea.Msg { return nil })
	return tea.Batch(tea.RequestBackgroundColor, tea.Sequence(delay, s.Model.Init()))
}

// start is a game with a head start on an emulator, in synctest's time, so that nothing races the renderer's tick.
type start struct {
	t        *testing.T
	program  *tea.Program
	keyboard *io.PipeWriter
	ended    chan struct{}

	mu       sync.Mutex
	emulator *vt.Emulator
	written  strings.Builder
}

// run starts the game after a shell's text, plays a script, and checks what must hold of every start.
func (l launch) run(t *testing.T, script func(*start)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		width, height := cmp.Or(l.width, 80), cmp.Or(l.height, 24)
		s := &start{t: t, ended: make(chan struct{}), emulator: vt.NewEmulator(width, height)}
		go func() { _, _ = io.Copy(io.Discard, s.emulator) }()
		defer func() { _ = s.emulator.InputPipe().(io.Closer).Close() }()

		_, _ = s.emulator.WriteString(shellText)
		shell := s.state()

		m := model.New(l.config)
		defer m.Close()
		early := newHeadStart(slowToLoad{Model: m, loading: l.loading}, s, cmp.Or(l.wait, usualWait))
		early.measure = s.size
		believed := cmp.Or(l.staleSize, tea.WindowSizeMsg{Width: width, Height: height})
		s.begin(early,
			tea.WithWindowSize(believed.Width, believed.Height),
			tea.WithColorProfile(cmp.Or(l.colors, colorprofile.ANSI256)),
		)

		script(s)
		s.end()

		if got := s.state(); got != shell {
			t.Errorf("the shell had\n%s\nand now has\n%s", shell, got)
		}
		if entries := strings.Count(s.raw(), ansi.SetModeAltScreenSaveCursor); entries != 1 {
			t.Errorf("the alternate screen was entered %d times", entries)
		}
	})
}

// begin runs the program until it has nothing to do but wait.
func (s *start) begin(early *headStart, options ...tea.ProgramOption) {
	var input io.Reader
	input, s.keyboard = io.Pipe()
	options = append(options,
		tea.WithInput(input),
		tea.WithOutput(early.out),
		tea.WithEnvironment([]string{"TERM=xterm-256color"}),
		tea.WithFPS(terminal.FramesPerSecond),
		tea.WithoutSignalHandler(),
	)
	s.program = tea.NewProgram(early, options...)

	go func() {
		defer close(s.ended)
		_, _ = s.program.Run()
		early.out.close()
	}()
	synctest.Wait()
}

func (s *start) end() {
	s.program.Quit()
	<-s.ended
	_ = s.keyboard.Close()
	s.pass(time.Second) // for timers to run out
}

// Write maps line feeds, as Bubble Tea expects where its input is no terminal.
func (s *start) Write(p []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.written.Write(p)
	_, err := s.emulator.WriteString(strings.ReplaceAll(string(p), "\n", "\r\n"))
	return len(p), err
}

func (s *start) size() (tea.WindowSizeMsg, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return tea.WindowSizeMsg{Width: s.emulator.Width(), Height: s.emulator.Height()}, nil
}

func (s *start) resize(width, height int) {
	s.mu.Lock()
	s.emulator.Resize(width, height)
	s.mu.Unlock()

	s.program.Send(tea.WindowSizeMsg{Width: width, Height: height})
}

func (s *start) raw() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.written.String()
}

// state describes all that can be seen: the cursor, and each cell's text and colours.
func (s *start) state() string {
	s.mu.Lock()
	defer s.mu.Unlock()

	e := s.emulator
	if e.IsAltScreen() && e.CursorHidden() {
		return s.cells()
	}
	return fmt.Sprintln(e.IsAltScreen(), e.CursorPosition(), e.CursorHidden(), e.Render())
}

// cells leaves out the style of blanks, but for their background, since the renderer may erase them instead.
func (s *start) cells() string {
	var all strings.Builder
	for y := range s.emulator.Height() {
		for x := range s.emulator.Width() {
			cell := s.emulator.CellAt(x, y)
			if cell.Content == " " {
				fmt.Fprint(&all, cell.Style.Bg, " ")
			} else {
				fmt.Fprint(&all, cell.Style.String(), cell.Content)
			}
		}
		all.WriteByte('\n')
	}
	return all.String()
}

func (s *start) send(input string) {
	_, _ = io.WriteString(s.keyboard, input)
	synctest.Wait()
}

func (s *start) pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

func (s *start) expect(text string) {
	s.t.Helper()
	s.mu.Lock()
	defer s.mu.Unlock()
	if screen := s.emulator.String(); !strings.Contains(screen, text) {
		s.t.Errorf("no %q on this screen:\n%s", text, screen)
	}
}

func (s *start) expectWritten(text string, times int) {
	s.t.Helper()
	if got := strings.Count(s.raw(), text); got != times {
		s.t.Errorf("%q was written %d times, want %d", text, got, times)
	}
}

var (
	bigBoard = model.Config{Variant: new(rules.Standard())}
	puzzles  = model.Config{Parts: flow.Parts{Puzzles: true}}
)

func TestTheRendererTakesOverTheFirstFrameUnseen(t *testing.T) {
	configs := map[string]model.Config{"first screen": {}, "board": bigBoard, "puzzles": puzzles}
	sizes := [][2]int{{80, 24}, {200, 60}, {40, 12}, {12, 5}}
	depths := []colorprofile.Profile{colorprofile.ASCII, colorprofile.ANSI, colorprofile.ANSI256, colorprofile.TrueColor}

	for name, config := range configs {
		for _, size := range sizes {
			for _, colors := range depths {
				t.Run(fmt.Sprint(name, size, colors), func(t *testing.T) {
					l := launch{config: config, width: size[0], height: size[1], colors: colors}
					l.run(t, expectUnseenHandOver)
				})
			}
		}
	}
}

func expectUnseenHandOver(s *start) {
	s.pass(usualWait)
	s.expectWritten(ansi.SetModeAltScreenSaveCursor, 1)
	s.expectWritten(ansi.SetModeMouseAnyEvent, 0)
	early := s.state()

	s.pass(3 * rendererTick)
	s.expectWritten(ansi.SetModeMouseAnyEvent, 1)
	s.expectWritten(ansi.EraseEntireScreen, 1)
	if painted := s.state(); painted != early {
		s.t.Errorf("the early frame was\n%s\nand the renderer's is\n%s", early, painted)
	}
}

func TestAPromptAnswerColoursTheFirstFrame(t *testing.T) {
	launch{}.run(t, func(s *start) {
		s.expectWritten(ansi.RequestBackgroundColor, 1)
		s.send(lightBackground)
		s.expect("? help")

		s.pass(3 * rendererTick)
		s.expectWritten(darkPage, 0)
	})
}

func TestKittyIsGivenTimeToAnswer(t *testing.T) {
	launch{wait: backgroundWait(terminal.Env{"TERM=xterm-kitty"})}.run(t, func(s *start) {
		s.pass(4 * time.Millisecond)
		s.send(lightBackground)
		s.expect("? help")
		s.expectWritten(darkPage, 0)
	})
}

func TestALateAnswerRecoloursWithoutErasing(t *testing.T) {
	launch{}.run(t, func(s *start) {
		s.pass(usualWait)
		s.send(lightBackground)
		s.pass(3 * rendererTick)

		s.expectWritten(ansi.EraseEntireScreen, 1)
		if state := s.state(); strings.Contains(state, darkPage) || !strings.Contains(state, lightPage) {
			t.Errorf("the screen is not light:\n%s", state)
		}
	})
}

func TestKeysCountWheneverTheyCome(t *testing.T) {
	// What a script leaves on the screen, with some time between its keys.
	outcome := func(pause time.Duration) (state string) {
		launch{config: bigBoard}.run(t, func(s *start) {
			for _, keys := range []string{"/h8\r", "?", "?", "/j9\r"} {
				s.send(keys)
				s.pass(pause)
			}
			s.pass(time.Second)

			s.expect("X played J9.")
			s.expectWritten(ansi.EraseEntireScreen, 1)
			state = s.state()
		})
		return state
	}

	unhurried := outcome(time.Second)
	for _, pause := range []time.Duration{0, time.Millisecond, 3 * time.Millisecond, 5 * time.Millisecond} {
		if got := outcome(pause); got != unhurried {
			t.Errorf("keys %v apart left\n%s\nwant\n%s", pause, got, unhurried)
		}
	}
}

func TestAChangeBeforeTheRendererPaintsLeavesNothingBehind(t *testing.T) {
	// Without colours the renderer skips blank cells, and so would leave what the early frame had there.
	outcome := func(pause time.Duration) (state string) {
		launch{colors: colorprofile.ASCII}.run(t, func(s *start) {
			s.pass(pause)
			s.send("\r")
			s.pass(time.Second)
			state = s.state()
		})
		return state
	}

	if got, want := outcome(usualWait), outcome(time.Second); got != want {
		t.Errorf("the screen is\n%s\nwant\n%s", got, want)
	}
}

func TestAScreenThatIsStillLoadingIsNotShownEarly(t *testing.T) {
	const loading = (usualWait + loadingWait) / 2
	launch{config: puzzles, loading: loading}.run(t, func(s *start) {
		s.pass(loading)
		s.expect("? help")
		s.pass(3 * rendererTick)
		s.expectWritten("Practise an idea", 0)
	})
}

func TestSlowLoadingDoesNotHoldTheFirstFrameBack(t *testing.T) {
	launch{loading: 5 * rendererTick}.run(t, func(s *start) {
		s.pass(loadingWait)
		s.expect("? help")
	})
}

func TestAResizeErasesTheEarlyFrame(t *testing.T) {
	launch{}.run(t, func(s *start) {
		s.pass(usualWait)
		s.resize(60, 20)
		s.pass(3 * rendererTick)
		s.expectWritten(ansi.EraseEntireScreen, 2)
		s.resize(80, 24) // as the shell had it
	})
}

func TestARendererThatIsQuickerKeepsTheScreen(t *testing.T) {
	launch{wait: 2 * rendererTick}.run(t, func(s *start) {
		s.pass(4 * rendererTick)
		s.expect("? help")
		s.expectWritten(ansi.EraseEntireScreen, 1)

		s.send("\r")
		s.pass(rendererTick)
		s.expect("to move")
	})
}

func TestEndingBeforeTheRendererPaintsRestoresTheShell(t *testing.T) {
	for name, script := range map[string]func(*start){
		"before the early frame": func(*start) {},
		"after it":               func(s *start) { s.pass(usualWait) },
		"killed after it": func(s *start) {
			s.pass(usualWait)
			s.program.Kill()
		},
	} {
		t.Run(name, func(t *testing.T) { launch{}.run(t, script) })
	}
}

func TestTheEarlyFrameIsWithdrawnOnceBubbleTeaBeginsToEnd(t *testing.T) {
	var written strings.Builder
	out := newEarlyOutput(&written)
	out.show("frame")

	_, _ = io.WriteString(out, ansi.RequestPrimaryDeviceAttributes)
	written.WriteString("panic")
	out.show("too late")
	out.close()

	want := "frame" + ansi.ResetModeAltScreenSaveCursor + ansi.ShowCursor + ansi.RequestPrimaryDeviceAttributes + "panic"
	if !strings.HasSuffix(written.String(), want) {
		t.Errorf("%q does not end in %q", written.String(), want)
	}
}

func TestAResizeBeforeBubbleTeaListensIsNotLost(t *testing.T) {
	settled := func(l launch) (screen string) {
		l.run(t, func(s *start) {
			s.pass(time.Second)
			screen = s.state()
		})
		return screen
	}

	got := settled(launch{staleSize: tea.WindowSizeMsg{Width: 60, Height: 20}})
	if want := settled(launch{}); got != want {
		t.Errorf("the screen is\n%s\nand should be\n%s", got, want)
	}
}
