package server

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"time"
)

// settling is the time between the last arrival and the measured period.
const settling = 2 * time.Second

// BenchmarkPlayers measures the time from a move to the opponent's screen, while
// every room's clock runs and a move is made each second for every 30 players.
//
//	go test ./internal/server -run '^$' -bench 'Players/80x24/3000$' -benchtime 1x -load.profile /tmp/profiles
func BenchmarkPlayers(b *testing.B) {
	run := func(size windowSize, counts ...int) {
		for _, players := range visitorCounts(counts...) {
			b.Run(fmt.Sprintf("%v/%d", size, players), func(b *testing.B) {
				for b.Loop() {
					measurePlayers(b, players, 0, size)
				}
			})
		}
	}

	run(usualWindow, 1000, 3000, 5000, 7000, 10_000)
	run(largeWindow, 1000, 3000)
}

// BenchmarkPlayersAndLobby is the same, while 500 more watch a lobby that changes every second.
func BenchmarkPlayersAndLobby(b *testing.B) {
	const watchers = 500

	for _, players := range visitorCounts(3000) {
		b.Run(fmt.Sprint(players), func(b *testing.B) {
			for b.Loop() {
				measurePlayers(b, players, watchers, usualWindow)
			}
		})
	}
}

func measurePlayers(b *testing.B, players, watchers int, size windowSize) {
	began := time.Now()
	l, tables := startWithTables(b, players/2, size)
	bots := botsAt(tables)
	defer leaveAll(bots)
	defer l.kill()

	if watchers > 0 {
		l.fillLobby(b, watchers, size)
		stop := l.keepComing(persona(firstWatcher + watchers))
		defer func() { check(b, stop()) }()
	}
	b.ReportMetric(time.Since(began).Seconds(), "set-up-s")

	plans := planMoves(len(tables), *periodFlag)
	time.Sleep(settling)

	var delays []time.Duration
	var err error
	l.reportCosts(b, players+watchers, func() {
		reportTicks := countTicks(b, bots)
		delays, err = playPlans(tables, plans, *periodFlag)
		reportTicks()
	})

	check(b, err)
	reportDelays(b, delays)
	b.ReportMetric(float64(len(delays)), "moves")
}

// plan is when the moves of one room are begun, counted from the start.
type plan []time.Duration

// planMoves spreads moves over rooms and over a period, as a Poisson process does.
// All is settled in advance, so that a slow server gets no fewer.
func planMoves(rooms int, period time.Duration) []plan {
	const playersPerMove, quickestReply = 30, time.Second
	meanGap := float64(time.Second) * playersPerMove / float64(2*rooms)
	random := rand.New(rand.NewPCG(1, 1))
	gap := func() time.Duration { return time.Duration(random.ExpFloat64() * meanGap) }

	plans := make([]plan, rooms)
	freeFrom := make([]time.Duration, rooms)
	for at := gap(); at < period; at += gap() {
		room := random.IntN(rooms)
		begins := max(at, freeFrom[room])

		plans[room] = append(plans[room], begins)
		freeFrom[room] = begins + quickestReply
	}
	return plans
}

// playPlans plays in all rooms at once, for at least a period, and returns the delay of each move.
func playPlans(tables []*table, plans []plan, period time.Duration) ([]time.Duration, error) {
	start := time.Now()
	delays := make([][]time.Duration, len(tables))
	errs := make([]error, len(tables))

	var playing sync.WaitGroup
	for i, t := range tables {
		playing.Go(func() { delays[i], errs[i] = t.follow(plans[i], start) })
	}
	time.Sleep(period)
	playing.Wait()

	return slices.Concat(delays...), cmp.Or(errs...)
}

// follow makes a room's moves, and returns how long each took from Enter to the
// opponent's screen. Nobody can answer a move that they have not seen, so a move
// that is held up by the one before has that wait added to its own delay.
func (t *table) follow(moves plan, start time.Time) ([]time.Duration, error) {
	var delays []time.Duration
	lastSeen := start

	for _, offset := range moves {
		due := start.Add(offset)
		heldUp := max(lastSeen.Sub(due), 0)
		time.Sleep(time.Until(due))

		opponent := t.waiter()
		entered := t.typeMove(opponent)
		seen, err := opponent.arrival()
		if err != nil {
			return nil, err
		}

		delays = append(delays, heldUp+seen.Sub(entered))
		lastSeen = seen
	}
	return delays, nil
}
