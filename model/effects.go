package model

import (
	tea "charm.land/bubbletea/v2"

	"tictactoe/internal/work"
)

// answer is the message that an effect's command returns.
type answer struct {
	// event is nil if the effect had nothing to say, or was cancelled.
	event work.Event
	// screenSerial is the model's when the effect was started.
	screenSerial int
	blocksInput  bool
}

// start turns effects into commands, which run once the update has returned.
func (m *Model) start(effects ...work.Effect) {
	for _, effect := range effects {
		blocksInput := work.BlocksInput(effect)
		if blocksInput {
			m.awaitedAnswers++
		}

		task := m.runner.Start(effect)
		serial := m.screenSerial
		m.queue(func() tea.Msg {
			event := task()
			if event == nil && !blocksInput {
				return nil // nothing waits for it, so spare a frame
			}
			return answer{event: event, screenSerial: serial, blocksInput: blocksInput}
		})
	}
}

// takeAnswer gives an answer to the game, and to the screen if that is still the
// one that was on top when the effect was started.
func (m *Model) takeAnswer(a answer) {
	m.step(a.event)
	m.takeInbox(a.event)
	if a.screenSerial == m.screenSerial {
		m.carryOut(m.top().receive(m.appState, a.event))
	}

	if a.blocksInput {
		m.awaitedAnswers--
		m.releaseInput()
	}
}

func (m *Model) queue(cmd tea.Cmd) { m.queued = append(m.queued, cmd) }

func (m *Model) takeQueued() tea.Cmd {
	queued := m.queued
	m.queued = nil
	return tea.Batch(queued...)
}
