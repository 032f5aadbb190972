//go:build unix

package cli

import (
	"context"
	"errors"
	"io"
	"os"
	"os/signal"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// jobControl receives the signals with which a shell stops and continues a job.
type jobControl struct{ signals chan os.Signal }

// watchJobControl begins to receive the signals. Close the result.
func watchJobControl() jobControl {
	// SIGTTOU would stop a program that restores the terminal from the background.
	signal.Ignore(syscall.SIGTTOU)

	jobs := jobControl{signals: make(chan os.Signal, 1)}
	signal.Notify(jobs.signals, syscall.SIGTSTP, syscall.SIGCONT)
	return jobs
}

func (j jobControl) close() { signal.Stop(j.signals) }

// requestStop does what Ctrl+Z would do if the terminal were not in raw mode.
func requestStop() { _ = syscall.Kill(os.Getpid(), syscall.SIGTSTP) }

// awaitResume stops the job if the signal asks for that, and then does as [awaitForeground].
func (j jobControl) awaitResume(ctx context.Context, received os.Signal) bool {
	if received == syscall.SIGTSTP && underShell() {
		j.stopJob()
	}
	resumed := awaitForeground(ctx)

	// The SIGCONT that ended the wait needs no answer of its own.
	select {
	case <-j.signals:
	default:
	}
	return resumed
}

// underShell reports whether anything could continue this job once it has
// stopped. The process group that leads the session has no shell above it.
func underShell() bool {
	session, _ := unix.Getsid(0)
	return session != syscall.Getpgrp()
}

// stopJob stops the whole process group until it is continued, since the shell
// may be waiting for a parent, such as go run.
func (j jobControl) stopJob() {
	const ownGroup = 0

	signal.Ignore(syscall.SIGTSTP)
	_ = syscall.Kill(ownGroup, syscall.SIGTSTP)
	stopUntilContinued()
	signal.Notify(j.signals, syscall.SIGTSTP)
}

// awaitForeground stays stopped while the terminal is another job's, and
// reports false if the context ends instead.
func awaitForeground(ctx context.Context) bool {
	// kill %1 sends SIGTERM and SIGCONT, which arrive in either order.
	const waitForSIGTERM = 200 * time.Millisecond

	for inBackground() {
		select {
		case <-ctx.Done():
			return false
		case <-time.After(waitForSIGTERM):
		}

		if inBackground() {
			stopUntilContinued()
		}
	}
	return ctx.Err() == nil
}

// stopUntilContinued uses SIGSTOP, since Go never gives a caught SIGTSTP its default action back.
func stopUntilContinued() {
	continued := make(chan os.Signal, 1)
	signal.Notify(continued, syscall.SIGCONT)
	defer signal.Stop(continued)

	_ = syscall.Kill(os.Getpid(), syscall.SIGSTOP)
	<-continued
}

func inBackground() bool {
	foreground, err := unix.IoctlGetInt(syscall.Stdout, unix.TIOCGPGRP)
	return err == nil && foreground != syscall.Getpgrp()
}

// foregroundReader reads a terminal only while the job is in the foreground.
type foregroundReader struct {
	ctx      context.Context
	terminal io.Reader
}

// readInForeground returns a reader that lets a stopped job be ended. A plain read
// would go on as soon as kill %1 continues the job, and SIGTTIN would stop it
// again before it could exit.
func readInForeground(ctx context.Context, terminal io.Reader) io.Reader {
	signal.Ignore(syscall.SIGTTIN) // a read from the background then fails with EIO
	return foregroundReader{ctx: ctx, terminal: terminal}
}

func (r foregroundReader) Read(p []byte) (int, error) {
	for {
		n, err := r.terminal.Read(p)
		tooSoon := errors.Is(err, syscall.EIO) && inBackground()
		if !tooSoon || !awaitForeground(r.ctx) {
			return n, err
		}
	}
}
