package model

import (
	"slices"

	"tictactoe/internal/command"
	"tictactoe/internal/ladder"
	"tictactoe/internal/screenio"
	"tictactoe/internal/work"
)

// ladderScreen shows who is best on the server.
type ladderScreen struct {
	screenDefaults
	rowPicker
	// players is nil until it has been read.
	players *ladder.View
	// own is the player's key, if they have one. If it is on the ladder, ranked is set, and ownRow says where.
	own    ladder.Key
	ownRow int
	ranked bool
}

var ladderButtons = []command.ID{command.LadderTop, command.OwnRow}

func (s *ladderScreen) shown(appState) reply { return startEffect(screenio.ReadLadder{}) }

func (s *ladderScreen) receive(_ appState, event work.Event) reply {
	read, ok := event.(screenio.LadderRead)
	if !ok {
		return reply{}
	}

	// The selection begins on the player's own row, and stays with a player whose rank changes.
	followed := read.Own
	if s.count() > 0 {
		followed = s.players.At(s.selected).Key
	}

	s.players = read.View
	s.own = read.Own
	s.ownRow, s.ranked = s.players.IndexOf(s.own)

	if row, found := s.players.IndexOf(followed); found {
		s.selected = row
	}
	s.selectRow(s.selected, s.count())
	return startEffect(screenio.WatchLadder{Stale: s.players.Stale()})
}

func (s *ladderScreen) count() int {
	if s.players == nil {
		return 0
	}
	return s.players.Len()
}

func (s *ladderScreen) commands(appState) []command.ID {
	return slices.Concat(listKeys, ladderButtons, []command.ID{command.Back})
}

func (s *ladderScreen) handle(_ appState, in intent) reply {
	s.pick(s.count(), in)

	switch in.command {
	case command.LadderTop:
		s.selected = 0
	case command.OwnRow:
		if !s.ranked {
			return warn(s.whyUnranked())
		}
		s.selected = s.ownRow
	case command.Back:
		return reply{back: true}
	}
	return reply{}
}

func (s *ladderScreen) whyUnranked() string {
	if s.own == "" {
		return "A guest has no rating. Come with an SSH key to get one."
	}
	return "You are not rated yet. Finish a game of five in a row against another key."
}
