//go:build !(linux || darwin || freebsd)

package cputime

import "time"

var started = time.Now()

// threadTime falls back on the wall's time, where a thread has no fine clock of its own.
func threadTime() time.Duration { return time.Since(started) }
