package model

import (
	"fmt"
	"slices"

	"tictactoe/internal/command"
	"tictactoe/internal/flow"
	"tictactoe/internal/phrase"
	"tictactoe/internal/screenio"
	"tictactoe/internal/store"
	"tictactoe/internal/work"
)

// historyScreen lists the saved games, and what they add up to.
type historyScreen struct {
	screenDefaults
	rowPicker
	games  []store.Game
	stats  store.Stats
	loaded bool
}

var historyButtons = []command.ID{command.Replay, command.Resume, command.Delete}

func (s *historyScreen) shown(appState) reply { return startEffect(screenio.LoadGames{}) }

func (s *historyScreen) receive(_ appState, event work.Event) reply {
	switch event := event.(type) {
	case screenio.GamesLoaded:
		s.games = event.Games
		s.stats = store.Summarise(event.Games)
		s.loaded = true
		s.selectRow(s.selected, len(s.games))
		return reportUnreadable(event.Problems)
	case screenio.NotDeleted:
		return warn(phrase.Sentence(event.Cause))
	}
	return reply{}
}

func (s *historyScreen) commands(appState) []command.ID {
	return slices.Concat(listKeys, historyButtons, []command.ID{command.Back})
}

func (s *historyScreen) handle(_ appState, in intent) reply {
	opened := s.pick(len(s.games), in)
	if opened {
		in.command = command.Replay
	}

	switch {
	case in.command == command.Back:
		return reply{back: true}
	case in.command == command.Paste:
		return pasteGame(in.text)
	case len(s.games) == 0:
		return reply{}
	}

	saved := s.games[s.selected]
	switch in.command {
	case command.Replay:
		return reply{open: newReviewScreen(saved.Round, phrase.Names(saved.Opponent), saved.Own())}
	case command.Resume:
		return startEffect(flow.Resume{ID: saved.ID})
	case command.Delete:
		return deleteGame(saved, in.confirmed)
	}
	return reply{}
}

func deleteGame(saved store.Game, confirmed bool) reply {
	if confirmed {
		return startEffect(screenio.Delete{ID: saved.ID})
	}

	title := phrase.Title(saved.Game.Variant())
	moves := phrase.Count(saved.Game.Len(), "move")
	which := fmt.Sprintf("%s, %s, %s", title, moves, phrase.When(saved))
	return reply{dialog: newConfirmDialog(command.Delete, "Do you want to delete this game for good?", "", which)}
}
