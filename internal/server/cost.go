package server

import (
	"time"

	tea "charm.land/bubbletea/v2"
)

// These estimate the processor time of work that libraries do on goroutines of their own, where
// it cannot be timed. It is charged to the share of the address that causes it, on top of what is.
const (
	sessionCost = 5 * time.Millisecond

	// These are the renderer's, for each cell of a frame that it sends, of one that it sends
	// whole, and of a window that is resized.
	sentCellCost      = 210 * time.Nanosecond
	repaintedCellCost = 750 * time.Nanosecond
	resizedCellCost   = 750 * time.Nanosecond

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
