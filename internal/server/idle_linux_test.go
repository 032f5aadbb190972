package server

import (
	"fmt"
	"testing"
	"time"
)

// fill seats players two to a room, in games that have no clock and no moves.
func (l loaded) fill(players int) (leave func()) {
	bots := make([]*bot, players)
	leave = func() { leaveAll(bots) }

	err := inParallel(players, func(i int) (err error) {
		bots[i], err = newBot(l.address, persona(i), usualWindow, fmt.Sprintf("room%d 20", i/2))
		return err
	})
	if err != nil {
		leave()
		l.tb.Fatal(err)
	}
	return leave
}

// BenchmarkIdle reports the share of a core that 1,000 idle connections take. It lasts
// long enough to include keep-alives, and the collection that Go forces every two minutes.
func BenchmarkIdle(b *testing.B) {
	for b.Loop() {
		l := startLoaded(b)
		leave := l.fill(visitorCounts(1000)[0])
		time.Sleep(settling)

		cores := l.coresDuring(func() { time.Sleep(2*time.Minute + 5*time.Second) })
		b.ReportMetric(100*cores, "idle-%core")
		leave()
	}
}

// BenchmarkChurn reports resident memory at the top of five rounds of 1,000
// connections that come and go.
func BenchmarkChurn(b *testing.B) {
	for b.Loop() {
		l := startLoaded(b)
		for round := 1; round <= 5; round++ {
			leave := l.fill(visitorCounts(1000)[0])
			b.ReportMetric(l.residentMB(), fmt.Sprintf("round%d-MB", round))
			leave()
		}
	}
}
