package picture

import (
	"strings"

	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"

	"tictactoe/internal/terminal"
	"tictactoe/view"
)

// cellSize is in pixels.
type cellSize struct{ width, height int }

// usualCell serves a player who demands pictures of a terminal that gives no size. The terminal scales them.
var usualCell = cellSize{width: 10, height: 20}

// plausible reports whether a font could have cells of this size.
func (c cellSize) plausible() bool {
	const narrowest, widest, tallestRatio = 3, 128, 4
	widthFits := c.width >= narrowest && c.width <= widest
	shapeFits := c.height >= c.width && c.height <= tallestRatio*c.width
	return widthFits && shapeFits
}

// reportCellSize is the window operation that asks for a cellSize.
const reportCellSize = 16

// probe finds out whether a terminal can show pictures. It asks for the size of a cell, which is
// harmless anywhere. Only a terminal that answers is sent the graphics query, since those also
// skip it in silence if they do not know it.
type probe struct {
	// multiplexed is set under tmux or screen, which take the graphics query for a title.
	multiplexed bool

	sizeAsked bool
	// reportedCell is zero until the terminal answers.
	reportedCell cellSize

	graphicsAsked     bool
	graphicsConfirmed bool
	// failed is set for good once the terminal refuses any graphics command.
	failed bool
}

func newProbe(env terminal.Env) probe {
	term := env.Get("TERM")
	inTmux := env.Get("TMUX") != "" || strings.HasPrefix(term, "tmux")
	inScreen := strings.HasPrefix(term, "screen")
	return probe{multiplexed: inTmux || inScreen}
}

// observe takes note of what a message says about the terminal.
func (p *probe) observe(msg tea.Msg) {
	switch msg := msg.(type) {
	case uv.CellSizeEvent:
		p.reportedCell = cellSize{width: msg.Width, height: msg.Height}
	case uv.KittyGraphicsEvent:
		if string(msg.Payload) != "OK" {
			p.failed = true
		} else if msg.Options.ID == queryID {
			p.graphicsConfirmed = true
		}
	case tea.WindowSizeMsg:
		p.sizeAsked = false // the font may have changed
	}
}

// ask returns the commands that put whichever questions are due.
func (p *probe) ask(mode view.PictureMode) []tea.Cmd {
	if !p.wanted(mode) {
		return nil
	}

	var questions []tea.Cmd
	if !p.sizeAsked {
		p.sizeAsked = true
		questions = append(questions, tea.Raw(ansi.WindowOp(reportCellSize)))
	}
	if !p.graphicsAsked && p.reportedCell.plausible() {
		p.graphicsAsked = true
		questions = append(questions, tea.Raw(graphicsQuery()))
	}
	return questions
}

// wanted reports whether pictures are worth trying for.
func (p *probe) wanted(mode view.PictureMode) bool {
	switch mode {
	case view.PicturesOn:
		return true
	case view.PicturesOff:
		return false
	default:
		return !p.multiplexed
	}
}

// usable reports whether pictures are to be shown. A player who demands them needs no confirmation.
func (p *probe) usable(mode view.PictureMode) bool {
	if !p.wanted(mode) || p.failed || !p.cell(mode).plausible() {
		return false
	}
	return p.graphicsConfirmed || mode == view.PicturesOn
}

// cell returns the size to draw for.
func (p *probe) cell(mode view.PictureMode) cellSize {
	if p.reportedCell == (cellSize{}) && mode == view.PicturesOn {
		return usualCell
	}
	return p.reportedCell
}
