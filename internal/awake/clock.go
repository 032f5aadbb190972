// Package awake tells a time that passes only while the program runs, so that
// nobody's clock is charged for Ctrl+Z, SIGSTOP or a laptop's sleep.
//
// Most of those give no warning. So a watched clock reads the time ten times a
// second, and takes a much longer gap between two readings for a stop.
package awake

import (
	"context"
	"sync"
	"time"
)

const (
	readingInterval = 100 * time.Millisecond
	// longestGap leaves room for a busy machine to be late with a reading.
	longestGap = 4 * readingInterval
)

// Clock is the time of day, less every stop that came while it was watched.
type Clock struct {
	timeOfDay func() time.Time

	mu       sync.Mutex
	watchers int
	lastRead time.Time
	stopped  time.Duration
}

// NewClock returns a clock over a source of time, such as [time.Now].
func NewClock(timeOfDay func() time.Time) *Clock {
	return &Clock{timeOfDay: timeOfDay}
}

// Now returns the time. Whoever reads it first after a stop notices that stop,
// so no order of waking can charge it.
func (c *Clock) Now() time.Time {
	c.mu.Lock()
	defer c.mu.Unlock()

	return c.read()
}

// Watch has the clock leave out stops from now until the context ends. It
// returns at once. A clock that nobody watches costs nothing.
func (c *Clock) Watch(ctx context.Context) {
	c.addWatchers(1)

	go func() {
		defer c.addWatchers(-1)
		ticker := time.NewTicker(readingInterval)
		defer ticker.Stop()

		for {
			select {
			case <-ticker.C:
				c.Now()
			case <-ctx.Done():
				return
			}
		}
	}()
}

func (c *Clock) addWatchers(n int) {
	c.mu.Lock()
	defer c.mu.Unlock()

	c.read() // the time until now is judged as it was watched until now
	c.watchers += n
}

func (c *Clock) read() time.Time {
	now := c.timeOfDay()
	gap := now.Sub(c.lastRead)
	c.lastRead = now

	if c.watchers > 0 && gap > longestGap {
		c.stopped += gap
	}
	return now.Add(-c.stopped)
}
