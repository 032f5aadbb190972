package teatest

import (
	"testing"
	"time"

	"tictactoe/model"
	"tictactoe/view"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/exp/teatest/v2"
)

// patience only bounds a failing test; no passing test waits for it.
const patience = time.Minute

// program is a model running under Charm's teatest. Its raw output differs
// from run to run, so scenarios read the model's view instead.
type program struct {
	*teatest.TestModel
	changed chan struct{}
	done    chan struct{}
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
	tea.Model
	changed chan struct{}
}

func (o observed) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if answer, ok := msg.(probe); ok {
		answer <- o.View().Content
		return o, nil
	}
	if answer, ok := msg.(pictureProbe); ok {
		_, placements := o.Model.(*model.Model).Pictures()
		answer <- placements
		return o, nil
	}
	var cmd tea.Cmd
	o.Model, cmd = o.Model.Update(msg)
	select {
	case o.changed <- struct{}{}:
	default:
	}
	return o, cmd
}

func run(tb testing.TB, m tea.Model, size tea.WindowSizeMsg, colors colorprofile.Profile) *program {
	p := &program{changed: make(chan struct{}, 1), done: make(chan struct{})}
	// Bubble Tea sends the first size from a goroutine, so that it could arrive
	// after a scenario's own. Only those count.
	ownSizes := func(_ tea.Model, msg tea.Msg) tea.Msg {
		switch msg := msg.(type) {
		case tea.WindowSizeMsg:
			return nil
		case resized:
			return tea.WindowSizeMsg(msg)
		}
		return msg
	}
	m, _ = m.Update(tea.ColorProfileMsg{Profile: colors})
	m, _ = m.Update(size)
	p.TestModel = teatest.NewTestModel(tb, observed{m, p.changed},
		teatest.WithInitialTermSize(size.Width, size.Height),
		teatest.WithProgramOptions(tea.WithColorProfile(colors), tea.WithEnvironment([]string{"TERM=xterm"}), tea.WithFilter(ownSizes)))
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

func (p *program) waitFor(condition func(screen string) bool) bool {
	deadline := time.After(patience)
	for {
		if screen, running := p.screen(); !running || condition(screen) {
			return running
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
	case <-time.After(patience):
		return false
	}
}

func (p *program) stop() {
	p.Send(tea.Quit())
	<-p.done
}
