package model

import (
	"context"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"tictactoe/internal/match"
	"tictactoe/internal/phrase"
	"tictactoe/internal/room"
	"tictactoe/view"
)

// lobby is the screen for finding an opponent on the server.
type lobby struct {
	app      *Model
	rooms    []room.Listing
	selected int
}

// lobbyRefresh bounds the work that a busy server's list makes for each reader.
const lobbyRefresh = 200 * time.Millisecond

func (m *Model) openLobby() tea.Cmd {
	l := &lobby{app: m}
	m.show(l)
	return l.follow()
}

// follow reads the list, keeps the selection on its room, and waits for a change.
func (l *lobby) follow() tea.Cmd {
	rooms, stale := l.app.visitor.List()
	if len(l.rooms) > 0 {
		if i := slices.IndexFunc(rooms, func(r room.Listing) bool { return r.Name == l.rooms[l.selected].Name }); i >= 0 {
			l.selected = i
		}
	}
	l.rooms, l.selected = rooms, clamp(l.selected, 0, len(rooms)-1)
	return l.app.await(&l.app.working, func(ctx context.Context) continuation {
		pause(ctx, lobbyRefresh)
		waitFor(ctx, stale)
		return l.follow
	})
}

func (l *lobby) offered() []action {
	return []action{actJoin, actWatch, actPrivateRoom, actOpenRoom, actJoinByCode}
}

func (l *lobby) actions() []action { return slices.Concat(listKeys, l.offered(), []action{actBack}) }

func (l *lobby) handle(in intent) tea.Cmd {
	m := l.app
	m.notice = view.Message{}
	if m.pick(&l.selected, len(l.rooms), in) {
		in.action = actJoin
	}
	switch in.action {
	case actJoin, actWatch:
		if len(l.rooms) > 0 {
			return m.enter(m.visitor.Join(l.rooms[l.selected].Name, in.action == actWatch))
		}
		m.warn("No room is open. Make one, or join by code.")
	case actPrivateRoom, actOpenRoom:
		return m.enter(m.visitor.Create(m.setup.variant(), in.action == actOpenRoom))
	case actJoinByCode:
		m.openPrompt("Room code:", "", room.MaxNameLength, func(code string) tea.Cmd {
			return m.enter(m.visitor.Join(code, false))
		})
	case actBack:
		return m.setup.open()
	}
	return nil
}

func (l *lobby) describe() view.Screen {
	list := view.List{
		Title:    "Online",
		Columns:  []view.Column{{Title: "Players"}, {Title: "Board", Width: 5}, {Title: "Seat", Width: 14}, {Title: "Room", Width: 10}},
		Row:      l.row,
		Count:    len(l.rooms),
		Selected: l.selected,
		Empty:    "No room is open. Make a private room for a friend, or an open one for anybody.",
		Buttons:  buttons(l.offered()...),
	}
	list.Buttons[0].Disabled, list.Buttons[1].Disabled = len(l.rooms) == 0, len(l.rooms) == 0
	return view.Screen{
		Body:    list,
		Message: view.Message{Text: "A room that you make plays " + phrase.Title(l.app.setup.variant()) + ". Go back to change that."},
		Keys:    keyHelp(actBack, view.Button{Key: "↑↓", Label: "choose"}, actJoin.button()),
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
