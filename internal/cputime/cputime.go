// Package cputime measures the processor time that a piece of work takes. Unlike the
// time on the wall, that does not grow while the work waits for a core.
package cputime

import (
	"runtime"
	"time"
)

// Of does some work, and returns the processor time that it took, without that of any goroutine
// that it started. The work has a thread to itself meanwhile, so it should not wait for long.
func Of(work func()) time.Duration {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()

	before := threadTime()
	work()
	return threadTime() - before
}
