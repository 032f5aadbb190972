// Package picture shows a frame's pictures by the kitty graphics protocol, which no
// other package knows.
//
// A [Screen] stands on both sides of Bubble Tea. Round the model, it asks the terminal
// what it can do. In the output, it sees each erase as it goes by and puts the pictures
// back after it, an order that a command could not be sure of.
package picture

import (
	"context"
	"io"
	"slices"

	tea "charm.land/bubbletea/v2"

	"tictactoe/internal/pace"
	"tictactoe/internal/terminal"
	"tictactoe/view"
)

// Source is a model whose frames may have pictures, once it is told [terminal.HasPictures].
type Source interface {
	tea.Model
	Lines() []string
	Pictures() (view.PictureMode, []view.Placement)
}

// Screen is the model to run, and the output to run it on.
type Screen struct {
	source Source
	out    *output
	probe  probe

	// usable is what the source was last told by [terminal.HasPictures].
	usable bool
	// scene is the last that was given to the output.
	scene scene
}

// New returns a screen whose work is charged to a share. It lasts until the context ends.
func New(ctx context.Context, source Source, to io.Writer, env terminal.Env, share pace.Share) *Screen {
	return &Screen{source: source, out: newOutput(ctx, to, share), probe: newProbe(env)}
}

// Write passes Bubble Tea's output on to the terminal, and keeps the pictures in step with it.
func (s *Screen) Write(p []byte) (int, error) { return s.out.write(p) }

// Init is the model's.
func (s *Screen) Init() tea.Cmd { return s.source.Init() }

// View is the model's.
func (s *Screen) View() tea.View { return s.source.View() }

// Lines is the model's.
func (s *Screen) Lines() []string { return s.source.Lines() }

// Update notes the terminal's answers, passes every message on, and shows the pictures that result.
func (s *Screen) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	s.probe.observe(msg)
	_, sourceCmd := s.source.Update(msg)

	mode, _ := s.source.Pictures()
	commands := s.probe.ask(mode)
	if usable := s.probe.usable(mode); usable != s.usable {
		s.usable = usable
		_, cmd := s.source.Update(terminal.HasPictures(usable))
		commands = append(commands, cmd)
	}
	s.showPictures(s.probe.cell(mode))

	commands = append(commands, sourceCmd)
	return s, tea.Batch(commands...)
}

// showPictures gives the source's pictures to the output, if they have changed.
func (s *Screen) showPictures(cell cellSize) {
	_, placements := s.source.Pictures()
	moved := !slices.Equal(placements, s.scene.placements)
	resized := cell != s.scene.cell && placements != nil
	if moved || resized {
		s.scene = scene{cell: cell, placements: placements}
		s.out.show(s.scene)
	}
}
