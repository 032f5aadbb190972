package server

import (
	"fmt"
	"io"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"tictactoe/internal/display"
	"tictactoe/internal/pace"
	"tictactoe/internal/picture"
	"tictactoe/internal/terminal"
	"tictactoe/model"
)

// slowness is how long a slowModel takes for a key, in each place where it could.
type slowness struct{ update, view, command, waiting time.Duration }

// slowModel counts keys, and sleeps to seem slow on the fake clock.
type slowModel struct {
	slowness
	keys   int
	viewed int
	isHeld bool
}

type computedAnswer struct{}

func (computedAnswer) Computed() {}

func (m *slowModel) Init() tea.Cmd { return nil }

func (m *slowModel) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case terminal.HoldFrames:
		m.isHeld = bool(msg)
	case tea.KeyPressMsg:
		m.keys++
		time.Sleep(m.update)
		return m, tea.Batch(answerAfter(m.command, computedAnswer{}), answerAfter(m.waiting, "news"))
	}
	return m, nil
}

func (m *slowModel) View() tea.View { return tea.View{} }

func (m *slowModel) Lines() []string {
	if m.viewed < m.keys && !m.isHeld {
		m.viewed = m.keys
		time.Sleep(m.view)
	}
	return []string{fmt.Sprint(m.viewed)}
}

func answerAfter(delay time.Duration, answer tea.Msg) tea.Cmd {
	return func() tea.Msg {
		time.Sleep(delay)
		return answer
	}
}

// pacedOnOneCore returns a model that pays from a fresh share.
func pacedOnOneCore(t *testing.T, m display.Model) *pacedModel {
	conn := &connection{share: pace.NewShares(1).Of("here"), stopwatch: fakeStopwatch}
	out := &outbox{sink: io.Discard}
	p := &pacedModel{
		model:   display.New(m, out, colorprofile.ANSI256),
		out:     out,
		channel: &channel{conn: conn, ctx: t.Context()},
	}

	p.Init()
	p.Update(tea.WindowSizeMsg{Width: usualWidth, Height: usualHeight})
	return p
}

// always returns a stopwatch by which all work takes the same time.
func always(spent time.Duration) func() func() time.Duration {
	return func() func() time.Duration {
		return func() time.Duration { return spent }
	}
}

// deliver gives a model a message, and then the answers of its commands, except a release of its frames.
func deliver(p *pacedModel, msg tea.Msg) {
	switch msg := msg.(type) {
	case terminal.HoldFrames:
	case tea.BatchMsg:
		for _, cmd := range msg {
			deliver(p, cmd())
		}
	default:
		if _, cmd := p.Update(msg); cmd != nil {
			deliver(p, cmd())
		}
	}
}

func TestWorkIsChargedWhereverAModelDoesIt(t *testing.T) {
	const slow = 300 * time.Millisecond
	for name, test := range map[string]struct {
		slowness
		held bool
	}{
		"in Update":            {slowness: slowness{update: slow}, held: true},
		"in View":              {slowness: slowness{view: slow}, held: true},
		"in a command":         {slowness: slowness{command: slow}, held: true},
		"a command that waits": {slowness: slowness{waiting: slow}},
		"an ordinary key":      {slowness: slowness{update: 100 * time.Microsecond}},
	} {
		synctest.Test(t, func(t *testing.T) {
			m := &slowModel{slowness: test.slowness}
			p := pacedOnOneCore(t, m)
			for range 20 {
				deliver(p, tea.KeyPressMsg{Code: 'j'})
			}
			if m.isHeld != test.held {
				t.Errorf("%s: held is %v", name, m.isHeld)
			}
		})
	}
}

func TestCheapKeysDoNotWaitWhileFramesAreHeld(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const keys, each = 100, 20 * time.Microsecond
		m := &slowModel{slowness: slowness{update: each}}
		p := pacedOnOneCore(t, m)
		overspend(p.channel.conn.share)

		began := time.Now()
		for range keys {
			p.Update(tea.KeyPressMsg{Code: 'j'})
		}
		if took := time.Since(began); !m.isHeld || took != keys*each {
			t.Errorf("held is %v, and the keys took %v", m.isHeld, took)
		}
	})
}

func TestAnIdleSessionIsNotHeldAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := pacedOnOneCore(t, &slowModel{})
		p.channel.conn.stopwatch = always(time.Millisecond)
		overspend(p.channel.conn.share)

		if _, cmd := p.Update(terminal.HoldFrames(false)); cmd != nil {
			t.Error("a release with nothing to draw started a timer")
		}
	})
}

func TestWhatIsSentIsPaidFor(t *testing.T) {
	for name, test := range map[string]struct {
		msg  tea.Msg
		held bool
	}{
		"a changed frame":   {msg: tea.KeyPressMsg{Code: 'j'}, held: true},
		"an unchanged one":  {msg: tea.MouseMotionMsg{}},
		"one that repaints": {msg: tea.ClearScreen(), held: true},
	} {
		synctest.Test(t, func(t *testing.T) {
			m := &slowModel{}
			p := pacedOnOneCore(t, m)
			overspend(p.channel.conn.share)

			p.Update(test.msg)
			if m.isHeld != test.held {
				t.Errorf("%s: held is %v", name, m.isHeld)
			}
		})
	}
}

// slowGame is the real game, except that every key takes a long time.
type slowGame struct {
	*model.Model
	keys *atomic.Int64
	// computations counts the answers that say they are one.
	computations *atomic.Int64
}

const slowKey = 100 * time.Millisecond

func newSlowGame() slowGame {
	return slowGame{keys: new(atomic.Int64), computations: new(atomic.Int64)}
}

func (g slowGame) install(c *Config) {
	c.wrap = func(m *model.Model) picture.Source {
		return slowGame{Model: m, keys: g.keys, computations: g.computations}
	}
}

func (g slowGame) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg.(type) {
	case tea.KeyPressMsg:
		time.Sleep(slowKey)
		g.keys.Add(1)
	case computation:
		g.computations.Add(1)
	}
	return g.Model.Update(msg)
}

func TestSlowKeysAreHeldToTheShareAndNoneIsLost(t *testing.T) {
	game := newSlowGame()
	onFakeClock(t, func(t *testing.T, h *host) {
		const keys = 200
		h.server.shares = pace.NewShares(1)
		p := h.play("eve", "--size 15", keyless)
		p.send(strings.Repeat("\x1b[A", keys))

		// Left alone, they would all be done by then.
		pass(keys * slowKey)
		if done := game.keys.Load(); done > keys/2 {
			t.Errorf("%d keys were done", done)
		}

		pass(10 * keys * slowKey)
		if done := game.keys.Load(); done != keys {
			t.Errorf("only %d keys were ever done", done)
		}
	}, game.install)
}

func TestReadingAPasteIsAComputation(t *testing.T) {
	game := newSlowGame()
	onFakeClock(t, func(t *testing.T, h *host) {
		p := h.play("eve", "", keyless)
		p.send(ansi.BracketedPasteStart + "h8 h9 i9" + ansi.BracketedPasteEnd)
		pass(time.Second)
		if got := game.computations.Load(); got != 1 {
			t.Errorf("%d computations were answered", got)
		}
	}, game.install)
}

func TestLineModePaysForItsStepsAndNotForWaiting(t *testing.T) {
	for name, test := range map[string]struct {
		stopwatch func() func() time.Duration
		waits     bool
	}{
		"slow steps":  {stopwatch: always(300 * time.Millisecond), waits: true},
		"quick steps": {stopwatch: fakeStopwatch},
	} {
		onFakeClock(t, func(t *testing.T, h *host) {
			h.server.config.stopwatch = test.stopwatch
			h.server.shares = pace.NewShares(1)
			p := h.open(h.connect("eve", keyless), "--plain --size 3", usualPty)
			p.expectOutput("Row:")

			for _, move := range []string{"1 1", "2 1", "1 2", "2 2", "1 3"} {
				pass(2 * time.Second)
				p.send(move + "\r")
			}
			pass(time.Millisecond)
			if over := strings.Contains(p.Raw(), "You have won"); over == test.waits {
				t.Errorf("after %s, over is %v", name, over)
			}

			pass(5 * time.Minute)
			p.expectOutput("You have won")
		})
	}
}
