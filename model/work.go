package model

import (
	"errors"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"tictactoe/internal/command"
	"tictactoe/internal/flow"
	"tictactoe/internal/match"
	"tictactoe/internal/phrase"
	"tictactoe/internal/screenio"
	"tictactoe/internal/terminal"
	"tictactoe/internal/work"
	"tictactoe/rules"
	"tictactoe/view"
)

// answer is the message that an effect's command returns.
type answer struct {
	event work.Event
	// visit is the model's when the effect was started.
	visit       int
	blocksInput bool
}

func (m *Model) start(effects ...work.Effect) {
	for _, effect := range effects {
		task, blank := m.runner.Start(effect), answer{visit: m.visit, blocksInput: work.BlocksInput(effect)}
		if blank.blocksInput {
			m.awaited++
		}
		m.send(func() tea.Msg {
			if blank.event = task(); blank.event == nil && !blank.blocksInput {
				return nil
			}
			return blank
		})
	}
}

func (m *Model) send(cmd tea.Cmd) { m.commands = append(m.commands, cmd) }

func (m *Model) takeCommands() tea.Cmd {
	commands := m.commands
	m.commands = nil
	return tea.Batch(commands...)
}

func (m *Model) receive(a answer) {
	m.step(a.event)
	if unread, ok := a.event.(screenio.GameUnread); ok {
		m.carryOut(warn(phrase.Capital(strings.TrimSuffix(terminal.Printable(phrase.FileError(unread.Cause, phrase.FromPaste)), ".") + ".")))
	} else if pasted, ok := a.event.(screenio.GameRead); ok && a.visit == m.visit {
		if _, replaces := m.top().(*review); replaces {
			m.screens = m.screens[:len(m.screens)-1]
		}
		m.carryOut(reviewFile(pasted.Record, phrase.FromPaste))
	} else if a.visit == m.visit {
		m.carryOut(m.top().receive(m.shared, a.event))
	}
	if a.blocksInput {
		m.awaited--
	}
	for m.awaited == 0 && len(m.held) > 0 {
		msg := m.held[0]
		m.held = m.held[1:]
		m.draw() // a click is tested against the frame
		m.input(msg)
	}
}

func (m *Model) top() screen { return m.screens[len(m.screens)-1] }

// carryOut does what a screen has asked for.
func (m *Model) carryOut(r reply) {
	switch {
	case r.back:
		if _, playing := m.top().(*play); playing {
			m.step(flow.Left{})
		}
		m.screens = m.screens[:len(m.screens)-1]
		m.reveal()
	case r.open != nil:
		m.screens = append(m.screens, r.open)
		m.reveal()
	}
	if m.start(r.effects...); r.remember != nil {
		m.remember(r.remember)
	}
	if r.event != nil {
		m.step(r.event)
	}
	if r.dialog != nil || r.prompt != nil {
		m.dialog, m.prompt = r.dialog, r.prompt
	}
	if r.notice.Text != "" {
		m.notice = r.notice
	}
	if r.clipboard != "" {
		m.send(tea.SetClipboard(r.clipboard))
	}
}

// reveal shows the top screen, and drops what belonged to the one before.
func (m *Model) reveal() {
	m.visit++
	m.dialog, m.prompt, m.notice = nil, nil, view.Message{}
	m.start(screenio.Stop{})
	m.carryOut(m.top().shown(m.shared))
}

// step passes an event to the game, and shows what came of it.
func (m *Model) step(e work.Event) {
	before := m.game
	game, effects := before.Step(e, m.now)
	m.game = game
	m.start(effects...)
	switch {
	case game.Open && game.Serial != before.Serial:
		m.showGame()
	case game.State != before.State, phrase.News(game) != phrase.News(before):
		m.gameChanged(before)
	}
	if game.Bell && !m.settings.NoBell {
		m.send(tea.Raw("\a"))
	}
	if game.Unsaved != nil && before.Unsaved == nil {
		m.carryOut(warn(phrase.NotSaved(game.Unsaved)))
	}
	if game.Refusal != nil {
		m.carryOut(warn(refusal(game)))
	}
}

// showGame puts a new game above the screen that leaving it leads to.
func (m *Model) showGame() {
	m.computer.Seed++ // no two games get the same
	m.screens = m.screens[:1]
	if m.game.InRoom() {
		m.screens = append(m.screens, &lobby{choices: m.settings})
	}
	m.carryOut(reply{open: newPlay(m.game)})
}

func (m *Model) gameChanged(before flow.State) {
	i := slices.IndexFunc(m.screens, func(s screen) bool { _, is := s.(*play); return is })
	if i < 0 || !m.game.Open {
		return
	}
	if before.Over() && !m.game.Over() && i < len(m.screens)-1 { // play goes on behind a review
		m.screens = m.screens[:i+1]
		m.reveal()
	}
	m.notice = view.Message{}
	if m.dialog != nil && m.dialog.outdated(before, m.game) {
		m.dialog = nil
	}
	if p, onTop := m.top().(*play); onTop {
		m.carryOut(p.changed(m.shared, before))
	}
}

// refusal words why the game refused a request, where the screen does not already show it.
func refusal(game flow.State) string {
	switch {
	case errors.Is(game.Refusal, match.ErrNotYourTurn):
		return "It is not your turn. Wait for " + phrase.Players(game)[game.Actor()] + "."
	case errors.Is(game.Refusal, match.ErrAlreadyEmpty), errors.Is(game.Refusal, rules.ErrGameOver):
		return "" // a stray click must not hide the verdict
	}
	return phrase.Refusal(game.Refusal, phrase.On(game.Game.Variant()))
}

// asked is the reply that passes a command on to the game.
func asked(id command.ID) reply { return reply{event: flow.Asked{Command: id}} }

// quit is the player's own choice to go.
func (m *Model) quit() {
	_, effects := m.game.Step(flow.Left{}, m.now) // the last frame still shows the game
	m.start(effects...)
	m.awaited++ // nothing more is taken
	m.send(tea.Quit)
}
