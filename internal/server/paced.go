package server

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"tictactoe/internal/terminal"
)

// heldAllowance is how much work a model may do while its frames are held. A key that
// is not drawn takes some microseconds, so a player does not come near it.
const heldAllowance = 5 * time.Millisecond

// pacedModel charges an address for the time that a model takes. While that is beyond its
// share the model still takes every message, but draws none of them. If the messages are
// costly even so, the next one waits.
type pacedModel struct {
	model tea.Model
	// out is what the model writes to.
	out     *outbox
	channel *channel

	// held is set while frames are not drawn, and spentWhileHeld is the work since the last wait.
	held           bool
	spentWhileHeld time.Duration
}

func (p *pacedModel) Init() tea.Cmd {
	var cmd tea.Cmd
	p.channel.payFor(func() { cmd = p.model.Init() })
	p.out.send()
	return timed(cmd)
}

// View is empty, since the model draws for itself.
func (p *pacedModel) View() tea.View { return tea.View{} }

func (p *pacedModel) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	var spent time.Duration
	switch m := msg.(type) {
	case terminal.HoldFrames:
		p.held = bool(m)
	case computedMsg:
		msg = m.msg
		spent = m.spent
	}

	var cmd tea.Cmd
	spent += p.channel.conn.measure(func() { p.model, cmd = p.model.Update(msg) })
	sent := p.out.send()
	spent += sendingCost(sent)

	if p.held {
		p.chargeWhileHeld(spent)
		return p, timed(cmd)
	}
	wait := p.channel.conn.share.Charge(spent)

	// Holding again, with nothing to show, would keep an idle session ticking.
	idle := msg == terminal.HoldFrames(false) && sent == 0
	if wait == 0 || idle {
		return p, timed(cmd)
	}
	return p, tea.Batch(timed(cmd), p.holdFrames(wait))
}

// holdFrames stops the model from drawing, and returns the command that lets it draw again.
func (p *pacedModel) holdFrames(wait time.Duration) tea.Cmd {
	p.model, _ = p.model.Update(terminal.HoldFrames(true))
	p.held = true
	p.spentWhileHeld = 0
	return tea.Tick(wait, func(time.Time) tea.Msg { return terminal.HoldFrames(false) })
}

// chargeWhileHeld books work that holding the frames did not prevent, and waits if there is much of it.
func (p *pacedModel) chargeWhileHeld(spent time.Duration) {
	p.spentWhileHeld += spent
	if p.spentWhileHeld <= heldAllowance {
		p.channel.conn.share.Charge(spent)
		return
	}

	p.spentWhileHeld = 0
	p.channel.pay(spent)
}

// computation is the answer of a command that only computes, such as the reading of a paste.
// Any other command waits, or is a search or a file's, which are charged where they are done.
type computation interface{ Computed() }

// computedMsg is a computation, with the time that it took.
type computedMsg struct {
	msg   tea.Msg
	spent time.Duration
}

// timed wraps a command, so that a computation's time comes back with its answer. That is the
// wall's time: only the answer tells what a command was, and one that waits cannot keep a thread.
func timed(cmd tea.Cmd) tea.Cmd {
	if cmd == nil {
		return nil
	}

	return func() tea.Msg {
		began := time.Now()
		msg := cmd()

		switch msg := msg.(type) {
		case computation:
			return computedMsg{msg: msg, spent: time.Since(began)}
		case tea.BatchMsg:
			for i := range msg {
				msg[i] = timed(msg[i])
			}
		}
		return msg
	}
}
