package model

import (
	"slices"

	"tictactoe/internal/command"
	"tictactoe/internal/flow"
	"tictactoe/internal/room"
	"tictactoe/internal/screenio"
	"tictactoe/internal/store"
	"tictactoe/internal/work"
)

// lobbyScreen is for finding an opponent on the server.
type lobbyScreen struct {
	screenDefaults
	rowPicker
	lobby room.Lobby
	// choices is what a new room plays.
	choices gameChoices
	// picked is the room that the player last selected. The list may since have selected another.
	picked store.ID
	// question is the latest about a room's terms.
	question *otherTermsDialog
	// termsWidth is that of the longest terms in the list.
	termsWidth int
}

var lobbyButtons = []command.ID{command.PlayNow, command.Join, command.Watch, command.NewRoom, command.JoinByCode}

func (s *lobbyScreen) shown(appState) reply { return startEffect(screenio.ListRooms{}) }

func (s *lobbyScreen) receive(_ appState, event work.Event) reply {
	switch event := event.(type) {
	case screenio.RoomsListed:
		return s.takeList(event)
	case flow.OtherTerms:
		return s.askAbout(event.Room)
	case screenio.NameKnown:
		return receiveName(event)
	}
	return reply{}
}

func (s *lobbyScreen) askAbout(theirs room.Listing) reply {
	s.question = newOtherTermsDialog(theirs, s.choices.terms())
	return reply{dialog: s.question}
}

// takeList shows the list, and waits for a change in it.
func (s *lobbyScreen) takeList(listed screenio.RoomsListed) reply {
	if s.question != nil {
		s.question.follow(listed.Rooms)
	}

	s.selectRow(s.selectionIn(listed.Rooms), len(listed.Rooms))
	s.lobby = listed.Lobby
	s.termsWidth = termsWidth(listed.Rooms)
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
	return slices.Concat(listKeys, lobbyButtons, []command.ID{command.Rename, command.Back})
}

func (s *lobbyScreen) handle(_ appState, in intent) reply {
	opened := s.pick(len(s.lobby.Rooms), in)
	selects := in.command == command.Click || slices.Contains(listKeys, in.command)
	if selects && !s.empty() {
		s.picked = s.lobby.Rooms[s.selected].ID
	}

	pressedEnter := in.command == command.Join && in.byKeyboard()
	if pressedEnter && s.mayJoinUnawares() {
		return s.askAbout(s.lobby.Rooms[s.selected])
	}
	if opened || pressedEnter {
		in.command = s.mainButton()
	}

	switch in.command {
	case command.PlayNow:
		return startEffect(flow.Meet{Terms: s.choices.terms()})
	case command.JoinTheirs:
		return startEffect(flow.JoinListed{Room: s.question.room})
	case command.WaitForOwn:
		return startEffect(flow.MeetOnly{Terms: s.choices.terms()})

	case command.Join, command.Watch:
		return s.joinSelected(in.command == command.Watch)

	case command.NewRoom:
		return askForNewRoom(s.choices)
	case command.PrivateRoom, command.OpenRoom:
		s.choices = in.roomChoices
		return startEffect(flow.Create{Terms: s.choices.terms(), Listed: in.command == command.OpenRoom})

	case command.JoinByCode:
		return reply{dialog: newRoomCodeDialog()}
	case command.Submit:
		return startEffect(flow.Join{Name: in.text})

	case command.Rename, command.KeepName:
		return handleRenaming(in)

	case command.Back:
		return reply{back: true}
	}
	return reply{}
}

// mayJoinUnawares reports whether Enter would begin a game on terms that the player
// has neither asked for nor picked. The room may have come into the list that instant.
func (s *lobbyScreen) mayJoinUnawares() bool {
	if s.empty() {
		return false
	}

	listing := s.lobby.Rooms[s.selected]
	beginsGame := listing.Waiting && !listing.Own
	wanted := listing.ID == s.picked || s.choices.terms().Like(listing.Terms)
	return beginsGame && !wanted
}

func (s *lobbyScreen) joinSelected(watchOnly bool) reply {
	if s.empty() {
		return warn("No room is open. Play now waits for someone.")
	}
	return startEffect(flow.JoinListed{Room: s.lobby.Rooms[s.selected], WatchOnly: watchOnly})
}
