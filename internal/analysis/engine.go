package analysis

import (
	"context"
	"time"

	"tictactoe/internal/coach"
	"tictactoe/internal/work"
	"tictactoe/rules"
)

const (
	// LongestThought is when the engine stops by itself, for whoever has walked away.
	LongestThought = 10 * time.Minute
	// reportInterval keeps the lines still enough to be read.
	reportInterval = 150 * time.Millisecond
)

// Engine is what the engine makes of the position on a board.
type Engine struct {
	// On has it think about each position that comes.
	On bool
	// Lines has the best first.
	Lines []coach.Assessment
	// Thinking is set until it stops, and Withheld if it has refused the position.
	Thinking, Withheld bool

	analyst *coach.Analyst
	// position is what Lines is about. sought is that too, once a search of it has begun.
	position rules.Game
	sought   *rules.Game
	// search numbers the one search whose answers count.
	search int
}

// Effort bounds one search. The zero value leaves it to [LongestThought].
type Effort struct {
	Nodes int
	Time  time.Duration
}

// EngineRuns reports whether the engine is thinking, or waits to.
func (b *Board) EngineRuns() bool {
	waits := b.Engine.On && b.Engine.sought == nil
	return b.Engine.Thinking || waits
}

// SwitchEngine stops the engine if it runs, and else starts it.
func (b *Board) SwitchEngine() []work.Effect {
	if b.Library.On {
		b.Library = Library{}
	} else if b.EngineRuns() {
		b.Engine.On = false
		return b.Engine.pause(b.Position)
	}

	b.Engine.On = true
	b.Engine.sought = nil
	return b.lookAtPosition()
}

// Think searches the position once, whether or not the engine is on.
func (b *Board) Think(effort Effort) ([]work.Effect, error) {
	if b.Position.Over() {
		return nil, rules.ErrGameOver
	}
	return b.Engine.start(b.Position, effort), nil
}

// think starts on a position, unless the engine is off or has started on it.
func (e *Engine) think(position rules.Game) []work.Effect {
	switch {
	case !e.On || position.Over():
		return e.pause(position)
	case e.sought != nil && *e.sought == position:
		return nil
	}
	return e.start(position, Effort{})
}

func (e *Engine) start(position rules.Game, effort Effort) []work.Effect {
	e.turnTo(position)
	e.Thinking = true
	e.sought = &position
	return []work.Effect{think{search: e.search, analyst: e.analyst, position: position, effort: effort}}
}

// pause stops any search. The lines stay if they are about the position.
func (e *Engine) pause(position rules.Game) []work.Effect {
	e.turnTo(position)
	e.Thinking = false
	e.sought = nil
	return []work.Effect{stopThinking{}}
}

func (e *Engine) turnTo(position rules.Game) {
	e.search++
	e.Withheld = false
	if position != e.position {
		e.position = position
		e.Lines = nil
	}
}

func (e *Engine) take(t thought) []work.Effect {
	if t.search != e.search {
		return nil
	}

	// A search that is begun again soon passes the depth that is shown, and until then says less.
	deeper := len(t.lines) > 0 && (len(e.Lines) == 0 || t.lines[0].Depth >= e.Lines[0].Depth)
	if deeper || t.withheld {
		e.Lines = t.lines
	}
	e.Withheld = t.withheld
	e.Thinking = t.more != nil

	switch {
	case t.withheld:
		return []work.Effect{awaitAdvice{game: e.position, slot: work.EngineSlot}}
	case t.more != nil:
		return []work.Effect{awaitThought{more: t.more}}
	}
	return nil
}

// think starts a search, and answers with its first lines.
type think struct {
	search   int
	analyst  *coach.Analyst
	position rules.Game
	effort   Effort
}

// thought is the latest that a search has found.
type thought struct {
	work.IsEvent
	search   int
	lines    []coach.Assessment
	withheld bool
	// more brings the next thought. It is nil in the last.
	more <-chan thought
}

func (e think) Begin(r *work.Runner) work.Task {
	return r.In(work.EngineSlot, func(ctx context.Context) work.Event {
		thoughts := make(chan thought, 1)
		go e.run(ctx, r.Engines, thoughts)
		return <-thoughts
	})
}

// run never waits for the screen: a thought that has not been taken gives way to the next.
func (e think) run(ctx context.Context, engines *coach.Pool, thoughts chan thought) {
	send := func(t thought) {
		t.search = e.search
		select {
		case <-thoughts:
		default:
		}
		thoughts <- t
	}

	limit := LongestThought
	if e.effort.Time > 0 {
		limit = min(e.effort.Time, limit)
	}
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()

	inquiry := coach.Inquiry{
		Position: e.position,
		Nodes:    e.effort.Nodes,
		Report:   func(lines []coach.Assessment) { send(thought{lines: lines, more: thoughts}) },
	}
	lines, err := engines.Analyse(ctx, e.analyst, inquiry)
	send(thought{lines: lines, withheld: err != nil})
}

// awaitThought answers with a search's next thought. A search that is cancelled sends its last at once.
type awaitThought struct{ more <-chan thought }

func (e awaitThought) Begin(r *work.Runner) work.Task {
	return func() work.Event {
		work.WaitFor(r.Context(), time.After(reportInterval))
		return <-e.more
	}
}

type stopThinking struct{}

func (stopThinking) Begin(r *work.Runner) work.Task {
	r.Stop(work.EngineSlot)
	return nil
}
