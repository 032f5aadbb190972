package server

import (
	"time"

	tea "charm.land/bubbletea/v2"
)

// What work costs in processor time, as BenchmarkFairShare measures it. It is
// charged to the share of the address that causes it.
const (
	sessionCost = 5 * time.Millisecond

	// These are for each cell of a frame. A frame that has changed is drawn and
	// sent, and one that has not is only drawn.
	changedCellCost   = 250 * time.Nanosecond
	unchangedCellCost = 40 * time.Nanosecond
	resizedCellCost   = 3 * changedCellCost

	// packetCost is for each read or write, and byteCost for each byte that is parsed or sent.
	packetCost = 20 * time.Microsecond
	byteCost   = 50 * time.Nanosecond
)

// frameCost is for all the cells of a window.
func frameCost(size tea.WindowSizeMsg, cellCost time.Duration) time.Duration {
	return cellCost * time.Duration(size.Width*size.Height)
}

// transferCost is for one read or write of so many bytes.
func transferCost(bytes int) time.Duration {
	return packetCost + byteCost*time.Duration(bytes)
}
