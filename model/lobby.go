package model

import (
	"slices"

	"tictactoe/internal/command"
	"tictactoe/internal/flow"
	"tictactoe/internal/room"
	"tictactoe/internal/screenio"
	"tictactoe/internal/work"
)

// lobbyScreen is for finding an opponent on the server.
type lobbyScreen struct {
	screenDefaults
	rowPicker
	lobby room.Lobby
	// choices is what a new room plays.
	choices gameChoices
}

var lobbyButtons = []command.ID{command.PlayNow, command.Join, command.Watch, command.NewRoom, command.JoinByCode}

func (s *lobbyScreen) shown(appState) reply { return startEffect(screenio.ListRooms{}) }

// receive takes the list, and waits for a change in it.
func (s *lobbyScreen) receive(_ appState, event work.Event) reply {
	listed, ok := event.(screenio.RoomsListed)
	if !ok {
		return reply{}
	}

	s.selectRow(s.selectionIn(listed.Rooms), len(listed.Rooms))
	s.lobby = listed.Lobby
	return startEffect(screenio.WatchRooms{Stale: listed.Stale})
}

// selectionIn returns where a new list has the selected room, or the same row if
// that room has gone.
func (s *lobbyScreen) selectionIn(rooms []room.Listing) int {
	if s.empty() {
		return s.selected
	}

	id := s.lobby.Rooms[s.selected].ID
	index := slices.IndexFunc(rooms, func(r room.Listing) bool { return r.ID == id })
	if index < 0 {
		return s.selected
	}
	return index
}

func (s *lobbyScreen) empty() bool { return len(s.lobby.Rooms) == 0 }

// mainButton returns the command that Enter stands for.
func (s *lobbyScreen) mainButton() command.ID {
	if s.empty() {
		return command.PlayNow
	}
	return command.Join
}

func (s *lobbyScreen) commands(appState) []command.ID {
	return slices.Concat(listKeys, lobbyButtons, []command.ID{command.Back})
}

func (s *lobbyScreen) handle(_ appState, in intent) reply {
	opened := s.pick(len(s.lobby.Rooms), in)
	pressedEnter := in.command == command.Join && in.byKeyboard()
	if opened || pressedEnter {
		in.command = s.mainButton()
	}

	switch in.command {
	case command.PlayNow:
		return startEffect(flow.Meet{Terms: s.choices.terms()})
	case command.Join, command.Watch:
		return s.joinSelected(in.command == command.Watch)

	case command.NewRoom:
		return askForNewRoom(s.choices)
	case command.PrivateRoom, command.OpenRoom:
		s.choices = in.roomChoices
		return startEffect(flow.Create{Terms: s.choices.terms(), Listed: in.command == command.OpenRoom})

	case command.JoinByCode:
		return askFor("Room code:", "", room.MaxNameLength)
	case command.Submit:
		return startEffect(flow.Join{Name: in.text})

	case command.Back:
		return reply{back: true}
	}
	return reply{}
}

func (s *lobbyScreen) joinSelected(watchOnly bool) reply {
	if s.empty() {
		return warn("No room is open. Play now waits for someone.")
	}
	return startEffect(flow.JoinListed{Room: s.lobby.Rooms[s.selected], WatchOnly: watchOnly})
}
