package model

import (
	"fmt"
	"slices"

	"tictactoe/internal/command"
	"tictactoe/internal/flow"
	"tictactoe/internal/match"
	"tictactoe/internal/phrase"
	"tictactoe/internal/room"
	"tictactoe/internal/screenio"
	"tictactoe/internal/store"
	"tictactoe/internal/work"
	"tictactoe/view"
)

// lobby is the screen for finding an opponent on the server.
type lobby struct {
	list
	room.Lobby
	// choices is what a new room plays.
	choices store.Settings
}

func (l *lobby) shown(shared) reply { return do(screenio.ListRooms{}) }

// receive takes the list, keeps the selection on its room, and waits for a change.
func (l *lobby) receive(_ shared, e work.Event) reply {
	listed, ok := e.(screenio.RoomsListed)
	if !ok {
		return reply{}
	}
	if len(l.Rooms) > 0 {
		if i := slices.IndexFunc(listed.Rooms, func(r room.Listing) bool { return r.Name == l.Rooms[l.selected].Name }); i >= 0 {
			l.selected = i
		}
	}
	l.Lobby, l.selected = listed.Lobby, clamp(l.selected, 0, len(listed.Rooms)-1)
	return do(screenio.WatchRooms{Stale: listed.Stale})
}

var lobbyButtons = []command.ID{command.PlayNow, command.Join, command.Watch, command.NewRoom, command.JoinByCode}

func (l *lobby) commands(shared) []command.ID {
	return slices.Concat(listKeys, lobbyButtons, []command.ID{command.Back})
}

func (l *lobby) handle(_ shared, in intent) reply {
	if l.pick(len(l.Rooms), in) {
		in.command = command.Join
	}
	switch empty := len(l.Rooms) == 0; {
	case in.command == command.PlayNow, empty && in.command == command.Join && in.target.Part == view.OnNothing:
		return do(flow.Meet{Terms: termsOf(l.choices)})
	case in.command == command.Join, in.command == command.Watch:
		if empty {
			return warn("No room is open. Play now waits for someone.")
		}
		return do(flow.Join{Name: l.Rooms[l.selected].Name, WatchOnly: in.command == command.Watch})
	case in.command == command.NewRoom:
		return reply{dialog: &dialog{
			title: "New room", form: form{values: l.choices, fields: []*field{gameField, rowsField, columnsField, rulesField, openingField, clockField}},
			text:    []string{"A private room needs its code. An open one is listed."},
			choices: []command.ID{command.PrivateRoom, command.OpenRoom, command.Cancel}, button: 1,
		}}
	case in.command == command.PrivateRoom, in.command == command.OpenRoom:
		l.choices = in.values
		return do(flow.Create{Terms: termsOf(l.choices), Listed: in.command == command.OpenRoom})
	case in.command == command.JoinByCode:
		return askFor("Room code:", "", room.MaxNameLength)
	case in.command == command.Submit:
		return do(flow.Join{Name: in.text})
	}
	return reply{back: in.command == command.Back}
}

func (l *lobby) describe(shared) view.Screen {
	list := view.List{
		Title: "Online", Remark: fmt.Sprintf("%d online, %d playing", max(l.Online, 1), l.Playing),
		Columns: []view.Column{{Title: "Players"}, {Title: "Game", Width: 23}, {Title: "Seat", Width: 12}, {Title: "Room", Width: 8}},
		Row:     l.row, Count: len(l.Rooms), Selected: l.selected, Buttons: buttons(lobbyButtons...),
		Empty: "No room is open. Press p to wait for the next to come, or n to make a room for a friend.",
	}
	main := min(len(l.Rooms), 1)
	list.Buttons[main].Focused, list.Buttons[1].Disabled, list.Buttons[2].Disabled = true, main == 0, main == 0
	return view.Screen{
		Body:    list,
		Message: view.Message{Text: "Play now joins whoever is waiting, or waits for " + phrase.Terms(termsOf(l.choices)) + "."},
		Keys:    keyHelp(command.Back, chooseKey, view.Button{Key: "enter", Label: list.Buttons[main].Label}),
	}
}

func (l *lobby) row(index int) []string {
	r := l.Rooms[index]
	players, seat := r.Players[match.Host], "free to play"
	if !r.Waiting {
		players, seat = players+" v "+r.Players[match.Guest], "watch"
	}
	switch {
	case r.OwnTurn:
		seat = "your turn"
	case r.Own:
		seat = "yours"
	case r.Over:
		seat = "game over"
	}
	return []string{players, phrase.ShortTerms(r.Terms), seat, r.Name}
}
