//go:build linux || darwin || freebsd

package cputime

import (
	"crypto/sha256"
	"testing"
	"time"
)

func TestWorkIsCounted(t *testing.T) {
	data := make([]byte, 1<<20)
	if got := Of(func() { sha256.Sum256(data) }); got <= 0 {
		t.Errorf("hashing a megabyte took %v", got)
	}
}

func TestWaitingIsNotCounted(t *testing.T) {
	const wait = 50 * time.Millisecond
	if got := Of(func() { <-time.After(wait) }); got >= wait {
		t.Errorf("waiting for %v took %v", wait, got)
	}
}
