package server

import (
	"testing"
	"time"
)

// The other tests take their figures from the code. These are the figures of docs/hosting.md.
func TestTheLimitsAreThoseOfTheManual(t *testing.T) {
	want := Limits{
		Connections: 4000,
		PerAddress:  32,
		Rooms:       4000,
		Files:       250_000,
		Handshake:   30 * time.Second,
		Idle:        time.Hour,
		KeepAlive:   time.Minute,
		Write:       30 * time.Second,
	}
	if got := DefaultLimits(); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}

	for name, limit := range map[string]struct{ got, want int }{
		"sessions on a connection": {sessionsPerConnection, 4},
		"searches":                 {maxSearches, 8},
		"resizes a second":         {resizesPerSecond, 20},
		"requests":                 {maxRequests, 256},
		"bytes of a request":       {maxRequestBytes, 1024},
		"bytes a second":           {inputBytesPerSecond, 16 * 1024},
		"bytes at once":            {inputByteBurst, 64 * 1024},
		"events a second":          {inputEventsPerSecond, 120},
		"events at once":           {inputEventBurst, 2000},
		"games of a key":           {gamesPerPlayer, 1000},
		"games of a guest":         {gamesPerGuest, 100},
		"new files an hour":        {newFilesPerHour, 600},
	} {
		if limit.got != limit.want {
			t.Errorf("%s: got %d, want %d", name, limit.got, limit.want)
		}
	}
}
