package server

import (
	"time"
)

// These estimate the processor time of work that libraries do on goroutines of their own, where
// it cannot be timed. It is charged to the share of the address that causes it, on top of what is.
const (
	sessionCost = 5 * time.Millisecond
	// renamingCost is as much, so that new names fill the log no faster than new sessions can.
	renamingCost = sessionCost

	// packetCost is for each read or write, and byteCost for each byte that is parsed or sent.
	packetCost = 20 * time.Microsecond
	byteCost   = 50 * time.Nanosecond
)

// transferCost is for one read or write of so many bytes.
func transferCost(bytes int) time.Duration {
	return packetCost + byteCost*time.Duration(bytes)
}

// sendingCost is for so many bytes of output, in as many packets as they need.
func sendingCost(bytes int) time.Duration {
	packets := (bytes + maxPacketBytes - 1) / maxPacketBytes
	return packetCost*time.Duration(packets) + byteCost*time.Duration(bytes)
}
