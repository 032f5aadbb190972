package picture

import (
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"

	"tictactoe/internal/terminal"
	"tictactoe/view"
)

// probe finds out how a terminal can show pictures.
//
// It asks in rounds, one at a time. Each ends with the fence, which every terminal answers, and
// nothing is decided before that answer. The first round is harmless anywhere. The second has the
// questions that some terminals would print or take for a command, and goes only to those that
// the first has shown to know better.
type probe struct {
	// inMultiplexer is set if the environment shows tmux or screen.
	inMultiplexer bool
	window        windowSize

	measurePty func() (width, height int)

	heard answers
	// known is what followed from the answers, when last no question was open.
	known abilities

	// unconcluded is set if answers have come since.
	unconcluded bool

	// awaiting is set while a round's fence is unanswered. The latest was asked at askedAt.
	awaiting bool
	askedAt  time.Time
	// overdue is set if that of the first round is taken never to come.
	overdue bool

	// What has been asked. The questions of size are due again after a resize.
	nameAsked, kittyAsked, sizeAsked, limitsAsked bool
}

// fence asks for the primary device attributes. The shorter spelling is left to Bubble Tea,
// which is seen by it to be ending.
var fence = ansi.PrimaryDeviceAttributes(0)

// The window operations that ask for sizes in pixels.
const (
	reportWindowPixels = 14
	reportCellSize     = 16
)

// silenceWait is how long a player who demands pictures goes without them, if the terminal says nothing.
const silenceWait = 500 * time.Millisecond

// overdueMsg comes after silenceWait.
type overdueMsg struct{}

func newProbe(env terminal.Env) probe {
	term := env.Get("TERM")
	inTmux := env.Get("TMUX") != "" || strings.HasPrefix(term, "tmux")
	inScreen := env.Get("STY") != "" || strings.HasPrefix(term, "screen")
	return probe{inMultiplexer: inTmux || inScreen}
}

// observe takes note of what a message says about the terminal.
func (p *probe) observe(msg tea.Msg) {
	if p.heard.take(msg) {
		p.unconcluded = true
	}

	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		p.window = windowSize{columns: msg.Width, lines: msg.Height}

		// The font may have changed.
		p.sizeAsked = false
		p.limitsAsked = false
	case uv.PrimaryDeviceAttributesEvent:
		p.awaiting = false
	case overdueMsg:
		p.overdue = true
	}
}

// ask returns the command that puts the next round, if one is due. If none is, it concludes.
func (p *probe) ask(mode view.PictureMode) tea.Cmd {
	sized := p.window.columns > 0 && p.window.lines > 0
	if p.awaiting || !sized || !p.wanted(mode) {
		return nil
	}

	questions := p.takeDueQuestions()
	if questions == "" {
		p.conclude()
		return nil
	}

	p.awaiting = true
	p.askedAt = time.Now()
	round := []tea.Cmd{
		tea.Raw(questions + fence),
		// On quitting, Bubble Tea keeps answers from the shell only if it has lately asked something itself.
		tea.RequestTerminalVersion,
	}
	if mode == view.PicturesOn && !p.heard.fenced {
		round = append(round, tea.Tick(silenceWait, func(time.Time) tea.Msg { return overdueMsg{} }))
	}
	return tea.Batch(round...)
}

// conclude works out what the answers mean, if there are new ones.
func (p *probe) conclude() {
	if !p.unconcluded {
		return
	}
	p.unconcluded = false

	var pty pixelSize
	if p.measurePty != nil {
		pty.width, pty.height = p.measurePty()
	}
	p.known = p.heard.abilities(p.window, pty)
}

// takeDueQuestions returns them, and counts them as asked.
func (p *probe) takeDueQuestions() string {
	if p.heard.namesMultiplexer() {
		return ""
	}

	var questions string
	if !p.nameAsked {
		p.nameAsked = true
		questions += ansi.RequestNameVersion
	}
	if !p.sizeAsked {
		p.sizeAsked = true
		questions += ansi.WindowOp(reportCellSize) + ansi.WindowOp(reportWindowPixels)
	}
	if !p.kittyAsked && p.heard.mayHaveKitty() {
		p.kittyAsked = true
		questions += graphicsQuery()
	}
	if !p.limitsAsked && p.heard.sixel {
		p.limitsAsked = true
		p.heard.imageLimits = nil
		questions += requestSixelLimits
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
		return !p.inMultiplexer
	}
}

// choose returns the way in which pictures are to be shown.
func (p *probe) choose(mode view.PictureMode) method {
	demanded := mode == view.PicturesOn
	measured := p.known.cell != cellSize{}
	hasCell := (measured || demanded) && p.cell().plausible()
	if !p.wanted(mode) || !hasCell || p.heard.namesMultiplexer() {
		return textOnly
	}

	silent := p.overdue && !p.heard.fenced && !p.heard.kittyFailed
	switch {
	case p.known.kitty, demanded && silent:
		return byKitty
	case p.known.sixel && p.known.traits.allow(p.cell(), p.window):
		return bySixel
	default:
		return textOnly
	}
}

// usualCell serves a player who demands pictures of a terminal that gives no size. It is that of the VT340.
var usualCell = cellSize{width: 10, height: 20}

// cell returns the size to draw for.
func (p *probe) cell() cellSize {
	if p.known.cell == (cellSize{}) {
		return usualCell
	}
	return p.known.cell
}
