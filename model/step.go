package model

import (
	"errors"
	"slices"

	tea "charm.land/bubbletea/v2"

	"tictactoe/internal/flow"
	"tictactoe/internal/match"
	"tictactoe/internal/phrase"
	"tictactoe/internal/room"
	"tictactoe/internal/work"
	"tictactoe/rules"
	"tictactoe/view"
)

const bell = "\a"

// step passes an event to the game, and shows what came of it.
func (m *Model) step(event work.Event) {
	before := m.game
	game, effects := before.Step(event, m.now)
	m.game = game
	m.start(effects...)

	switch {
	case !game.Open:
	case game.Serial != before.Serial:
		m.showNewGame()
	case game.Room.Challenged.Failed():
		m.leaveFailedChallenge()
	case game.State != before.State, peopleChanged(before.Room, game.Room):
		m.followGame(before)
	}

	if game.Bell && m.preferences.bell {
		m.queue(tea.Raw(bell))
	}
	switch {
	case game.Unsaved != nil && before.Unsaved == nil:
		m.notice = warning(phrase.NotSaved(game.Unsaved))
	case game.Unsaved == nil && before.Unsaved != nil:
		m.notice = calm(phrase.SavedAgain)
	}
	if game.Refusal != nil && !goesWithoutSaying(game.Refusal) {
		m.notice = warning(whyRefused(game, m.namer(game.Game)))
	}
}

// peopleChanged reports whether a room has news of its players, or of this one's seat.
func peopleChanged(before, after room.Snapshot) bool {
	presence := before.Players != after.Players || before.Claim != after.Claim
	ownSeat := before.Replaced != after.Replaced || before.Closed != after.Closed
	return presence || ownSeat
}

// showNewGame puts a game above the screen that leaving it leads to.
func (m *Model) showNewGame() {
	m.computer.Seed++ // no two games get the same

	m.screens = m.screens[:1]
	if m.game.InRoom() && m.online {
		m.screens = append(m.screens, &lobbyScreen{choices: m.remembered})
	}
	m.carryOut(reply{open: newGameScreen(m.game)})
}

// followGame brings what is shown up to date with a change in the open game.
func (m *Model) followGame(before flow.State) {
	playGoesOn := before.Over() && !m.game.Over()
	if playGoesOn && !m.top().showsGame() {
		m.returnToGame()
	}

	// An offer or a claim has its own line, so it need not displace a notice.
	onlyAsked := m.game.Round == before.Round && m.game.Answers() != nil
	if !onlyAsked {
		m.notice = view.Message{}
	}

	if m.dialog != nil && m.dialog.outdated(before, m.game) {
		m.dialog = nil
	}
	m.carryOut(m.top().gameChanged(m.appState, before))
}

// returnToGame closes the screens that cover the open game's, such as its review.
func (m *Model) returnToGame() {
	index := slices.IndexFunc(m.screens, screen.showsGame)
	m.screens = m.screens[:index+1]
	m.showTop()
}

// goesWithoutSaying reports whether the screen already shows why a request was
// refused. A stray click must not hide the verdict.
func goesWithoutSaying(refusal error) bool {
	return errors.Is(refusal, match.ErrAlreadyEmpty) || errors.Is(refusal, rules.ErrGameOver)
}

func whyRefused(game flow.State, name phrase.Namer) string {
	if errors.Is(game.Refusal, match.ErrNotYourTurn) {
		return "It is not your turn. Wait for " + phrase.Players(game)[game.Actor()] + "."
	}
	return phrase.Refusal(game.Refusal, name)
}

// quit is the player's own choice to go.
func (m *Model) quit() {
	// The state is not kept, so that the last frame still shows the game.
	_, effects := m.game.Step(flow.Left{}, m.now)
	m.start(effects...)

	m.quitting = true
	m.queue(tea.Quit)
}
