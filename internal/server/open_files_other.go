//go:build !unix

package server

import "math"

// openFileLimit returns the largest number, since the system sets no limit that a server could reach.
func openFileLimit() uint64 { return math.MaxUint64 }
