// Package cputime measures the processor time that a piece of work takes. Unlike the
// time on the wall, that does not grow while the work waits for a core.
package cputime

import (
	"runtime"
	"time"
)

// Start times the calling goroutine until it calls stop. It has a thread to itself meanwhile,
// so it should not wait for long. Goroutines that it starts are not counted.
func Start() (stop func() time.Duration) {
	runtime.LockOSThread()
	before := threadTime()

	return func() time.Duration {
		defer runtime.UnlockOSThread()
		return threadTime() - before
	}
}

// Of does some work, and returns the processor time that it took.
func Of(work func()) time.Duration {
	stop := Start()
	work()
	return stop()
}
