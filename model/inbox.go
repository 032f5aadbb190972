package model

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"tictactoe/internal/command"
	"tictactoe/internal/flow"
	"tictactoe/internal/phrase"
	"tictactoe/internal/room"
	"tictactoe/internal/screenio"
	"tictactoe/internal/work"
)

// readingTime is the least in which somebody can see a challenge and answer it.
// A key or a click that comes sooner was meant for something else.
const readingTime = 500 * time.Millisecond

var challengeAnswers = []command.ID{command.AcceptChallenge, command.DeclineChallenge}

// inbox is the challenge that the player is asked, whichever screen is in front.
type inbox struct {
	challenge room.Challenge
	// answerableSince is zero while there is none, or something else has to be answered first.
	answerableSince time.Time

	// watching is set while a change is waited for.
	watching bool
	// shut is set once the server has been told that no challenges are wanted.
	shut bool
}

// followInbox ends each update. It waits for a challenge whenever one could come.
func (m *Model) followInbox() {
	if !m.hasLobby {
		return
	}

	if shut := !m.preferences.challenges; shut != m.inbox.shut {
		m.inbox.shut = shut
		m.start(screenio.AllowChallenges(!shut))
	}

	couldCome := !m.game.Engaged()
	switch {
	case couldCome && !m.inbox.watching:
		m.queue(func() tea.Msg { return watchInbox{} })
	case !couldCome && m.inbox.watching:
		m.start(screenio.IgnoreInbox{})
	}
	m.inbox.watching = couldCome
	if !couldCome {
		m.inbox.challenge = room.Challenge{}
	}

	switch {
	case !m.showsChallenge() || m.dialog != nil:
		m.inbox.answerableSince = time.Time{}
	case m.inbox.answerableSince.IsZero():
		m.inbox.answerableSince = m.now
	}
}

// watchInbox has the wait begin in an update of its own. Among other commands it would
// keep their batches alive, which is two more goroutines for each idle visitor.
type watchInbox struct{}

func (m *Model) startWatchingInbox() {
	if m.inbox.watching {
		m.start(screenio.WatchInbox{Known: m.inbox.challenge})
	}
}

// takeInbox takes an effect's answer, if it is about the inbox.
func (m *Model) takeInbox(event work.Event) {
	changed, ok := event.(screenio.InboxChanged)
	if !ok {
		return
	}

	m.inbox.challenge = changed.Challenge
	m.inbox.answerableSince = time.Time{}
	m.inbox.watching = false
	if changed.Challenge.Stands() && m.preferences.bell {
		m.queue(tea.Raw(bell))
	}
}

// showsChallenge reports whether there is one, and the offer's line is not needed for the room's own question.
func (m *Model) showsChallenge() bool {
	return m.inbox.challenge.Stands() && m.game.Answers() == nil
}

func (m *Model) answerChallenge(answer command.ID) {
	since := m.inbox.answerableSince
	hasBeenRead := !since.IsZero() && m.now.Sub(since) >= readingTime
	if !hasBeenRead {
		return
	}

	if answer == command.AcceptChallenge {
		m.start(flow.AcceptChallenge{Challenge: m.inbox.challenge})
		return
	}
	m.start(screenio.DeclineChallenge{Challenge: m.inbox.challenge})
	m.notice = calm(phrase.ChallengeDeclined(m.inbox.challenge))
}

// leaveFailedChallenge takes a challenger back to the lobby, and says why.
func (m *Model) leaveFailedChallenge() {
	outcome := phrase.Challenged(m.game.Room.Challenged)

	m.carryOut(leaveGame())
	m.notice = notable(outcome)
}
