package model

import (
	"context"
	"time"

	tea "charm.land/bubbletea/v2"

	"tictactoe/internal/engine"
	"tictactoe/internal/match"
	"tictactoe/internal/phrase"
	"tictactoe/rules"
	"tictactoe/view"
)

// leastThought keeps an instant reply from landing in the same frame as the
// player's own move, where it would be hard to follow.
const leastThought = 200 * time.Millisecond

// think starts the computer's search if it is to move, and cancels any other.
func (p *play) think() tea.Cmd {
	m, state, opponent := p.app, p.state, p.computer
	if m.screen == screen(p) { // a room's game goes on behind its replay
		m.working.stop()
	}
	if opponent.Level == "" || !state.ToMove(match.Guest.Sides()) {
		return nil
	}
	return m.await(&m.working, func(ctx context.Context) continuation {
		began := time.Now()
		move, _ := m.engines.Move(ctx, state.Game, state.Number, opponent) // fails only if cancelled
		pause(ctx, leastThought-time.Since(began))
		return func() tea.Cmd { return p.apply(match.Guest.Sides(), match.Request{Kind: match.Move, Square: move}) }
	})
}

func (p *play) askForHint() tea.Cmd {
	m, game := p.app, p.state.Game
	if !p.state.ToMove(p.sides) {
		return nil
	}
	m.say("Looking for a good move…")
	return m.await(&m.working, func(ctx context.Context) continuation {
		hint, _ := m.engines.Hint(ctx, game)
		return func() tea.Cmd {
			p.hint, p.cursor, m.notice = hint, hint.Move, view.Message{}
			return nil
		}
	})
}

func hintText(v rules.Variant, hint engine.Hint) string {
	text := "Hint: " + phrase.Square(v, hint.Move)
	if hint.Reason != "" {
		text += " (" + hint.Reason + ")"
	}
	return text + "."
}
