package store

import (
	"context"
	"time"
)

// Reading, decoding and encoding are charged to a share as long as they take.
const (
	// writeCost stands for the system's work in writing a file. That is not
	// timed, since nearly all of its time is a wait for the disk.
	writeCost = 300 * time.Microsecond

	// workPerPayment is how much work a long task does before it pays.
	workPerPayment = 4 * time.Millisecond
)

// chargeSince books the work since a moment, for a caller that must not wait.
func (f *folder) chargeSince(began time.Time) {
	f.share.Charge(f.now().Sub(began))
}

// paySince books the work since a moment, and waits as long as that asks.
func (f *folder) paySince(ctx context.Context, began time.Time) {
	f.share.Pay(ctx, f.now().Sub(began))
}
