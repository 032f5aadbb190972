package server

import (
	"path/filepath"
	"testing"
	"time"

	"tictactoe/internal/match"
	"tictactoe/internal/room"
)

// BenchmarkRestart ends a server that has 1,500 rooms in play. It measures the time
// from starting the next one's process until the first player to return has their board.
func BenchmarkRestart(b *testing.B) {
	run := func(name string, end func(loaded)) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				measureRestart(b, visitorCounts(3000)[0], end)
			}
		})
	}

	run("stop", func(l loaded) { check(l.tb, l.stop()) })
	run("kill", loaded.kill)
}

func measureRestart(b *testing.B, players int, end func(loaded)) {
	old, tables := startWithTables(b, players/2, usualWindow)
	awaitSavedGames(b, old.dir, players)
	time.Sleep(room.HeartbeatInterval) // so that the next server has clocks to charge

	began := time.Now()
	end(old)
	b.ReportMetric(milliseconds(time.Since(began)), "ending-ms")
	leaveAll(botsAt(tables))
	defer suspendCollector()()

	began = time.Now()
	l := startLoadedIn(b, old.dir)
	defer l.kill()
	b.ReportMetric(milliseconds(time.Since(began)), "listening-ms")

	check(b, tables[len(tables)/2].sit(l.address, match.Host, usualWindow))
	b.ReportMetric(milliseconds(time.Since(began)), "board-ms")
}

// awaitSavedGames waits until each player's game is in their folder.
func awaitSavedGames(b *testing.B, dir string, players int) {
	for began := time.Now(); ; time.Sleep(100 * time.Millisecond) {
		games, err := filepath.Glob(filepath.Join(dir, "players", "*", "games", "*.json"))
		check(b, err)

		if len(games) >= players {
			return
		}
		if time.Since(began) > botPatience {
			b.Fatalf("%d games are saved, want %d", len(games), players)
		}
	}
}
