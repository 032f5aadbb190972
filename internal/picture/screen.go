// Package picture shows a frame's pictures by the kitty graphics protocol or by Sixel,
// which no other package knows.
//
// A [Screen] stands on both sides of the renderer. Round the model, it asks the terminal
// what it can do. In the output, it sees each erase as it goes by and puts the pictures
// back after it, an order that a command could not be sure of.
//
// Text wipes a Sixel picture, and a renderer says neither which cells it will write nor when.
// So under Sixel the text is drawn here too, and the renderer is given a frame that never changes.
package picture

import (
	"context"
	"io"
	"slices"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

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

	colors    colorprofile.Profile
	focusings int

	method method
	// latest is the last job that was given to the output, or has only the protocol for the next.
	latest job
	// standIn is what the renderer gets in place of the source's lines, unless it is nil.
	standIn []string
}

// New returns a screen whose work is charged to a share. It lasts until the context ends.
func New(ctx context.Context, source Source, to io.Writer, env terminal.Env, share pace.Share) *Screen {
	return &Screen{source: source, out: newOutput(ctx, to, share), probe: newProbe(env)}
}

// MeasureWindowBy gives the screen a way to learn the window's size in pixels from its pty, which
// says 0 if it does not know. That serves where the terminal gives no size. It must be quick.
func (s *Screen) MeasureWindowBy(measure func() (width, height int)) { s.probe.measurePty = measure }

// ExpectsAnswers reports whether the terminal has lately been asked something that it has not yet answered.
// It is for a program that has ended, and does not read its own input.
func (s *Screen) ExpectsAnswers() bool {
	return s.probe.awaiting && time.Since(s.probe.askedAt) < time.Second
}

// Write passes the renderer's output on to the terminal, and keeps the pictures in step with it.
func (s *Screen) Write(p []byte) (int, error) {
	if err := s.out.write(p); err != nil {
		return 0, err
	}
	return len(p), nil
}

// Init is the model's.
func (s *Screen) Init() tea.Cmd { return s.source.Init() }

// View is the model's, with the lines that the renderer is to draw.
func (s *Screen) View() tea.View {
	v := s.source.View()
	if s.standIn != nil {
		v.Content = strings.Join(s.standIn, "\n")
	}
	return v
}

// Lines returns what the renderer is to draw.
func (s *Screen) Lines() []string {
	if s.standIn != nil {
		return s.standIn
	}
	return s.source.Lines()
}

// Update notes the terminal's answers, passes every message on, and shows the pictures that result.
func (s *Screen) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	s.observe(msg)
	_, sourceCmd := s.source.Update(msg)

	mode, _ := s.source.Pictures()
	questions := s.probe.ask(mode)
	switched := s.use(s.probe.choose(mode))
	s.show()

	return s, tea.Batch(questions, switched, sourceCmd)
}

func (s *Screen) observe(msg tea.Msg) {
	s.probe.observe(msg)

	switch msg := msg.(type) {
	case tea.ColorProfileMsg:
		s.colors = msg.Profile
	case tea.FocusMsg:
		s.focusings++
	}

	// The renderer is about to erase the screen and draw all of it, so what it is given can change unseen.
	_, resized := msg.(tea.WindowSizeMsg)
	if resized || msg == tea.ClearScreen() {
		s.standIn = nil
		if s.method == bySixel {
			s.standIn = []string{" "}
		}
	}
}

// use changes the method, and tells the source whether it has pictures.
func (s *Screen) use(m method) tea.Cmd {
	if m == s.method {
		return nil
	}

	var handBack tea.Cmd
	if s.method == bySixel {
		handBack = tea.ClearScreen
	}
	if m == bySixel {
		s.standIn = append([]string{}, s.Lines()...) // as it has drawn them already, and never nil
	}

	s.method = m
	s.latest = job{protocol: m.start()}
	s.out.use(s.latest.protocol)

	_, cmd := s.source.Update(terminal.HasPictures(m != textOnly))
	return tea.Batch(handBack, cmd)
}

// show gives the source's frame to the output, if that has changed.
func (s *Screen) show() {
	if s.method == textOnly {
		return
	}

	next := scene{medium: medium{cell: s.probe.cell()}}
	_, next.placements = s.source.Pictures()
	if s.method == bySixel {
		next.lines = s.source.Lines()
		next.window = s.probe.window
		next.colors = s.colors
		next.focusings = s.focusings
		next.traits = s.probe.known.traits
	}
	if next.equal(s.latest.scene) {
		return
	}

	next.lines = slices.Clone(next.lines) // the source's are good only until its next Update
	s.latest.scene = next
	s.out.show(s.latest)
}
