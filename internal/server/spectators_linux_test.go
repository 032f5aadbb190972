package server

import (
	"slices"
	"strconv"
	"testing"
	"time"
)

// BenchmarkSpectators measures the time from a move to each spectator's screen, while the clock runs.
func BenchmarkSpectators(b *testing.B) {
	for _, spectators := range visitorCounts(1000) {
		b.Run(strconv.Itoa(spectators), func(b *testing.B) {
			for b.Loop() {
				measureSpectators(b, spectators)
			}
		})
	}
}

func measureSpectators(b *testing.B, count int) {
	l, tables := startWithTables(b, 1, usualWindow)
	t := tables[0]
	spectators := make([]*bot, count)
	defer leaveAll(spectators)
	defer l.kill()

	firstSpectator := persona(len(t.bots))
	check(b, inParallel(count, func(i int) (err error) {
		spectators[i], err = newBot(l.address, firstSpectator+persona(i), usualWindow, t.name())
		return err
	}))

	// Each arrival changes every screen. Once all have shown a move, none is behind.
	_, err := t.showMove(spectators)
	check(b, err)
	time.Sleep(settling)

	var delays, lastDelays []time.Duration
	l.reportCosts(b, count, func() {
		reportTicks := countTicks(b, spectators)
		delays, lastDelays, err = t.showMoves(spectators, *periodFlag)
		reportTicks()
	})

	check(b, err)
	reportDelays(b, delays)
	b.ReportMetric(milliseconds(percentile(lastDelays, 50)), "p50-last-screen-ms")
	b.ReportMetric(float64(len(lastDelays)), "moves")
}

// showMoves makes about a move a second for a period. It returns the delay on every
// screen, and that on the last screen to show each move.
func (t *table) showMoves(spectators []*bot, period time.Duration) (delays, lastDelays []time.Duration, err error) {
	const mostMoves = 120 // the board must not fill

	for began := time.Now(); time.Since(began) < period && len(lastDelays) < mostMoves; {
		// A random pause has moves meet the clock's tick as often as real ones do.
		time.Sleep(time.Duration(t.random.Int64N(int64(time.Second))))

		onScreens, err := t.showMove(spectators)
		if err != nil {
			return nil, nil, err
		}
		delays = append(delays, onScreens...)
		lastDelays = append(lastDelays, slices.Max(onScreens))
	}
	return delays, lastDelays, nil
}

// showMove makes a move, and returns how long it took to reach each spectator.
func (t *table) showMove(spectators []*bot) ([]time.Duration, error) {
	opponent := t.waiter()
	entered := t.typeMove(append(slices.Clip(spectators), opponent)...)

	delays := make([]time.Duration, len(spectators))
	for i, spectator := range spectators {
		seen, err := spectator.arrival()
		if err != nil {
			return nil, err
		}
		delays[i] = seen.Sub(entered)
	}

	_, err := opponent.arrival()
	return delays, err
}
