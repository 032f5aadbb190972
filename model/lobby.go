package model

import (
	"slices"

	"tictactoe/internal/command"
	"tictactoe/internal/flow"
	"tictactoe/internal/match"
	"tictactoe/internal/phrase"
	"tictactoe/internal/room"
	"tictactoe/internal/store"
	"tictactoe/view"
)

// lobby is the screen for finding an opponent on the server.
type lobby struct {
	list
	rooms []room.Listing
	// choices is what a new room plays.
	choices store.Settings
}

func (l *lobby) shown(shared) reply { return do(flow.ListRooms{}) }

// receive takes the list, keeps the selection on its room, and waits for a change.
func (l *lobby) receive(_ shared, e flow.Event) reply {
	listed, ok := e.(flow.RoomsListed)
	if !ok {
		return reply{}
	}
	if len(l.rooms) > 0 {
		if i := slices.IndexFunc(listed.Rooms, func(r room.Listing) bool { return r.Name == l.rooms[l.selected].Name }); i >= 0 {
			l.selected = i
		}
	}
	l.rooms, l.selected = listed.Rooms, clamp(l.selected, 0, len(listed.Rooms)-1)
	return do(flow.ListRooms{Stale: listed.Stale})
}

func (l *lobby) offered() []command.ID {
	return []command.ID{command.Join, command.Watch, command.PrivateRoom, command.OpenRoom, command.JoinByCode}
}

func (l *lobby) commands(shared) []command.ID {
	return slices.Concat(listKeys, l.offered(), []command.ID{command.Back})
}

func (l *lobby) handle(s shared, in intent) reply {
	if l.pick(len(l.rooms), in) {
		in.command = command.Join
	}
	switch in.command {
	case command.Join, command.Watch:
		if len(l.rooms) == 0 {
			return warn("No room is open. Make one, or join by code.")
		}
		return do(flow.Join{Name: l.rooms[l.selected].Name, WatchOnly: in.command == command.Watch})
	case command.PrivateRoom, command.OpenRoom:
		return do(flow.Create{Variant: variantOf(l.choices), Listed: in.command == command.OpenRoom})
	case command.JoinByCode:
		return askFor("Room code:", "", room.MaxNameLength)
	case command.Submit:
		return do(flow.Join{Name: in.text})
	}
	return reply{back: in.command == command.Back}
}

func (l *lobby) describe(s shared) view.Screen {
	list := view.List{
		Title:    "Online",
		Columns:  []view.Column{{Title: "Players"}, {Title: "Board", Width: 5}, {Title: "Seat", Width: 14}, {Title: "Room", Width: 10}},
		Row:      l.row,
		Count:    len(l.rooms),
		Selected: l.selected,
		Empty:    "No room is open. Make a private room for a friend, or an open one for anybody.",
		Buttons:  buttons(l.offered()...),
	}
	list.Buttons[0].Focused = true
	list.Buttons[0].Disabled, list.Buttons[1].Disabled = len(l.rooms) == 0, len(l.rooms) == 0
	return view.Screen{
		Body:    list,
		Message: view.Message{Text: "A room that you make plays " + phrase.Title(variantOf(l.choices)) + ". Go back to change that."},
		Keys:    keyHelp(command.Back, view.Button{Key: "↑↓", Label: "choose"}, button(command.Join)),
	}
}

func (l *lobby) row(index int) []string {
	r := l.rooms[index]
	players, seat := r.Players[match.Host], "free to play"
	if !r.Waiting {
		players, seat = players+" v "+r.Players[match.Guest], "watch the game"
	}
	if r.Own {
		seat = "yours"
	} else if r.Over {
		seat = "game over"
	}
	return []string{players, r.Variant.String(), seat, r.Name}
}
