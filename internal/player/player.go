// Package player assembles what one player needs, in the same way for the
// command line and for a visitor over SSH: the flags, and either face.
package player

import (
	"context"
	"math/rand/v2"

	"github.com/charmbracelet/colorprofile"

	"tictactoe/internal/coach"
	"tictactoe/internal/flow"
	"tictactoe/internal/terminal"
	"tictactoe/model"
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
	p.Parts.Opponent = p.opponent()
	p.Parts.Second = p.Second
	p.Parts.Wishes = p.overrides
	if !p.Resume {
		return nil
	}

	game, err := p.Parts.Store.Resume(ctx, "")
	if err != nil {
		return err
	}
	p.Parts.Resumed = &game
	return nil
}

// opponent returns the computer's level, if it plays, and its seed.
func (p *Player) opponent() coach.Opponent {
	level := p.level
	if p.Second && level == "" {
		level = coach.Medium
	}
	if p.seed == nil {
		return coach.Opponent{Level: level, Seed: rand.Uint64()}
	}

	// A repeatable search takes all its nodes however busy the machine is, and a
	// seed must not win a player more of engines that are shared.
	ownEngines := p.Parts.Engines == nil
	return coach.Opponent{Level: level, Seed: *p.seed, Repeatable: ownEngines}
}

// Model returns the full screen. Close it.
func (p *Player) Model() *model.Model {
	return model.New(model.Config{
		Variant:   p.Size.Variant,
		Theme:     p.Theme,
		ASCII:     p.ASCII || p.Env.ASCIIOnly(),
		NoColor:   p.Env.NoColor() && p.Theme == "", // any theme on the command line asks for colour
		NoSweep:   p.NoSweep,
		Pictures:  p.Pictures,
		Numbering: p.Numbering,
		Parts:     p.Parts,
	})
}

// Colors returns the depth of colour that the terminal has. The model leaves it unused if NO_COLOR says so.
func (p *Player) Colors(detect func(env []string) colorprofile.Profile) colorprofile.Profile {
	return p.Env.Colors(detect)
}
