package server

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"testing"
	"time"

	"tictactoe/rules"
)

// BenchmarkEchoBesideHardGames measures 50 rooms that move once a second, while
// 50 other clients keep the computer searching at its hardest.
func BenchmarkEchoBesideHardGames(b *testing.B) {
	for b.Loop() {
		l := startLoaded(b)
		pairs := l.seatPairs(50)

		ctx, stop := context.WithCancel(b.Context())
		var playing sync.WaitGroup
		replies := make([][]time.Duration, 50)
		for i := range replies {
			p := l.open(l.connectFrom(i, "cy"), "--vs hard --size 20", usualPty)
			playing.Go(func() { replies[i] = keepComputerBusy(ctx, p) })
		}

		measureMoves(b, pairs)
		stop()
		playing.Wait()

		b.ReportMetric(percentile(slices.Concat(replies...), 50).Seconds(), "p50-reply-s")
		b.ReportMetric(l.residentMB(), "resident-MB")
	}
}

// keepComputerBusy moves and undoes until the context ends, and returns how long each reply took.
func keepComputerBusy(ctx context.Context, p *remote) []time.Duration {
	var replies []time.Duration
	p.Expect("Your turn")

	for ctx.Err() == nil {
		asked := time.Now()
		p.send("\r")
		p.Expect("X played", "Your turn")
		replies = append(replies, time.Since(asked))

		p.send("u")
		p.Expect("Click a square")
	}
	return replies
}

// seatPairs seats two players in each of some rooms.
func (l loaded) seatPairs(rooms int) [][2]*remote {
	pairs := make([][2]*remote, rooms)
	for room := range pairs {
		for seat, user := range []string{"ann", "bob"} {
			p := l.open(l.connectFrom(room, user), fmt.Sprintf("room%d 20", room), usualPty)
			p.Expect("esc")
			pairs[room][seat] = p
		}
	}
	return pairs
}

// measureMoves has each pair move once a second for twenty seconds, and reports
// the times from a move to the opponent's screen.
func measureMoves(b *testing.B, pairs [][2]*remote) {
	byPair := make([][]time.Duration, len(pairs))
	var playing sync.WaitGroup
	for i, pair := range pairs {
		offset := time.Duration(i) * time.Second / time.Duration(len(pairs))
		playing.Go(func() { byPair[i] = fillFirstRow(pair, offset) })
	}
	playing.Wait()

	delays := slices.Concat(byPair...)
	b.ReportMetric(milliseconds(percentile(delays, 50)), "p50-ms")
	b.ReportMetric(milliseconds(percentile(delays, 99)), "p99-ms")
}

// fillFirstRow makes a move each second after an offset, and returns how long each took to be seen.
func fillFirstRow(pair [2]*remote, offset time.Duration) []time.Duration {
	pair[0].Expect("Your turn")
	next := time.Now().Add(offset)

	delays := make([]time.Duration, 20)
	for move := range delays {
		time.Sleep(time.Until(next))
		next = next.Add(time.Second)
		square := rules.Square{Row: 1, Column: move + 1}
		mover := move % 2

		sent := time.Now()
		pair[mover].send("/" + square.String() + "\r")
		pair[1-mover].Expect("played " + square.String() + ".")
		delays[move] = time.Since(sent)
	}
	return delays
}
