package server

import (
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"testing"
	"time"

	"tictactoe/internal/ladder"
	"tictactoe/internal/names"
	"tictactoe/internal/report"
	"tictactoe/internal/room"
	"tictactoe/internal/store"
)

// The kill comes as the first of many games ends, so it finds the others, and their files, in every state.
func TestAKilledServerCountsEachGameOnce(t *testing.T) {
	const rooms = 12
	l := startLoaded(t)

	var lastMovers []*remote
	for i := range rooms {
		lastMovers = append(lastMovers, l.playToTwoFours(i))
	}
	l.order(orderFlush)

	for _, p := range lastMovers {
		p.send("1 5\n")
	}
	lastMovers[0].expectOutput("Ratings:")
	l.kill()

	// A room that is gone was counted before that, and the others are finished if they need to be.
	kept, _ := store.OpenRooms(l.dir).All()
	l = startLoadedIn(t, l.dir)
	for _, r := range kept {
		p := l.open(l.connect(r.Seats[0].Name), r.Name+" --no-board")
		p.send("1 5\n")
		p.expectOutput("1516 (+16)")
	}

	var players []struct{ Games int }
	check(t, json.Unmarshal([]byte(l.script("cy", "--ladder --json", "")), &players))
	if len(players) != 2*rooms {
		t.Errorf("%d players are rated, want %d", len(players), 2*rooms)
	}
	for _, player := range players {
		if player.Games != 1 {
			t.Errorf("a player has %d games", player.Games)
		}
	}
}

// playToTwoFours returns the player who can then win at 1 5.
func (l loaded) playToTwoFours(n int) *remote {
	command := fmt.Sprintf("room%d --no-board", n)
	first := l.open(l.connect(fmt.Sprint("ann", n)), command)
	first.expectOutput("Waiting for an opponent")
	second := l.open(l.connect(fmt.Sprint("bob", n)), command)

	first.send("1 1\n1 2\n1 3\n1 4\n")
	second.send("2 1\n2 2\n2 3\n2 4\n")
	first.expectOutput("X played row 2, column 4")
	return first
}

// writeLongLadder fills a data folder with so many rated players, and their names.
func writeLongLadder(tb testing.TB, dir string, players int) {
	ratings, _, err := store.OpenLog[ladder.Row](dir, ladder.LogName)
	check(tb, err)
	register, _, err := store.OpenLog[names.Entry](dir, names.LogName)
	check(tb, err)

	random := rand.New(rand.NewPCG(1, 2))
	for i := range players {
		name := fmt.Sprint("player", i)
		key := ladder.Key(room.KeyIdentity([]byte(name)))
		standing := &ladder.Standing{
			Key:    key,
			Rating: 1000 + random.IntN(1000),
			Score:  ladder.Score{Wins: 3, Losses: 2},
			Form:   "WLWLW",
		}

		ratings.Append(ladder.Row{Players: []*ladder.Standing{standing}})
		register.Append(names.Entry{Key: key, Name: name, Kept: []string{name}})
	}
	check(tb, ratings.Close())
	check(tb, register.Close())
}

// BenchmarkLongLadder starts a server that has 100,000 rated players, and prints them as a visitor and as the host.
func BenchmarkLongLadder(b *testing.B) {
	dir := b.TempDir()
	writeLongLadder(b, dir, 100_000)

	timed := func(unit string, work func()) {
		began := time.Now()
		work()
		b.ReportMetric(milliseconds(time.Since(began)), unit)
	}

	for b.Loop() {
		var l loaded
		timed("listening-ms", func() { l = startLoadedIn(b, dir) })

		for address, form := range []string{"ladder", "json"} {
			session, err := l.connectFrom(address, "ann").NewSession()
			check(b, err)
			timed("ssh-"+form+"-ms", func() { check(b, session.Run("--ladder --"+form)) })
		}
		l.kill()

		timed("host-ms", func() {
			players, _ := ladder.Read(dir)
			check(b, report.Printer{Out: io.Discard, JSON: true}.Ladder(players))
		})
	}
}
