package server

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"testing"
	"time"

	"charm.land/log/v2"

	"tictactoe/internal/gametest"
	"tictactoe/internal/match"
	"tictactoe/internal/pace"
	"tictactoe/internal/room"
	"tictactoe/internal/store"
)

// BenchmarkStorageRestart times the disk's part in starting and stopping a server whose clocks all run.
func BenchmarkStorageRestart(b *testing.B) {
	for _, rooms := range []int{1500, 5000} {
		b.Run(fmt.Sprint(rooms), func(b *testing.B) {
			config := Config{DataDir: folderInPlay(b, rooms), Limits: DefaultLimits(), Log: log.New(io.Discard)}

			var starting, rewriting, stopping time.Duration
			for b.Loop() {
				hub := room.NewHub(rooms, time.Now)
				began := time.Now()
				s := openStorage(config, pace.NewShares(2))
				s.restore(hub)
				starting += time.Since(began)

				began = time.Now()
				_ = s.Flush(b.Context())
				rewriting += time.Since(began)

				began = time.Now()
				hub.Close()
				s.close()
				stopping += time.Since(began)
			}

			b.ReportMetric(starting.Seconds()/float64(b.N), "s/start")
			b.ReportMetric(rewriting.Seconds()/float64(b.N), "s/rewrite")
			b.ReportMetric(stopping.Seconds()/float64(b.N), "s/stop")
		})
	}
}

// folderInPlay returns a data folder with so many rooms in mid-game, and a folder for each player.
func folderInPlay(b *testing.B, rooms int) string {
	must := func(err error) {
		if err != nil {
			b.Fatal(err)
		}
	}

	game := gametest.Game(b, "15", "h8 h9 i8 g8 i9 i7 j10 g7 k11 l12 g9 f7 h7 e6 d5 f9 f8 e10 d11 j6")
	round := match.New(game, match.Host).WithTimes(match.BySeat[time.Duration]{time.Hour, time.Hour})
	round.Clock = match.Clock{Base: time.Hour}

	dir := b.TempDir()
	kept := store.OpenRooms(dir)
	for i := range rooms {
		r := store.Room{ID: store.ID(fmt.Sprint(i)), Name: fmt.Sprint("room", i), Origin: fmt.Sprint(i), Round: round}
		for seat := range r.Seats {
			r.Seats[seat].Identity = fmt.Sprintf("key-%d-%d", i, seat)

			player := filepath.Join(dir, "players", r.Seats[seat].Identity)
			must(os.MkdirAll(filepath.Join(player, "games"), 0o700))
			must(os.MkdirAll(filepath.Join(player, "work"), 0o700))
			must(os.WriteFile(filepath.Join(player, "games", "a.json"), nil, 0o600))
		}
		kept.Save(r)
	}

	must(kept.Close())
	return dir
}
