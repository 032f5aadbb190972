package fairplay

import (
	"cmp"
	"context"
	"sync"
	"testing/synctest"

	"tictactoe/internal/flow"
	"tictactoe/internal/work"
)

// player steps a game and does its effects, as a face does.
type player struct {
	// mu guards the state, which answers change from the background.
	mu     sync.Mutex
	state  flow.State
	runner *work.Runner
	closed bool
}

func newPlayer(parts flow.Parts) *player {
	p := &player{runner: flow.NewRunner(context.Background(), parts, 0)}
	if opening := parts.Opening(); opening != nil {
		_ = p.do(opening) // opening is never refused
	}
	return p
}

// do passes an event on, and returns why it was refused once all has come to rest.
func (p *player) do(event work.Event) error {
	p.mu.Lock()
	refusal := p.step(event)
	p.mu.Unlock()

	synctest.Wait()
	return refusal
}

func (p *player) step(event work.Event) error {
	next, effects := p.state.Step(event, p.runner.Now())
	p.state = next
	refusal := next.Refusal

	for _, effect := range effects {
		task := p.runner.Start(effect)
		if work.InBackground(effect) {
			go func() { p.answer(task()) }()
		} else if answer := task(); answer != nil {
			refusal = cmp.Or(refusal, p.step(answer))
		}
	}
	return refusal
}

func (p *player) answer(event work.Event) {
	p.mu.Lock()
	defer p.mu.Unlock()

	if event != nil && !p.closed {
		_ = p.step(event) // news is no request, so it has no refusal
	}
}

func (p *player) sees() flow.State {
	p.mu.Lock()
	defer p.mu.Unlock()

	return p.state
}

func (p *player) close() {
	p.mu.Lock()
	p.closed = true
	p.runner.Close()
	p.mu.Unlock()

	synctest.Wait()
}
