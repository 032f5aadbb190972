package model

import (
	"slices"

	"tictactoe/internal/command"
	"tictactoe/internal/match"
	"tictactoe/internal/phrase"
	"tictactoe/view"
)

// describeOffer returns what the room asks the player, on whichever screen is in
// front. It is nil only if nothing can be asked.
func (m *Model) describeOffer() *view.Offer {
	if !m.game.InRoom() || m.game.Sides == match.Neither {
		return nil
	}
	return &view.Offer{Wordings: phrase.Question(m.game), Buttons: buttonsBy(m.answerButton, m.game.Answers())}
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

// answerOf returns the answer that a key gives to the room, or None.
func (m *Model) answerOf(key string) command.ID {
	for _, id := range m.game.Answers() {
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

	showsResult := m.top().showsGame() && m.game.Over()
	takesSquares := slices.Contains(commands, command.TypeSquare) && !showsResult
	beginsSquare := takesSquares && namesColumn(m.game.Game.Variant(), key)
	return beginsSquare || slices.ContainsFunc(commands, hasKey)
}
