//go:build unix

package server

import (
	"math"
	"syscall"
)

// openFileLimit returns how many files the process may have open. Go has already
// raised that as far as it may.
func openFileLimit() uint64 {
	var limit syscall.Rlimit
	if err := syscall.Getrlimit(syscall.RLIMIT_NOFILE, &limit); err != nil {
		return math.MaxUint64
	}
	return uint64(limit.Cur) //nolint:unconvert // it is signed on FreeBSD
}
