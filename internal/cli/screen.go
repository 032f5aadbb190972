package cli

import (
	"context"
	"io"
	"os"
	"os/signal"
	"syscall"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/term"

	"tictactoe/internal/pace"
	"tictactoe/internal/picture"
	"tictactoe/internal/player"
	"tictactoe/internal/terminal"
)

func isTerminal(f *os.File) bool { return term.IsTerminal(f.Fd()) }

// canDraw reports whether output goes to a terminal that can move its cursor.
func canDraw() bool {
	return isTerminal(os.Stdout) && !terminal.Env(os.Environ()).Dumb()
}

// playScreen takes the screen until the player leaves.
func playScreen(p *player.Player) error {
	go buildWidthTable()

	// A terminal that closes sends SIGHUP more than once. The second must not
	// cut short the goodbye to an invited friend.
	_, stopHolding := signal.NotifyContext(context.Background(), endSignals()...)
	defer stopHolding()

	m := p.Model()
	defer m.Close()
	return takeScreen(m, p)
}

// buildWidthTable has the library build its table of characters' widths, which takes it as long
// as the rest of the first frame, before that frame needs it.
func buildWidthTable() { ansi.StringWidthWc("─") }

// takeScreen runs a model, and restores the terminal however it stops or ends.
// Bubble Tea's own handler knows only SIGINT and SIGTERM, and drops them while suspended.
func takeScreen(m picture.Source, p *player.Player) error {
	signals := append(endSignals(), syscall.SIGQUIT)
	ctx, stop := signal.NotifyContext(context.Background(), signals...)
	defer stop()

	if !awaitForeground(ctx) {
		return nil
	}

	jobs := watchJobControl()
	defer jobs.close()
	return newFullScreen(ctx, m, p).run(ctx, jobs)
}

// fullScreen is a program on this process's terminal, which it hands to the shell
// while the job is stopped.
type fullScreen struct {
	program *tea.Program
	out     *earlyOutput
	// ended carries the result of the program.
	ended chan error
	// The event loop answers a pauseMsg on paused, and then waits on resumed.
	paused, resumed chan struct{}
}

// pauseMsg holds the event loop, which must not draw while the terminal changes hands.
type pauseMsg struct{}

func newFullScreen(ctx context.Context, m picture.Source, p *player.Player) *fullScreen {
	s := &fullScreen{
		ended:   make(chan error, 1),
		paused:  make(chan struct{}),
		resumed: make(chan struct{}),
	}

	pictures := picture.New(ctx, m, os.Stdout, p.Env, pace.Share{})
	pictures.MeasureWindowBy(windowPixels)
	early := newHeadStart(pictures, pictures, backgroundWait(p.Env))
	early.measure = windowSize
	s.out = early.out
	s.program = tea.NewProgram(early,
		keyboardOption(),
		tea.WithOutput(filteredFile{File: os.Stdout, filter: s.out}),
		tea.WithColorProfile(colorprofile.Unknown),
		tea.WithFPS(terminal.FramesPerSecond),
		tea.WithoutSignalHandler(),
		tea.WithFilter(s.filterMessage),
	)

	// Under tmux this runs a command, so the program starts meanwhile.
	go func() { s.program.Send(tea.ColorProfileMsg{Profile: p.Colors(detectColors)}) }()
	return s
}

func windowSize() (tea.WindowSizeMsg, error) {
	width, height, err := term.GetSize(os.Stdout.Fd())
	return tea.WindowSizeMsg{Width: width, Height: height}, err
}

func detectColors(env []string) colorprofile.Profile { return colorprofile.Detect(os.Stdout, env) }

// filterMessage runs in the event loop, before the model sees a message.
func (s *fullScreen) filterMessage(_ tea.Model, msg tea.Msg) tea.Msg {
	switch msg := msg.(type) {
	case tea.ColorProfileMsg:
		if msg.Profile == colorprofile.Unknown {
			return nil // only the option that stands in until the colours are found
		}
	case tea.SuspendMsg:
		requestStop() // Ctrl+Z then takes the same path as a signal from outside
		return nil
	case pauseMsg:
		s.paused <- struct{}{}
		<-s.resumed
		return nil
	}
	return msg
}

// run runs the program until it quits or the context ends.
func (s *fullScreen) run(ctx context.Context, jobs jobControl) error {
	go func() {
		_, err := s.program.Run()
		s.out.close()
		s.ended <- err
	}()

	for {
		select {
		case err := <-s.ended:
			return err
		case <-ctx.Done():
			s.program.Send(tea.Quit())
			return <-s.ended
		case received := <-jobs.signals:
			goOn, err := s.suspend(ctx, jobs, received)
			if !goOn {
				return err
			}
		}
	}
}

// suspend gives the terminal up until the job is in the foreground again, and
// reports whether the program goes on.
//
// It is also the answer to SIGCONT. The SIGSTOP before that gave no warning, and
// a shell has since changed the terminal's modes and its screen.
func (s *fullScreen) suspend(ctx context.Context, jobs jobControl, received os.Signal) (bool, error) {
	s.program.Send(pauseMsg{})
	select {
	case err := <-s.ended:
		return false, err
	case <-s.paused:
	}

	// Each early return leaves the event loop paused, since quitting would write over the shell's screen.
	if err := s.program.ReleaseTerminal(); err != nil {
		return false, err
	}
	if !jobs.awaitResume(ctx, received) {
		return false, nil
	}
	if err := s.program.RestoreTerminal(); err != nil {
		return false, err
	}

	s.resumed <- struct{}{}
	return true, nil
}

// filteredFile is still a terminal to Bubble Tea, but its output goes through a filter.
type filteredFile struct {
	term.File
	filter io.Writer
}

func (f filteredFile) Write(p []byte) (int, error) { return f.filter.Write(p) }
