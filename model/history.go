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
	games []store.Game
	// inRoom has the online games that can be gone back to.
	inRoom map[store.ID]bool
	stats  store.Stats
	loaded bool
}

var historyButtons = []command.ID{command.Review, command.Resume, command.Delete}

func (s *historyScreen) shown(appState) reply { return startEffect(screenio.LoadGames{}) }

func (s *historyScreen) receive(_ appState, event work.Event) reply {
	switch event := event.(type) {
	case screenio.GamesLoaded:
		s.games = event.Games
		s.inRoom = event.InRoom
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
	return slices.Concat(listKeys, []command.ID{command.OpenGame}, historyButtons, []command.ID{command.Back})
}

func (s *historyScreen) handle(_ appState, in intent) reply {
	opened := s.pick(len(s.games), in)
	if opened || in.command == command.OpenGame {
		in.command = s.mainButton()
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
	case command.Review:
		return reply{open: newReviewScreen(saved.Round, phrase.Names(saved.Opponent), saved.Own())}
	case command.Resume:
		return resumeGame(saved)
	case command.Delete:
		return deleteGame(saved, in.confirmed)
	}
	return reply{}
}

// mainButton returns the command that Enter and a click on the chosen game stand for.
func (s *historyScreen) mainButton() command.ID {
	if s.canResume() {
		return command.Resume
	}
	return command.Review
}

// canResume reports whether the chosen game waits for more moves, here or in a room.
func (s *historyScreen) canResume() bool {
	if len(s.games) == 0 {
		return false
	}
	saved := s.games[s.selected]
	return saved.Resumable() || saved.UnfinishedInvited() || s.inRoom[saved.ID]
}

// resumeGame goes on with a saved game, or has the player told why it cannot.
func resumeGame(saved store.Game) reply {
	switch {
	case saved.UnfinishedInvited():
		return startEffect(flow.Invite{Resume: true, ID: saved.ID})
	case saved.UnfinishedOnline():
		return startEffect(flow.Return{Game: saved.ID})
	}
	return startEffect(flow.Resume{ID: saved.ID})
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
