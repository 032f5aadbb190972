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
	"strings"

	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"

	"tictactoe/internal/pace"
	"tictactoe/internal/terminal"
	"tictactoe/view"
)

// Source is a model whose frames may have pictures, once it is told [terminal.HasPictures].
type Source interface {
	tea.Model
	Pictures() (view.PictureMode, []view.Placement)
}

// cellSize is in pixels.
type cellSize struct{ w, h int }

// usualCell serves a player who demands pictures of a terminal that gives no size. It scales them.
var usualCell = cellSize{10, 20}

func (c cellSize) plausible() bool {
	return c.w >= 3 && c.w <= 128 && c.h >= c.w && c.h <= 4*c.w
}

// Screen is the model to run, and the output to run it on.
type Screen struct {
	source Source
	out    *output
	// multiplexed is set under tmux or screen, which take a query for a title.
	multiplexed bool

	cell cellSize
	// sizeAsked and queried are the two questions, in the order asked.
	sizeAsked, queried, answered, failed, usable bool
	scene                                        scene
}

// New returns a screen whose work is charged to a share. It lasts until the context ends.
func New(ctx context.Context, source Source, to io.Writer, env terminal.Env, share pace.Share) *Screen {
	term := env.Get("TERM")
	return &Screen{
		source: source, out: newOutput(ctx, to, share),
		multiplexed: env.Get("TMUX") != "" || strings.HasPrefix(term, "tmux") || strings.HasPrefix(term, "screen"),
	}
}

func (s *Screen) Write(p []byte) (int, error) { return s.out.write(p) }

// Init is the model's.
func (s *Screen) Init() tea.Cmd { return s.source.Init() }

// View is the model's.
func (s *Screen) View() tea.View { return s.source.View() }

// The graphics query is sent only to a terminal that has told its cell size. That
// question is harmless anywhere, and those that answer it also skip a query in silence.
const (
	askCellSize = "\x1b[16t"
	queryID     = 31
)

// Update takes the terminal's answers, and passes everything else on.
func (s *Screen) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	var commands []tea.Cmd
	switch msg := msg.(type) {
	case uv.CellSizeEvent:
		s.cell = cellSize{msg.Width, msg.Height}
	case uv.KittyGraphicsEvent:
		ok := string(msg.Payload) == "OK"
		s.answered, s.failed = s.answered || ok && msg.Options.ID == queryID, s.failed || !ok
	case tea.WindowSizeMsg:
		s.sizeAsked = false // the font may have changed
	}
	_, cmd := s.source.Update(msg)

	mode, _ := s.source.Pictures()
	wanted := mode == view.PicturesOn || mode != view.PicturesOff && !s.multiplexed
	if wanted && !s.sizeAsked {
		s.sizeAsked, commands = true, append(commands, tea.Raw(askCellSize))
	}
	if wanted && !s.queried && s.cell.plausible() {
		s.queried, commands = true, append(commands, tea.Raw(ansi.KittyGraphics([]byte("AAAA"), "i=31", "s=1", "v=1", "a=q", "t=d", "f=24")))
	}
	cell := s.cell
	if cell == (cellSize{}) && mode == view.PicturesOn {
		cell = usualCell
	}
	if usable := wanted && (s.answered || mode == view.PicturesOn) && cell.plausible() && !s.failed; usable != s.usable {
		_, redrawn := s.source.Update(terminal.HasPictures(usable))
		s.usable, commands = usable, append(commands, redrawn)
	}
	if _, placements := s.source.Pictures(); !slices.Equal(placements, s.scene.placements) || cell != s.scene.cell && placements != nil {
		s.scene = scene{cell, placements}
		s.out.show(s.scene)
	}
	return s, tea.Batch(append(commands, cmd)...)
}
