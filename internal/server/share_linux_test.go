package server

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"
	gossh "golang.org/x/crypto/ssh"

	"tictactoe/internal/match"
	"tictactoe/internal/store"
	"tictactoe/rules"
)

const (
	upKey   = "\x1b[A"
	downKey = "\x1b[B"
)

// echoMilliseconds returns the median time from a key to the change of screen that it makes.
func echoMilliseconds(p *remote) float64 {
	keys := []string{upKey, downKey}
	delays := make([]time.Duration, 60)

	for i := range delays {
		time.Sleep(50 * time.Millisecond)
		before := p.Screen()

		sent := time.Now()
		p.send(keys[i%2])
		p.WaitUntil("an echo", func() bool { return p.Screen() != before })
		delays[i] = time.Since(sent)
	}
	return milliseconds(percentile(delays, 50))
}

// newGameFrom opens a game from an address, and waits for its board.
func (l loaded) newGameFrom(address int, user string) *remote {
	p := l.open(l.connectFrom(address, user), "--size 15", usualPty)
	p.Expect("to move")
	return p
}

// scattered returns a game of five in a row whose marks are all over the board.
func scattered(moves int) rules.Game {
	const size, stride = 15, 37
	game := rules.New(rules.Standard())
	for i := range moves {
		index := i * stride % (size * size)
		game, _ = game.Play(rules.Square{Row: index/size + 1, Column: index%size + 1})
	}
	return game
}

func fillHistory(tb testing.TB, dir string) {
	round := match.New(scattered(40), match.Host).Round
	saves := store.Open(store.Config{Dir: dir})
	for i := range gamesPerPlayer {
		id := store.ID(strconv.Itoa(i))
		saves.Save(store.Game{ID: id, Round: round})
		saves.Release(id)
	}
	check(tb, saves.Close())
}

// denseRenju returns the file of a position whose forbidden squares are hard to find.
func denseRenju(tb testing.TB) string {
	text, err := os.ReadFile(filepath.Join("testdata", "renju-dense.txt"))
	check(tb, err)
	return string(text)
}

// action is what a session does for the nth time.
type action func(session *gossh.Session, in io.Writer, n int)

func pressInTurn(keys ...string) action {
	return func(_ *gossh.Session, in io.Writer, n int) { _, _ = io.WriteString(in, keys[n%len(keys)]) }
}

func resizeToAndFro(session *gossh.Session, _ io.Writer, n int) {
	_ = session.WindowChange(maxHeight-n%2, maxWidth-n%2)
}

// load is something that all the sessions of one address do again and again.
type load struct {
	name      string
	command   string
	pty       preparation
	act       action
	perSecond int
	// sessions is how many there are, if not as many as an address may have.
	sessions int
	// first is typed once, as a session starts.
	first string
	// sameAddress puts the player who is measured at that address too.
	sameAddress bool
}

// BenchmarkFairShare measures a bystander beside each kind of load.
func BenchmarkFairShare(b *testing.B) {
	largest := pty("xterm-256color", maxWidth, maxHeight)
	for _, load := range []load{
		{name: "history", pty: usualPty, perSecond: 20, act: pressInTurn("s", "q")},
		{name: "theme", command: "--size 20", pty: largest, perSecond: 30, act: pressInTurn("\x14")},
		{name: "repaint", command: "--size 20", pty: largest, perSecond: 30, act: pressInTurn("\f")},
		{name: "resize", command: "--size 20", pty: largest, perSecond: 20, act: resizeToAndFro},
		{
			name:      "dense",
			pty:       usualPty,
			sessions:  24,
			first:     ansi.BracketedPasteStart + denseRenju(b) + ansi.BracketedPasteEnd,
			perSecond: 10,
			act:       pressInTurn(upKey, downKey),
		},
		{
			name:        "office",
			command:     "--size 15",
			pty:         pty("xterm-256color", 120, 40),
			perSecond:   5,
			act:         pressInTurn(upKey, downKey),
			sameAddress: true,
		},
	} {
		b.Run(load.name, func(b *testing.B) {
			for b.Loop() {
				measureFairShare(b, load)
			}
		})
	}
}

func measureFairShare(b *testing.B, load load) {
	const busyAddress, otherAddress, newAddress = 0, 1, 2
	l := startLoaded(b)
	fillHistory(b, filepath.Join(l.dir, "players", string(identityOf("eve0"))))

	address := otherAddress
	if load.sameAddress {
		address = busyAddress
	}
	bystander := l.newGameFrom(address, "ann")
	b.ReportMetric(echoMilliseconds(bystander), "quiet-ms")

	ctx, stop := context.WithCancel(b.Context())
	var acting sync.WaitGroup
	for range cmp.Or(load.sessions, DefaultLimits().PerAddress) {
		session, in := load.open(b, l.connectFrom(busyAddress, "eve"))
		acting.Go(func() { load.repeat(ctx, session, in) })
	}
	time.Sleep(3 * time.Second) // until the address has spent what it had saved

	cores := l.coresDuring(func() { b.ReportMetric(echoMilliseconds(bystander), "echo-ms") })
	b.ReportMetric(cores, "cores")

	began := time.Now()
	l.newGameFrom(newAddress, "bob")
	b.ReportMetric(milliseconds(time.Since(began)), "newcomer-ms")

	stop()
	acting.Wait()
}

// open starts a session whose output is thrown away, and returns it with its input.
func (l load) open(b *testing.B, client *gossh.Client) (*gossh.Session, io.Writer) {
	session, err := client.NewSession()
	check(b, err)
	session.Stdout = io.Discard
	in, err := session.StdinPipe()
	check(b, err)

	check(b, l.pty(session))
	check(b, session.Start(l.command))
	_, err = io.WriteString(in, l.first)
	check(b, err)
	return session, in
}

func (l load) repeat(ctx context.Context, session *gossh.Session, in io.Writer) {
	tick := time.Tick(time.Second / time.Duration(l.perSecond))
	for n := 0; ctx.Err() == nil; n++ {
		<-tick
		l.act(session, in, n)
	}
}

// BenchmarkEchoBesideReviews has visitors from 50 addresses review a long game at once.
func BenchmarkEchoBesideReviews(b *testing.B) {
	paste := ansi.BracketedPasteStart + fmt.Sprint(scattered(100).Moves()) + ansi.BracketedPasteEnd
	for b.Loop() {
		l := startLoaded(b)
		bystander := l.newGameFrom(100, "ann")
		b.ReportMetric(echoMilliseconds(bystander), "quiet-ms")

		var last *remote
		for address := range 50 {
			last = l.open(l.connectFrom(address, "eve"), "", usualPty)
			last.Expect("Start")
			last.send(paste)
		}

		last.Expect("Reviewing")
		b.ReportMetric(echoMilliseconds(bystander), "echo-ms")
		last.Expect("Reviewing")
	}
}
