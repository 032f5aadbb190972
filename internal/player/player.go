// Package player assembles what one player needs, in the same way for the
// command line and for a visitor over SSH: the flags, and either face.
package player

import (
	"context"
	"io"

	"github.com/charmbracelet/colorprofile"

	"tictactoe/internal/coach"
	"tictactoe/internal/flow"
	"tictactoe/internal/match"
	"tictactoe/internal/plain"
	"tictactoe/internal/store"
	"tictactoe/internal/terminal"
	"tictactoe/model"
	"tictactoe/rules"
)

// Player is a person or a script, with what they asked for and what they are connected to.
type Player struct {
	Game
	Look
	// Env is that of the player's terminal.
	Env   terminal.Env
	Parts flow.Parts
}

// Prepare completes the parts from the flags, which may name a saved game.
func (p *Player) Prepare(ctx context.Context) error {
	p.Parts.Opponent, p.Parts.Second, p.Parts.Wishes = p.opponent(), p.Second, p.wishes
	// A seeded game gets no more of shared engines than any other.
	p.Parts.Opponent.Repeatable = p.seed != nil && p.Parts.Engines == nil
	if !p.Resume {
		return nil
	}
	game, err := p.Parts.Store.Resume(ctx, "")
	p.Parts.Resumed = &game
	return err
}

// Model returns the full screen. Close it.
func (p *Player) Model() *model.Model {
	return model.New(model.Config{
		Variant: p.Size.Variant, Theme: p.Theme, ASCII: p.ASCII || p.Env.ASCIIOnly(), NoSweep: p.NoSweep, Pictures: p.Pictures, Parts: p.Parts,
	})
}

// Colors returns the depth of colour to draw in. A theme on the command line overrides NO_COLOR.
func (p *Player) Colors(detect func(env []string) colorprofile.Profile) colorprofile.Profile {
	return p.Env.Colors(p.Theme != "", detect)
}

// Lines is where line mode is played.
type Lines struct {
	In  io.Reader
	Out io.Writer
	// Echo is set if nothing else shows what is typed, and CanClear if the output is a terminal.
	Echo, CanClear bool
	// Script is set if the game is no part of the player's history.
	Script bool
}

// PlayLines plays one game in line mode.
func (p *Player) PlayLines(ctx context.Context, lines Lines) error {
	settings, _ := p.Parts.Store.Settings() // the defaults will do
	if p.noBoard != nil {
		settings.NoBoard = *p.noBoard
		p.Parts.Store.ChangeSettings(func(s *store.Settings) { s.NoBoard = settings.NoBoard })
	}
	parts, first := p.Parts, match.Host
	if parts.Engines == nil {
		parts.Engines = coach.NewPool(1) // on one thread a script's hints do not vary
	}
	if lines.Script && parts.Seat == nil && !parts.Puzzles {
		parts.Store = nil
	}
	if p.Second {
		first = match.Guest
	}
	opening := parts.Opening()
	if opening == nil {
		opponent := store.Opponent{Computer: parts.Opponent}
		if !p.AgainstComputer() && !lines.Script {
			opponent.Friends = settings.Names
		}
		opening = flow.NewGame(p.Terms(rules.Classic()).Begin(first), opponent)
	}
	return plain.Play(ctx, plain.Console{
		In: lines.In, Out: lines.Out, Echo: lines.Echo, NoBoard: settings.NoBoard,
		Clear: lines.CanClear && !p.Env.Dumb() && !p.NoClear && !settings.NoBoard,
	}, parts, opening)
}
