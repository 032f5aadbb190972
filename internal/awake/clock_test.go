package awake

import (
	"context"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

// machine is a source of time in which the program can be stopped.
type machine struct{ stopped atomic.Int64 }

func (m *machine) now() time.Time { return time.Now().Add(time.Duration(m.stopped.Load())) }

// stop lets time pass in which no goroutine runs.
func (m *machine) stop(d time.Duration) { m.stopped.Add(int64(d)) }

func TestWhatAClockCounts(t *testing.T) {
	for name, test := range map[string]struct {
		happen func(m *machine, unwatch func())
		want   time.Duration
	}{
		"time in which the program runs": {
			happen: func(*machine, func()) { time.Sleep(time.Minute) },
			want:   time.Minute,
		},
		"a stop that the reader notices": {
			happen: func(m *machine, _ func()) { m.stop(time.Hour) },
		},
		"a stop that the watcher notices": {
			happen: func(m *machine, _ func()) {
				m.stop(time.Second)
				time.Sleep(time.Second)
			},
			want: time.Second - readingInterval,
		},
		"a stop that ends the program": {
			happen: func(m *machine, unwatch func()) {
				m.stop(time.Hour)
				unwatch()
			},
		},
		"a late reading": {
			happen: func(m *machine, _ func()) { m.stop(400 * time.Millisecond) },
			want:   400 * time.Millisecond,
		},
		"time that nobody watches": {
			happen: func(_ *machine, unwatch func()) {
				unwatch()
				time.Sleep(time.Hour)
			},
			want: time.Hour,
		},
	} {
		synctest.Test(t, func(t *testing.T) {
			var m machine
			clock := NewClock(m.now)
			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()

			began := clock.Now()
			clock.Watch(ctx)
			test.happen(&m, func() {
				cancel()
				synctest.Wait()
			})
			if got := clock.Now().Sub(began); got != test.want {
				t.Errorf("%s: counted %v, want %v", name, got, test.want)
			}
		})
	}
}
