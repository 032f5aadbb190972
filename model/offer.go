package model

import (
	"slices"

	"tictactoe/internal/command"
	"tictactoe/internal/match"
	"tictactoe/internal/phrase"
	"tictactoe/view"
)

// describeOffer returns what the room or a challenger asks the player, on whichever
// screen is in front. It is nil only if nothing can be asked.
func (m *Model) describeOffer() *view.Offer {
	seated := m.game.InRoom() && m.game.Sides != match.Neither
	if !seated && !m.hasLobby {
		return nil
	}

	wordings := phrase.Question(m.game)
	if m.showsChallenge() {
		wordings = phrase.Challenge(m.inbox.challenge)
	}
	return &view.Offer{Wordings: wordings, Buttons: buttonsBy(m.answerButton, m.answers())}
}

// answers returns the commands that answer what the offer's line asks.
func (m *Model) answers() []command.ID {
	if m.showsChallenge() {
		return challengeAnswers
	}
	return m.game.Answers()
}

func (m *Model) answerButton(id command.ID) view.Button {
	b := button(id)
	b.Key = ""

	// A dialog takes every key, and may have another meaning for this one.
	if m.dialog != nil {
		b.Disabled = true
		return b
	}

	if keys := m.answerKeys(id); len(keys) > 0 {
		b.Key = keys[0]
	}
	return b
}

// answerOf returns the answer that a key gives to the offer, or None.
func (m *Model) answerOf(key string) command.ID {
	if m.dialog != nil {
		return command.None
	}

	for _, id := range m.answers() {
		if slices.Contains(m.answerKeys(id), key) {
			return id
		}
	}
	return command.None
}

// answerKeys returns those of an answer's keys that the screen has no use for. An
// offer comes unasked, so it must not change what a key does.
func (m *Model) answerKeys(id command.ID) []string {
	return slices.DeleteFunc(slices.Clone(id.Spec().Keys), m.screenUsesKey)
}

func (m *Model) screenUsesKey(key string) bool {
	commands := m.screenCommands()
	hasKey := func(id command.ID) bool { return slices.Contains(id.Spec().Keys, key) }

	return m.wouldBeTyped(key) || slices.ContainsFunc(commands, hasKey)
}

// wouldBeTyped reports whether a key is part of a text, or begins the name of a square.
func (m *Model) wouldBeTyped(key string) bool {
	isLetter := len(key) == 1
	inText := m.prompt != nil || m.top().takesText()
	if inText && m.showsChallenge() {
		return isLetter
	}

	switch {
	case !slices.Contains(m.screenCommands(), command.TypeSquare):
		return false
	case m.top().showsGame():
		return !m.game.Over() && namesColumn(m.game.Game.Variant(), key)
	case m.showsChallenge():
		return isLetter // the board may be any, as a puzzle's is
	}
	return namesColumn(m.game.Game.Variant(), key)
}
