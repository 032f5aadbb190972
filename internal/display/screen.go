// Package display draws a Bubble Tea model on a distant terminal, in place of the
// stock renderer. That one keeps two buffers of cells and a timer for each program,
// which a server with thousands cannot afford. This one keeps the last frame's lines,
// and sends the cells that differ.
//
// It never scrolls, erases part of a line or sends a line feed, so it depends neither
// on what a terminal fills erased cells with, nor on how a pty maps line ends.
package display

import (
	"fmt"
	"io"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"tictactoe/internal/terminal"
)

// Model is a model that fills the window, and wants the mouse and pastes.
type Model interface {
	tea.Model
	// Lines is asked in place of View. Each line starts in the terminal's own style.
	Lines() []string
}

// Screen is the model to run, with [Options]. Close it once the program has returned.
//
// Of Bubble Tea's commands that write to the terminal, it obeys [tea.Raw] and [tea.ClearScreen].
type Screen struct {
	model Model
	out   io.Writer
	frame frame

	// open is set while the terminal is in the screen's modes.
	open bool
	// held is set while the terminal is to get no new frame.
	held bool
}

// New returns a screen that draws a model in a depth of colour. It ignores failures
// to write: the caller owns the connection, and ends the program if that breaks.
func New(model Model, out io.Writer, colors colorprofile.Profile) *Screen {
	return &Screen{model: model, out: out, frame: frame{colors: colors}}
}

// Options returns what a program needs to leave the terminal to a [Screen].
func Options() []tea.ProgramOption {
	return []tea.ProgramOption{
		tea.WithoutRenderer(),
		tea.WithOutput(io.Discard),
		// The renderer's timer runs even without a renderer, for half a second after each message.
		tea.WithFPS(1),
	}
}

const (
	takeTerminal = ansi.SetModeAltScreenSaveCursor + ansi.HideCursor + ansi.SetModeBracketedPaste +
		ansi.SetModeMouseAnyEvent + ansi.SetModeMouseExtSgr

	restoreTerminal = ansi.ResetStyle + ansi.ResetModeMouseExtSgr + ansi.ResetModeMouseAnyEvent +
		ansi.ResetModeBracketedPaste + ansi.ResetModeAltScreenSaveCursor + ansi.ShowCursor
)

// Init takes the terminal. The first frame waits for the window's size.
func (s *Screen) Init() tea.Cmd {
	s.open = true

	// Apple's Terminal prints the end of this question, which the first frame then erases.
	s.write(takeTerminal + ansi.RequestModeSynchronizedOutput)
	started := s.model.Init()

	// Bubble Tea sends this and the size in either order, and the first frame needs both.
	_, cmd := s.model.Update(tea.ColorProfileMsg{Profile: s.frame.colors})
	return tea.Batch(started, cmd)
}

// Update passes a message on, and sends what it has changed.
func (s *Screen) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	s.observe(msg)
	_, cmd := s.model.Update(msg)

	if s.open && !s.held {
		s.frame.draw(s.out, s.model.Lines())
	}
	return s, cmd
}

// observe acts on the messages that are meant for a renderer.
func (s *Screen) observe(msg tea.Msg) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		s.frame.resize(msg.Width, msg.Height)
	case tea.ModeReportMsg:
		if msg.Mode == ansi.ModeSynchronizedOutput {
			s.frame.synchronized = msg.Value.IsSet() || msg.Value == ansi.ModeReset
		}
	case tea.RawMsg:
		s.write(fmt.Sprint(msg.Msg))
	case terminal.HoldFrames:
		s.held = bool(msg)
	}

	// The type of this message is not exported.
	if msg == tea.ClearScreen() {
		s.frame.forget()
	}
}

// View is empty, since Update has drawn already.
func (s *Screen) View() tea.View { return tea.View{} }

// Close gives the terminal back as it was.
func (s *Screen) Close() {
	if s.open {
		s.open = false
		s.write(restoreTerminal)
	}
}

func (s *Screen) write(sequence string) { _, _ = io.WriteString(s.out, sequence) }
