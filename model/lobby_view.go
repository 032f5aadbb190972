package model

import (
	"fmt"

	"tictactoe/internal/command"
	"tictactoe/internal/match"
	"tictactoe/internal/phrase"
	"tictactoe/internal/room"
	"tictactoe/view"
)

// The names are cut before any terms, which end with the clock.
var (
	roomColumns = []view.Column{
		{Title: "Rooms", Names: true},
		{Title: "Game", Width: 23},
		{Title: "Seat", Width: 12},
		{Title: "Code", Width: 8, Names: true},
	}
	peopleColumns = []view.Column{
		{Title: "People", Names: true},
		{Title: "Status", Width: 23},
		{Title: "Game", Width: 22},
	}
)

func (s *lobbyScreen) describe(appState) view.Screen {
	online := max(s.lobby.Online, 1) // the player, even before the list has come
	body := view.Lobby{
		Title:   "Online",
		Links:   buttonsBy(s.link, lobbyLinks),
		Remark:  fmt.Sprintf("%d online, %d playing", online, s.lobby.Playing),
		Focus:   s.focus,
		Buttons: buttonsBy(s.button, lobbyButtons),
	}
	body.Tables[roomsTable] = view.Table{
		Columns:  roomColumns,
		Row:      s.roomRow,
		Count:    s.count(roomsTable),
		Selected: s.tables[roomsTable].selected,
		Empty:    "No room is open. Press p to wait for an opponent, or n to make a room for a friend.",
	}
	body.Tables[peopleTable] = view.Table{
		Columns:  peopleColumns,
		Row:      s.personRow,
		Count:    s.count(peopleTable),
		Selected: s.tables[peopleTable].selected,
	}

	enterHelp := view.Button{Key: "enter", Label: s.mainButton().Spec().Label}
	return view.Screen{
		Body:    body,
		Message: s.message(),
		Keys:    keyHelp(command.Back, s.tabHelp(), chooseKeys, enterHelp),
	}
}

func (s *lobbyScreen) tabHelp() view.Button {
	if s.focus == peopleTable {
		return view.Button{Key: "tab", Label: "rooms"}
	}
	return view.Button{Key: "tab", Label: "people"}
}

// message says what Enter would lead to. A room's clock comes first, so that a
// narrow window has it too.
func (s *lobbyScreen) message() view.Message {
	person, onPerson := s.chosenPerson()
	listing, onRoom := s.chosenRoom()
	isTagged := s.lobby.Name.Shown != s.lobby.Name.Asked

	switch {
	case onPerson && person.ID != s.lobby.Self:
		return calm(phrase.Doing(person))
	case onPerson, !onRoom && isTagged:
		return calm(phrase.OwnName(s.lobby.Name))
	case !onRoom:
		return calm("Play now looks for an opponent at " + phrase.Terms(s.choices.terms()) + ".")
	case listing.Own && listing.Over:
		return notable("This game of yours has ended. Join it to see the result.")
	}
	return calm(phrase.Pace(listing.Terms.Clock) + ". " + phrase.Board(listing.Terms) + ".")
}

// link has the player's name on the button that changes it.
func (s *lobbyScreen) link(id command.ID) view.Button {
	b := button(id)
	if id == command.Rename && s.lobby.Name.Shown != "" {
		b.Short = b.Label
		b.Label += ": " + s.lobby.Name.Shown
	}
	return b
}

// button has Challenge in the place of Join while a person is chosen who has no seat to give.
func (s *lobbyScreen) button(id command.ID) view.Button {
	person, onPerson := s.chosenPerson()
	_, onRoom := s.chosenRoom()
	if id == command.Join && onPerson && s.mainButton() != command.Join {
		id = command.Challenge
	}

	b := button(id)
	switch id {
	case command.Challenge:
		b.Disabled = person.Status != room.Free || person.ID == s.lobby.Self
	case command.Join, command.Watch:
		b.Disabled = !onRoom && !person.InOpenRoom()
	}
	b.Focused = id == s.mainButton() && !b.Disabled
	return b
}

func (s *lobbyScreen) roomRow(index int) view.TableRow {
	listing := s.lobby.Rooms[index]
	cells := []string{playersIn(listing), phrase.ShortTerms(listing.Terms), seatIn(listing), listing.Name}
	return view.TableRow{Cells: cells}
}

func (s *lobbyScreen) personRow(index int) view.TableRow {
	person := s.lobby.People.At(index)
	isSelf := person.ID == s.lobby.Self

	status := phrase.Presence(person.Status)
	if isSelf {
		status += " (you)"
	}

	game := ""
	switch {
	case person.InOpenRoom():
		game = phrase.ShortTerms(person.Room.Terms)
	case person.Status == room.Playing:
		game = "private"
	}

	canBeChosen := person.Status == room.Free || person.InOpenRoom()
	return view.TableRow{Cells: []string{person.Name, status, game}, Quiet: isSelf || !canBeChosen}
}

func playersIn(listing room.Listing) string {
	if listing.Waiting {
		return listing.Players[match.Host]
	}
	return listing.Players[match.Host] + " v " + listing.Players[match.Guest]
}

// seatIn says what a room has for the player.
func seatIn(listing room.Listing) string {
	switch {
	case listing.OwnTurn:
		return "your turn"
	case listing.Own && listing.Over:
		return "see result"
	case listing.Own:
		return "yours"
	case listing.Over:
		return "game over"
	case listing.Waiting:
		return "free to play"
	}
	return "watch"
}
