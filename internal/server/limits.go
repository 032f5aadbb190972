package server

import "time"

// Limits bound what clients can take. Start from [DefaultLimits].
type Limits struct {
	// Connections is for all clients together, and PerAddress for those of one address.
	Connections int
	PerAddress  int
	Rooms       int
	// Files bounds the saved games, settings, names and ladder entries of all players together.
	Files int

	// Handshake bounds logging in, and how long a connection may stay without a session.
	Handshake time.Duration
	// Idle is how long a session may go without input.
	Idle time.Duration
	// KeepAlive is how often a client is asked for a sign of life. It has half as long to give one.
	KeepAlive time.Duration
	// Write is how long a client may refuse to take output.
	Write time.Duration
}

// DefaultLimits returns limits that real play does not reach. The connections are
// the most at which two cores keep every clock running, though some moves are then slow.
func DefaultLimits() Limits {
	return Limits{
		Connections: 4000,
		PerAddress:  32,
		Rooms:       4000,
		Files:       250_000,
		Handshake:   30 * time.Second,
		Idle:        time.Hour,
		KeepAlive:   time.Minute,
		Write:       30 * time.Second,
	}
}

// The limits that cannot be configured.
const (
	sessionsPerConnection = 4
	maxSearches           = 8

	// A frame's time and memory go by the cells of the window.
	maxWidth, maxHeight = 320, 100
	// A window that reports no size is taken to have the usual one.
	usualWidth, usualHeight = 80, 24
	resizesPerSecond        = 20

	// Before a session starts, a client sends its terminal, variables and command.
	maxRequests     = 256
	maxRequestBytes = 1024

	// A hand on the mouse makes about 100 events and 1 KB a second.
	inputBytesPerSecond  = 16 << 10
	inputByteBurst       = 64 << 10
	inputEventsPerSecond = 120
	inputEventBurst      = 2000

	// Beyond these, a player's oldest game makes way for a new one.
	gamesPerPlayer = 1000
	gamesPerGuest  = 100
	// newFilesPerHour is for one address.
	newFilesPerHour = 600
)
