package cli

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"tictactoe/internal/flow"
	"tictactoe/internal/pace"
	"tictactoe/internal/picture"
	"tictactoe/internal/player"
	"tictactoe/internal/terminal"
)

// pauseMsg holds the event loop, which must not draw while the terminal changes hands.
type pauseMsg struct{}

// takeScreen runs a model, and restores the terminal however it stops or ends.
// Bubble Tea's own handler knows only SIGINT and SIGTERM, and drops them while suspended.
func takeScreen(m picture.Source, p *player.Player) error {
	ending, release := signal.NotifyContext(context.Background(), syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	defer release()
	if !awaitForeground(ending) {
		return nil
	}
	jobs, paused, done := make(chan os.Signal, 1), make(chan struct{}), make(chan error, 1)
	notifyJobControl(jobs)
	defer signal.Stop(jobs)

	screen := picture.New(ending, m, os.Stdout, p.Env, pace.Share{})
	colors := p.Colors(func(env []string) colorprofile.Profile { return colorprofile.Detect(os.Stdout, env) })
	program := tea.NewProgram(screen, tea.WithOutput(filteredFile{os.Stdout, screen}), tea.WithColorProfile(colors), tea.WithFPS(terminal.FramesPerSecond),
		tea.WithoutSignalHandler(),
		tea.WithFilter(func(_ tea.Model, msg tea.Msg) tea.Msg {
			switch msg.(type) {
			case tea.SuspendMsg:
				requestStop()
				return nil
			case pauseMsg:
				began := time.Now()
				paused <- struct{}{}
				<-paused
				return flow.Suspended{For: time.Since(began)}
			}
			return msg
		}),
	)
	go func() {
		_, err := program.Run()
		done <- err
	}()

	for {
		select {
		case err := <-done:
			return err
		case <-ending.Done():
			program.Send(tea.Quit())
			return <-done
		case received := <-jobs:
			program.Send(pauseMsg{})
			select {
			case err := <-done:
				return err
			case <-paused:
			}
			// Also after SIGSTOP, which gave no warning: a shell has since changed the modes and the screen.
			if err := program.ReleaseTerminal(); err != nil || !awaitResume(ending, received, jobs) {
				return err // with the loop still held, as quitting would write over the shell's screen
			}
			if err := program.RestoreTerminal(); err != nil {
				return err
			}
			paused <- struct{}{}
		}
	}
}
