package server

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	gossh "golang.org/x/crypto/ssh"

	"github.com/charmbracelet/x/ansi"

	"tictactoe/internal/match"
	"tictactoe/internal/store"
	"tictactoe/rules"
)

// echo returns the median time from a key to the change of screen that it makes.
func echo(p *remote) time.Duration {
	var delays []time.Duration
	for i := range 60 {
		time.Sleep(50 * time.Millisecond)
		before, sent := p.Screen(), time.Now()
		p.send([]string{"\x1b[A", "\x1b[B"}[i%2])
		p.WaitUntil("an echo", func() bool { return p.Screen() != before })
		delays = append(delays, time.Since(sent))
	}
	slices.Sort(delays)
	return delays[len(delays)/2]
}

func scattered(moves int) rules.Game {
	game := rules.New(rules.Standard())
	for i := range moves {
		game, _ = game.Play(rules.Square{Row: i*37%225/15 + 1, Column: i*37%15 + 1})
	}
	return game
}

func fillHistory(tb testing.TB, dir string) {
	game, saves := scattered(40), store.Open(store.Config{Dir: dir})
	for i := range gamesPerPlayer {
		saves.Save(store.Game{ID: store.ID(fmt.Sprint(i)), Round: match.New(game, match.Host).Round})
		saves.Release(store.ID(fmt.Sprint(i)))
	}
	check(tb, saves.Close())
}

// BenchmarkFairShare has all the sessions of one address do something again and again,
// and measures a bystander at another. In the office, the one measured is among them.
func BenchmarkFairShare(b *testing.B) {
	keys := func(texts ...string) func(*gossh.Session, io.Writer, int) {
		return func(_ *gossh.Session, in io.Writer, i int) { _, _ = io.WriteString(in, texts[i%len(texts)]) }
	}
	for _, load := range []struct {
		name, command            string
		width, height, perSecond int
		act                      func(session *gossh.Session, in io.Writer, i int)
	}{
		{"history", "", 80, 24, 20, keys("s", "q")},
		{"theme", "--size 20", 320, 100, 30, keys("\x14")},
		{"repaint", "--size 20", 320, 100, 30, keys("\f")},
		{"resize", "--size 20", 320, 100, 20, func(s *gossh.Session, _ io.Writer, i int) { _ = s.WindowChange(100-i%2, 320-i%2) }},
		{"office", "--size 15", 120, 40, 5, keys("\x1b[A", "\x1b[B")},
	} {
		b.Run(load.name, func(b *testing.B) {
			for b.Loop() {
				l, address := startLoaded(b), 1
				if fillHistory(b, filepath.Join(l.dir, "players", string(identityOf("eve0")))); load.name == "office" {
					address = 0
				}
				bystander := l.open(l.connectFrom(address, "ann"), "--size 15", usualPty)
				bystander.Expect("to move")
				b.ReportMetric(echo(bystander).Seconds()*1000, "quiet-ms")

				ctx, stop := context.WithCancel(b.Context())
				var acting sync.WaitGroup
				for range DefaultLimits().PerAddress {
					session, err := l.connectFrom(0, "eve").NewSession()
					check(b, err)
					session.Stdout = io.Discard
					in, err := session.StdinPipe()
					check(b, errors.Join(err, pty("xterm-256color", load.width, load.height)(session), session.Start(load.command)))
					acting.Go(func() {
						for i, tick := 0, time.Tick(time.Second/time.Duration(load.perSecond)); ctx.Err() == nil; i++ {
							<-tick
							load.act(session, in, i)
						}
					})
				}
				time.Sleep(3 * time.Second) // until the address has spent what it had saved
				began, before := time.Now(), l.cpuSeconds()
				b.ReportMetric(echo(bystander).Seconds()*1000, "echo-ms")
				b.ReportMetric((l.cpuSeconds()-before)/time.Since(began).Seconds(), "cores")
				began = time.Now()
				l.open(l.connectFrom(2, "bob"), "--size 15", usualPty).Expect("to move")
				b.ReportMetric(time.Since(began).Seconds()*1000, "newcomer-ms")
				stop()
				acting.Wait()
			}
		})
	}
}

// BenchmarkEchoBesideReviews has visitors from 50 addresses review a long game at once.
func BenchmarkEchoBesideReviews(b *testing.B) {
	for b.Loop() {
		l := startLoaded(b)
		bystander := l.open(l.connectFrom(100, "ann"), "--size 15", usualPty)
		bystander.Expect("to move")
		b.ReportMetric(echo(bystander).Seconds()*1000, "quiet-ms")
		var last *remote
		for i := range 50 {
			last = l.open(l.connectFrom(i, "eve"), "", usualPty)
			last.Expect("Start")
			last.send(ansi.BracketedPasteStart + fmt.Sprint(scattered(100).Moves()) + ansi.BracketedPasteEnd)
		}
		last.Expect("Reviewing")
		b.ReportMetric(echo(bystander).Seconds()*1000, "echo-ms")
		last.Expect("Reviewing")
	}
}
