package server

import (
	"context"
	"io"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"
	gossh "golang.org/x/crypto/ssh"
)

// BenchmarkEngineShare measures how long a bystander waits for the computer's move,
// while six sessions of another address begin searches and cancel them.
func BenchmarkEngineShare(b *testing.B) {
	const strongest = "--size 15 --vs hard"
	review := ansi.BracketedPasteStart + "h8 h7 j6 i7 h5 j7 g7 k7 l7 k5" + ansi.BracketedPasteEnd

	for _, load := range []load{
		{name: "set-up", pty: usualPty, perSecond: 10, act: openWith([]string{review, "e"}, pressInTurn("z"))},
		{name: "hint", command: "--size 15", pty: usualPty, perSecond: 10, act: pressInTurn("\r", "\t", "u")},
		{name: "undo", command: strongest, pty: usualPty, perSecond: 10, act: pressInTurn("\r", "", "", "u")},
	} {
		b.Run(load.name, func(b *testing.B) {
			for b.Loop() {
				measureEngineShare(b, load)
			}
		})
	}
}

// openWith returns an action that first sends each of some texts, once.
func openWith(texts []string, then action) action {
	return func(session *gossh.Session, in io.Writer, n int) {
		if n < len(texts) {
			_, _ = io.WriteString(in, texts[n])
			return
		}
		then(session, in, n)
	}
}

func measureEngineShare(b *testing.B, load load) {
	const busyAddress, otherAddress, sessions = 0, 1, 6
	l := startLoaded(b)
	bystander := l.open(l.connectFrom(otherAddress, "ann"), "--size 15 --vs 1 --no-board")
	bystander.expectOutput("Row:")

	ctx, stop := context.WithCancel(b.Context())
	var acting sync.WaitGroup
	for range sessions {
		session, in := load.open(b, l.connectFrom(busyAddress, "eve"))
		acting.Go(func() { load.repeat(ctx, session, in) })
		time.Sleep(time.Second / sessions) // so that they do not cancel in step
	}
	time.Sleep(3 * time.Second) // until the address has spent what it had saved

	var waits []time.Duration
	cores := l.coresDuring(func() { waits = waitsForMoves(bystander) })
	b.ReportMetric(cores, "cores")
	b.ReportMetric(milliseconds(percentile(waits, 50)), "p50-ms")
	b.ReportMetric(milliseconds(percentile(waits, 90)), "p90-ms")

	stop()
	acting.Wait()
}

// waitsForMoves times the computer's answers to a first move in line mode.
func waitsForMoves(p *remote) []time.Duration {
	answer := func(line string) {
		asked := strings.Count(p.Raw(), "Row:")
		p.send(line + "\n")
		p.WaitUntil("a question", func() bool { return strings.Count(p.Raw(), "Row:") > asked })
	}

	waits := make([]time.Duration, 30)
	for i := range waits {
		time.Sleep(70 * time.Millisecond)

		sent := time.Now()
		answer("h8")
		waits[i] = time.Since(sent)
		answer("undo")
	}
	return waits
}
