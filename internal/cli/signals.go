package cli

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"tictactoe/internal/terminal"
)

// pauseMsg holds the event loop, which must not draw while the terminal changes hands.
type pauseMsg struct{}

// takeScreen runs a model, and restores the terminal however it stops or ends.
// Bubble Tea's own handler knows only SIGINT and SIGTERM, and drops them while suspended.
func takeScreen(m tea.Model, env terminal.Env) error {
	ending, release := signal.NotifyContext(context.Background(), syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	defer release()
	if !awaitForeground(ending) {
		return nil
	}
	jobs, paused, done := make(chan os.Signal, 1), make(chan struct{}), make(chan error, 1)
	notifyJobControl(jobs)
	defer signal.Stop(jobs)

	program := tea.NewProgram(m,
		tea.WithColorProfile(env.Colors(colorprofile.Detect(os.Stdout, env))), tea.WithFPS(terminal.FramesPerSecond),
		tea.WithoutSignalHandler(),
		tea.WithFilter(func(_ tea.Model, msg tea.Msg) tea.Msg {
			switch msg.(type) {
			case tea.SuspendMsg:
				requestStop()
				return nil
			case pauseMsg:
				paused <- struct{}{}
				<-paused
				return tea.ResumeMsg{}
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
