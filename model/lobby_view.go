package model

import (
	"fmt"

	"tictactoe/internal/command"
	"tictactoe/internal/match"
	"tictactoe/internal/phrase"
	"tictactoe/internal/room"
	"tictactoe/view"
)

// columns cuts the players' names before any terms, which end with the clock.
func (s *lobbyScreen) columns() []view.Column {
	const usualTermsWidth = 23

	return []view.Column{
		{Title: "Players", Names: true},
		{Title: "Game", Width: max(s.termsWidth, usualTermsWidth)},
		{Title: "Seat", Width: 12},
		{Title: "Room", Width: 8, Names: true},
	}
}

func termsWidth(rooms []room.Listing) int {
	widest := 0
	for _, listing := range rooms {
		widest = max(widest, len(phrase.ShortTerms(listing.Terms)))
	}
	return widest
}

func (s *lobbyScreen) describe(appState) view.Screen {
	online := max(s.lobby.Online, 1) // the player, even before the list has come
	list := view.List{
		Title:    "Online",
		Remark:   fmt.Sprintf("%d online, %d playing", online, s.lobby.Playing),
		Columns:  s.columns(),
		Row:      s.row,
		Count:    len(s.lobby.Rooms),
		Selected: s.selected,
		Empty:    "No room is open. Press p to wait for the next to come, or n to make a room for a friend.",
		Buttons:  buttonsBy(s.button, lobbyButtons),
	}

	enterHelp := view.Button{Key: "enter", Label: s.mainButton().Spec().Label}
	return view.Screen{
		Body:    list,
		Message: s.message(),
		Keys:    keyHelp(command.Back, chooseKeys, enterHelp),
	}
}

// message says what Enter would lead to. A room's clock comes first, so that a
// narrow window has it too.
func (s *lobbyScreen) message() view.Message {
	if s.empty() {
		return calm("Play now looks for an opponent at " + phrase.Terms(s.choices.terms()) + ".")
	}

	listing := s.lobby.Rooms[s.selected]
	if listing.Own && listing.Over {
		return notable("This game of yours has ended. Join it to see the result.")
	}
	return calm(phrase.Pace(listing.Terms.Clock) + ". " + phrase.Board(listing.Terms) + ".")
}

func (s *lobbyScreen) button(id command.ID) view.Button {
	needsRoom := id == command.Join || id == command.Watch

	b := button(id)
	b.Focused = id == s.mainButton()
	b.Disabled = needsRoom && s.empty()
	return b
}

func (s *lobbyScreen) row(index int) []string {
	listing := s.lobby.Rooms[index]
	return []string{playersIn(listing), phrase.ShortTerms(listing.Terms), seatIn(listing), listing.Name}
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
