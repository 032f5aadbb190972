package model

import (
	"slices"

	"tictactoe/internal/command"
	"tictactoe/internal/flow"
	"tictactoe/internal/room"
	"tictactoe/internal/screenio"
	"tictactoe/internal/store"
	"tictactoe/internal/work"
	"tictactoe/view"
)

// lobbyScreen is for finding an opponent on the server.
type lobbyScreen struct {
	screenDefaults
	lobbyPicker
	// choices is what a new room or a challenge plays.
	choices gameChoices
	// picked is the room that the player last selected. The list may since have selected another.
	picked store.ID
	// question is the latest about a room's terms.
	question *otherTermsDialog
	// challenged is whom the latest dialog about a challenge was for.
	challenged room.Person
}

var (
	lobbyButtons = []command.ID{command.PlayNow, command.Join, command.Watch, command.NewRoom, command.JoinByCode}
	// lobbyLinks are the small buttons beside the title.
	lobbyLinks = []command.ID{command.Ladder, command.Rename}
)

func (s *lobbyScreen) shown(appState) reply { return startEffect(screenio.ListRooms{}) }

func (s *lobbyScreen) receive(_ appState, event work.Event) reply {
	switch event := event.(type) {
	case screenio.RoomsListed:
		return s.takeList(event)
	case flow.OtherTerms:
		return s.askAbout(event.Room)
	case screenio.ChallengeChecked:
		return s.askForTerms(event)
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
		s.question.follow(listed.Lobby)
	}

	s.follow(listed.Lobby)
	return startEffect(screenio.WatchRooms{Stale: listed.Stale, Online: listed.Online})
}

// mainButton returns the command that Enter stands for.
func (s *lobbyScreen) mainButton() command.ID {
	if person, ok := s.chosenPerson(); ok {
		return s.commandFor(person)
	}
	if _, ok := s.chosenRoom(); ok {
		return command.Join
	}
	return command.PlayNow
}

func (s *lobbyScreen) commands(appState) []command.ID {
	tabs := []command.ID{command.Next, command.Previous}
	return slices.Concat(listKeys, tabs, lobbyButtons, lobbyLinks, []command.ID{command.Back})
}

func (s *lobbyScreen) handle(_ appState, in intent) reply {
	opened := s.move(in)
	listing, onRoom := s.chosenRoom()
	selects := in.command == command.Click || slices.Contains(listKeys, in.command)
	if selects && onRoom {
		s.picked = listing.ID
	}

	pressedEnter := in.command == command.Join && in.byKeyboard()
	if pressedEnter && onRoom && s.mayJoinUnawares(listing) {
		return s.askAbout(listing)
	}
	if opened || pressedEnter {
		in.command = s.mainButton()
	}
	return s.obey(in)
}

// move moves the selection, and reports a click on what was selected already.
func (s *lobbyScreen) move(in intent) (opened bool) {
	listing, onRoom := s.chosenRoom()
	onLastRoom := onRoom && s.tables[roomsTable].selected == s.count(roomsTable)-1

	switch {
	case onLastRoom && in.command == command.Down && s.mayJoinUnawares(listing):
		return false // an only room is picked before it is passed
	case onRoom && s.clicksOnMakerOf(listing, in):
		return true
	}
	return s.pick(in)
}

// clicksOnMakerOf reports whether a click is on the person who waits in a room.
func (s *lobbyScreen) clicksOnMakerOf(listing room.Listing, in intent) bool {
	onPerson := in.command == command.Click && in.target.Part == view.OnRow && in.target.Value == peopleTable
	if !onPerson || in.target.Index >= s.count(peopleTable) {
		return false
	}
	return listing.Waiting && !listing.Own && s.lobby.People.At(in.target.Index).Room.ID == listing.ID
}

func (s *lobbyScreen) obey(in intent) reply {
	switch in.command {
	case command.PlayNow:
		return startEffect(flow.Meet{Terms: s.choices.terms()})
	case command.JoinTheirs:
		return startEffect(flow.JoinListed{Room: s.question.room})
	case command.WaitForOwn:
		return startEffect(flow.MeetOnly{Terms: s.choices.terms()})

	case command.Join, command.Watch, command.Challenge:
		return s.goToChosen(in.command)
	case command.SendChallenge:
		s.choices = in.roomChoices
		return startEffect(flow.Challenge{Whom: s.challenged, Terms: s.choices.terms()})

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

	case command.Ladder:
		return reply{open: &ladderScreen{}}

	case command.Back:
		return reply{back: true}
	}
	return reply{}
}

// mayJoinUnawares reports whether Enter would begin a game on terms that the player
// has neither asked for nor picked. The room may have come into the list that instant.
func (s *lobbyScreen) mayJoinUnawares(listing room.Listing) bool {
	beginsGame := listing.Waiting && !listing.Own
	wanted := listing.ID == s.picked || s.choices.terms().Like(listing.Terms)
	return beginsGame && !wanted
}

func (s *lobbyScreen) goToChosen(how command.ID) reply {
	if person, ok := s.chosenPerson(); ok {
		return s.approach(person, how)
	}

	listing, ok := s.chosenRoom()
	if !ok {
		return warn("No room is open. Play now waits for someone.")
	}
	return startEffect(flow.JoinListed{Room: listing, WatchOnly: how == command.Watch})
}
