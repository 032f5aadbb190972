package model

import (
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"tictactoe/internal/command"
	"tictactoe/internal/flow"
	"tictactoe/internal/screenio"
	"tictactoe/internal/work"
	"tictactoe/view"
)

// reply is what a screen wants done, in the order of its fields. The zero value
// is nothing.
type reply struct {
	// remember changes the stored settings.
	remember screenio.Remember
	// promoted says that the change is a step to the next level, which the size screen follows.
	promoted bool
	// event goes to the game.
	event work.Event

	// back closes the screen, and open puts another on top. Together they replace it.
	back bool
	open screen

	// effects are answered in the screen's receive, and paste in its gamePasted.
	effects []work.Effect
	paste   *screenio.ReadGame

	dialog    dialog
	prompt    *prompt
	notice    view.Message
	clipboard string

	// quit leaves the program.
	quit bool

	// onlyTimePassed says that the screen is as it was, but for the clocks.
	onlyTimePassed bool
}

func startEffect(effect work.Effect) reply {
	return reply{effects: []work.Effect{effect}}
}

// tellGame passes a command on to the open game.
func tellGame(id command.ID) reply {
	return reply{event: flow.Asked{Command: id}}
}

func say(text string) reply { return reply{notice: calm(text)} }

func warn(text string) reply { return reply{notice: warning(text)} }

// carryOut does what a screen has asked for.
func (m *Model) carryOut(r reply) {
	if r.remember != nil {
		m.remember(r.remember)
	}
	if r.promoted {
		m.promotions++
	}
	if r.event != nil {
		m.step(r.event)
	}

	m.changeScreen(r)

	m.start(r.effects...)
	if r.paste != nil {
		m.readPaste(*r.paste)
	}

	if r.dialog != nil || r.prompt != nil {
		m.dialog = r.dialog
		m.prompt = r.prompt
	}
	if r.notice.Text != "" {
		m.notice = r.notice
	}
	if r.clipboard != "" {
		m.queue(tea.Raw(ansi.SetSystemClipboard(r.clipboard)))
	}
	if r.quit {
		m.quit()
	}
	m.onlyTimePassed = r.onlyTimePassed
}

// changeScreen closes and opens the screens that a reply asks to.
func (m *Model) changeScreen(r reply) {
	if m.game.Invited() && m.top().showsGame() {
		return // an invitation is to this screen alone
	}

	if r.back {
		m.screens = m.screens[:len(m.screens)-1]
	}
	if r.open != nil {
		m.screens = append(m.screens, r.open)
	}
	if r.back || r.open != nil {
		m.showTop()
	}
}

func (m *Model) top() screen { return m.screens[len(m.screens)-1] }

// showTop shows the top screen, and drops what belonged to the one before.
func (m *Model) showTop() {
	m.screenSerial++
	m.dialog = nil
	m.prompt = nil
	m.notice = view.Message{}
	m.start(screenio.Stop{})

	m.carryOut(m.top().shown(m.appState))
}
