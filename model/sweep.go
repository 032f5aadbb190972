package model

import (
	"context"
	"time"

	tea "charm.land/bubbletea/v2"

	"tictactoe/rules"
)

// A gleam passes along the winning line twice, in about this time however long it is.
const (
	sweepTime   = 900 * time.Millisecond
	sweepPasses = 2
)

// sweep starts the gleam if the game has just been won, and ends any other.
// The line is marked in full from the first frame, so nothing waits for it.
func (p *play) sweep() tea.Cmd {
	p.sweeping.stop()
	p.gleam = rules.Square{}
	line := p.state.Game.Outcome().Squares()
	if len(line) == 0 || p.app.noSweep {
		return nil
	}
	return p.gleamAt(line, 0)
}

func (p *play) gleamAt(line []rules.Square, step int) tea.Cmd {
	steps := sweepPasses * len(line)
	if step == steps {
		p.gleam = rules.Square{}
		return nil
	}
	p.gleam = line[step%len(line)]
	return p.app.await(&p.sweeping, func(ctx context.Context) continuation {
		pause(ctx, sweepTime/time.Duration(steps))
		return func() tea.Cmd { return p.gleamAt(line, step+1) }
	})
}
