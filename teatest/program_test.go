package teatest

import (
	"flag"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/exp/teatest/v2"

	"tictactoe/internal/display"
	"tictactoe/model"
	"tictactoe/view"
)

// patience only bounds a failing test; no passing test waits for it.
var patience = flag.Duration("patience", 3*time.Minute, "how long a scenario waits before it fails")

// program is a model running under Charm's teatest. Its raw output differs
// from run to run, so scenarios read the model's view instead.
type program struct {
	*teatest.TestModel
	terminals
	changed chan struct{} // signalled after an update
	done    chan struct{} // closed when the program has quit
}

// probe asks for the view. Messages keep their order, so the answer reflects
// all input sent before.
type probe chan string

// pictureProbe asks for the pictures, in the same way.
type pictureProbe chan []view.Placement

// resized is a scenario's change of window.
type resized tea.WindowSizeMsg

// observed passes everything but probes on to a model.
type observed struct {
	model *model.Model
	// screen passes messages on to the model, and draws it as a server does.
	screen    *display.Screen
	terminals terminals
	proofs    *proofreader
	changed   chan struct{}
}

func (o observed) Init() tea.Cmd  { return o.screen.Init() }
func (o observed) View() tea.View { return o.model.View() }

func (o observed) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case probe:
		msg <- o.View().Content
		return o, nil
	case pictureProbe:
		_, placements := o.model.Pictures()
		msg <- placements
		return o, nil
	case tea.WindowSizeMsg:
		o.terminals.resize(msg)
	}

	_, cmd := o.screen.Update(msg)
	o.proofs.read(o.model)
	select {
	case o.changed <- struct{}{}:
	default: // a signal is waiting already
	}
	return o, cmd
}

// onlyScenarioSizes drops the sizes that Bubble Tea reports. It sends the first
// from a goroutine, so that one could arrive after a scenario's own.
func onlyScenarioSizes(_ tea.Model, msg tea.Msg) tea.Msg {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		return nil
	case resized:
		return tea.WindowSizeMsg(msg)
	}
	return msg
}

func run(tb testing.TB, m *model.Model, size tea.WindowSizeMsg, colors colorprofile.Profile) *program {
	p := &program{terminals: newTerminals(tb, size), changed: make(chan struct{}, 1), done: make(chan struct{})}
	screen := display.New(m, p.distant, colors)
	screen.Update(tea.ColorProfileMsg{Profile: colors})
	screen.Update(size)

	proofs := newProofreader(tb)
	proofs.read(m)

	watched := observed{model: m, screen: screen, terminals: p.terminals, proofs: proofs, changed: p.changed}
	p.TestModel = teatest.NewTestModel(tb, watched,
		teatest.WithInitialTermSize(size.Width, size.Height),
		teatest.WithProgramOptions(
			tea.WithColorProfile(colors),
			tea.WithEnvironment([]string{"TERM=xterm-256color"}),
			tea.WithFilter(onlyScenarioSizes),
		),
	)
	go func() {
		p.WaitFinished(tb)
		close(p.done)
	}()
	return p
}

func (p *program) screen() (content string, running bool) {
	answer := make(probe, 1)
	p.Send(answer)
	select {
	case content = <-answer:
		return content, true
	case <-p.done:
		return "", false
	}
}

func (p *program) pictures() []view.Placement {
	answer := make(pictureProbe, 1)
	p.Send(answer)
	select {
	case placements := <-answer:
		return placements
	case <-p.done:
		return nil
	}
}

// waitFor reports whether the screen comes to meet a condition.
func (p *program) waitFor(condition func(screen string) bool) bool {
	deadline := time.After(*patience)
	for {
		screen, running := p.screen()
		if !running {
			return false
		}
		if condition(screen) {
			return true
		}

		select {
		case <-p.changed:
		case <-deadline:
			return false
		}
	}
}

func (p *program) quits() bool {
	select {
	case <-p.done:
		return true
	case <-time.After(*patience):
		return false
	}
}

func (p *program) stop() {
	p.Send(tea.Quit())
	<-p.done
}
