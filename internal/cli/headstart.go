package cli

import (
	"io"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"tictactoe/internal/terminal"
)

// loadingWait is how long the first frame waits for what its screen loads. Longer work, such as
// reading hundreds of saved games or the computer's first move, shows in a later frame.
const loadingWait = 3 * time.Millisecond

// headStart is a model that shows the first frame of another as soon as it is ready, where
// Bubble Tea would wait for its renderer's first tick.
//
// It works inside the program, so the terminal is in raw mode and takes escape sequences by then,
// and every key and answer is read by Bubble Tea as usual.
type headStart struct {
	source tea.Model
	out    *earlyOutput
	// wait is the longest wait for the terminal's background.
	wait  time.Duration
	stage stage
	// measure, if set, reads the window's size afresh.
	measure func() (tea.WindowSizeMsg, error)

	// What is known of the terminal so far.
	size              tea.WindowSizeMsg
	sized             bool
	colorsKnown       bool
	backgroundAsked   bool
	backgroundSettled bool

	// loaded is set once the source's first commands have answered, or are overdue.
	// A frame before that might only flash by.
	loaded bool
	// first is the frame that is shown early.
	first tea.View
}

// stage is how far the first frame has come.
type stage int

const (
	// measuring holds the source's frames, since one without the size and the colours would be wasted.
	measuring stage = iota
	// listening lets the source draw while the terminal's background and its own first answers are awaited.
	listening
	// showing gives the renderer only the first frame, so that it paints what is on the screen already.
	showing
	// handedOver leaves everything to the renderer.
	handedOver
)

type (
	// backgroundOverdueMsg ends the wait for the terminal's background.
	backgroundOverdueMsg struct{}
	// loadedMsg comes after the answers to the source's first commands, and after loadingWait.
	loadedMsg struct{}
	// showFirstMsg comes once the renderer has been given the first frame.
	showFirstMsg struct{}
	// handedOverMsg comes once the renderer has painted.
	handedOverMsg struct{}
)

// newHeadStart returns the model to run. The program must write to its out, which must be closed afterwards.
func newHeadStart(source tea.Model, to io.Writer, wait time.Duration) *headStart {
	return &headStart{source: source, out: newEarlyOutput(to), wait: wait}
}

// backgroundWait returns how long a first frame should wait to hear whether the terminal is light or dark.
// It is short, since some terminals never say. A later answer recolours the frame.
func backgroundWait(env terminal.Env) time.Duration {
	if env.Get("TERM") == "xterm-kitty" {
		return 6 * time.Millisecond // kitty always answers, but lets output gather for 3 ms before reading it
	}
	return 1500 * time.Microsecond
}

// Init is the source's, which must ask for the terminal's background.
func (h *headStart) Init() tea.Cmd {
	load := tea.Sequence(h.source.Init(), message(loadedMsg{}))
	giveUp := tea.Tick(loadingWait, func(time.Time) tea.Msg { return loadedMsg{} })
	return tea.Batch(load, giveUp, h.tell(terminal.HoldFrames(true)))
}

// View is the source's, except between showing the first frame and handing over.
func (h *headStart) View() tea.View {
	if h.stage == showing {
		return h.first
	}
	return h.source.View()
}

// Update passes every message on, and takes the first frame as far as it can go.
func (h *headStart) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if h.stage == handedOver {
		return h, h.tell(msg)
	}

	commands := []tea.Cmd{h.observe(msg), h.tell(msg)}

	measured := h.sized && h.colorsKnown
	if h.stage == measuring && measured && h.backgroundAsked {
		h.stage = listening
		commands = append(commands, h.tell(terminal.HoldFrames(false)))
	}

	ready := h.backgroundSettled && h.loaded
	if h.stage == listening && ready {
		h.stage = showing
		h.first = h.source.View()
		commands = append(commands, message(showFirstMsg{}))
	}
	return h, tea.Batch(commands...)
}

func (h *headStart) tell(msg tea.Msg) tea.Cmd {
	_, cmd := h.source.Update(msg)
	return cmd
}

// message returns a command that does nothing but send a message.
func message(msg tea.Msg) tea.Cmd {
	return func() tea.Msg { return msg }
}

// observe does what a message means for the first frame.
func (h *headStart) observe(msg tea.Msg) tea.Cmd {
	if msg == tea.RequestBackgroundColor() {
		return h.askBackground()
	}

	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		h.size = msg
		h.sized = true
		if h.stage == showing {
			h.out.outdate()
		}
	case tea.ColorProfileMsg:
		h.colorsKnown = true
	case tea.BackgroundColorMsg, backgroundOverdueMsg:
		h.backgroundSettled = true
	case loadedMsg:
		h.loaded = true
	case showFirstMsg:
		h.out.show(h.first.Content)
		return h.awaitRenderer
	case handedOverMsg:
		h.stage = handedOver
		return h.checkSize()
	}
	return nil
}

// checkSize catches a resize that came after Bubble Tea had read the size, but before it listened for changes.
func (h *headStart) checkSize() tea.Cmd {
	if h.measure == nil {
		return nil
	}

	believed := h.size
	return func() tea.Msg {
		if actual, err := h.measure(); err == nil && actual != believed {
			return actual
		}
		return nil
	}
}

// askBackground puts at once the question that Bubble Tea has just queued for its first tick.
// Only from then on does Bubble Tea wait for answers on quitting, which keeps them from the shell.
func (h *headStart) askBackground() tea.Cmd {
	h.backgroundAsked = true
	_, _ = io.WriteString(h.out, ansi.RequestBackgroundColor) // the renderer meets the same failure, and reports it
	return tea.Tick(h.wait, func(time.Time) tea.Msg { return backgroundOverdueMsg{} })
}

func (h *headStart) awaitRenderer() tea.Msg {
	<-h.out.finished
	return handedOverMsg{}
}
