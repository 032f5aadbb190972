//go:build unix

package cli

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

func notifyJobControl(jobs chan os.Signal) {
	signal.Ignore(syscall.SIGTTOU) // it would stop a program that restores the terminal from the background
	signal.Notify(jobs, syscall.SIGTSTP, syscall.SIGCONT)
}

func requestStop() { _ = syscall.Kill(os.Getpid(), syscall.SIGTSTP) }

// awaitResume stops the job if the signal asks for that, and then does as [awaitForeground].
func awaitResume(ending context.Context, received os.Signal, jobs chan os.Signal) bool {
	// The group that leads the session has no shell above it to continue it.
	session, _ := unix.Getsid(0)
	if received == syscall.SIGTSTP && session != syscall.Getpgrp() {
		signal.Ignore(syscall.SIGTSTP)
		_ = syscall.Kill(0, syscall.SIGTSTP) // the shell may be waiting for a parent, such as go run
		stopUntilContinued()
		notifyJobControl(jobs)
	}
	resumed := awaitForeground(ending)
	if len(jobs) > 0 {
		<-jobs // the SIGCONT that is being answered
	}
	return resumed
}

// awaitForeground stays stopped while the terminal is another job's, and
// reports false if the program is to end instead.
func awaitForeground(ending context.Context) bool {
	for inBackground() {
		select {
		case <-ending.Done():
			return false
		case <-time.After(200 * time.Millisecond): // kill %1 sends SIGTERM and SIGCONT, which arrive in either order
		}
		if inBackground() {
			stopUntilContinued()
		}
	}
	return ending.Err() == nil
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
