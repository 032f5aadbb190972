package model

import (
	"fmt"
	"slices"

	"tictactoe/internal/command"
	"tictactoe/internal/flow"
	"tictactoe/internal/library"
	"tictactoe/internal/phrase"
	"tictactoe/internal/screenio"
	"tictactoe/internal/store"
	"tictactoe/internal/work"
	"tictactoe/rules"
)

// historyScreen lists the saved games, and what they add up to. What is typed searches them.
type historyScreen struct {
	screenDefaults
	rowPicker
	catalogue library.Catalogue
	// hasImports is set if any game came from a file, and so has the full names of two players.
	hasImports bool
	search     textEditor
	// games is those that the search finds.
	games []*store.Summary
	// inRoom has the online games that can be gone back to.
	inRoom map[store.ID]bool
	stats  store.Stats
	loaded bool

	// from, if set, is the position through which all the listed games went. Only has those.
	from *rules.Game
	only map[store.ID]bool
}

const longestSearch = 100

func newHistoryScreen() *historyScreen {
	return &historyScreen{search: newTextEditor("", longestSearch)}
}

// newHistoryFrom lists only some games, and opens each at a position that it went through.
func newHistoryFrom(position rules.Game, games []*store.Summary) *historyScreen {
	s := newHistoryScreen()
	s.from = &position
	s.only = map[store.ID]bool{}
	for _, game := range games {
		s.only[game.ID] = true
	}
	return s
}

var historyButtons = []command.ID{command.ReviewSaved, command.ResumeSaved, command.Delete}

func (s *historyScreen) load() screenio.LoadGames {
	return screenio.LoadGames{Only: s.only, Describe: phrase.SearchWords}
}

func (s *historyScreen) shown(appState) reply { return startEffect(s.load()) }

func (s *historyScreen) receive(app appState, event work.Event) reply {
	switch event := event.(type) {
	case screenio.GamesLoaded:
		s.catalogue = event.Catalogue
		s.hasImports = slices.ContainsFunc(s.catalogue.Find(""), (*store.Summary).IsFromAFile)
		s.games = s.catalogue.Find(s.search.text())
		s.inRoom = event.InRoom
		s.stats = store.Summarise(event.Games)
		s.loaded = true
		s.selectRow(s.selected, len(s.games))
		return reportUnreadable(event.Problems)
	case screenio.GameLoaded:
		return s.review(app, event.Game)
	case screenio.Refused:
		return warn(phrase.Sentence(event.Cause))
	}
	return reply{}
}

func (s *historyScreen) commands(appState) []command.ID {
	return slices.Concat(listKeys, []command.ID{command.OpenGame}, historyButtons, []command.ID{command.Back})
}

func (s *historyScreen) handle(app appState, in intent) reply {
	if in.edit != nil {
		return s.editSearch(app, in.edit)
	}

	opened := s.pick(len(s.games), in)
	if opened || in.command == command.OpenGame {
		in.command = s.mainButton()
	}

	switch {
	case in.command == command.Back && in.byKeyboard() && !s.search.empty():
		s.search = newTextEditor("", longestSearch)
		s.find()
		return reply{}
	case in.command == command.Back:
		return reply{back: true}
	case len(s.games) == 0:
		return reply{}
	}

	saved := s.games[s.selected]
	switch in.command {
	case command.ReviewSaved:
		return startEffect(screenio.LoadGame{ID: saved.ID})
	case command.ResumeSaved:
		return resumeGame(saved)
	case command.Delete:
		return s.deleteGame(saved, in.confirmed)
	}
	return reply{}
}

func (s *historyScreen) review(app appState, game store.Game) reply {
	review := reviewSaved(app, game)
	if s.from != nil {
		summary := game.Summary()
		review.board.SeekInGame(library.MovesTo(&summary, *s.from))
	}
	return reply{open: review}
}

// mainButton returns the command that Enter and a click on the chosen game stand for.
func (s *historyScreen) mainButton() command.ID {
	if s.canResume() && s.from == nil {
		return command.ResumeSaved
	}
	return command.ReviewSaved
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
func resumeGame(saved *store.Summary) reply {
	switch {
	case saved.UnfinishedInvited():
		return startEffect(flow.Invite{Resume: true, ID: saved.ID})
	case saved.UnfinishedOnline():
		return startEffect(flow.Return{Game: saved.ID})
	}
	return startEffect(flow.Resume{ID: saved.ID})
}

func (s *historyScreen) deleteGame(saved *store.Summary, confirmed bool) reply {
	if confirmed {
		return startEffect(screenio.Delete{ID: saved.ID, Then: s.load()})
	}

	title := phrase.Title(saved.Variant())
	moves := phrase.Count(saved.Moves.Len(), "move")
	if saved.Analysis {
		moves = phrase.PlayersOf(saved)
	}
	which := fmt.Sprintf("%s, %s, %s", title, moves, phrase.When(saved))
	return reply{dialog: newConfirmDialog(command.Delete, "Do you want to delete this game for good?", "", which)}
}
