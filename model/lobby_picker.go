package model

import (
	"tictactoe/internal/command"
	"tictactoe/internal/room"
	"tictactoe/view"
)

// The lobby's tables.
const (
	roomsTable = iota
	peopleTable
	tableCount
)

// lobbyPicker is the part of the lobby that chooses a room or a person. Only the player
// moves the selection from one table to the other, so Enter keeps its meaning.
type lobbyPicker struct {
	lobby  room.Lobby
	tables [tableCount]rowPicker
	focus  int
}

func (p *lobbyPicker) scrolled(to view.Scroll) { p.tables[p.focus].scrolled(to) }

func (p *lobbyPicker) count(table int) int {
	if table == roomsTable {
		return len(p.lobby.Rooms)
	}
	return p.lobby.People.Len()
}

func (p *lobbyPicker) chosenRoom() (_ room.Listing, ok bool) {
	if p.focus != roomsTable || p.count(roomsTable) == 0 {
		return room.Listing{}, false
	}
	return p.lobby.Rooms[p.tables[roomsTable].selected], true
}

func (p *lobbyPicker) chosenPerson() (_ room.Person, ok bool) {
	if p.focus != peopleTable || p.count(peopleTable) == 0 {
		return room.Person{}, false
	}
	return p.lobby.People.At(p.tables[peopleTable].selected), true
}

// follow takes a new list. The selection stays on its room or person, or on the same row if they have gone.
func (p *lobbyPicker) follow(next room.Lobby) {
	var index int
	var found bool
	if listing, ok := p.chosenRoom(); ok {
		index, found = next.Find(listing)
	}
	if person, ok := p.chosenPerson(); ok {
		index, found = next.People.Find(person)
	}
	if found {
		p.tables[p.focus].selected = index
	}

	p.lobby = next
	for table := range p.tables {
		p.tables[table].selectRow(p.tables[table].selected, p.count(table))
	}
}

// pick moves the selection, and reports a click on the selected row, which opens it.
func (p *lobbyPicker) pick(in intent) (opened bool) {
	selected := p.tables[p.focus].selected
	lastRoom := p.count(roomsTable) - 1

	pointsAtOther := in.target.Part == view.OnRow && in.target.Value != p.focus
	switches := in.command == command.Next || in.command == command.Previous
	goesDown := in.command == command.Down || in.command == command.WheelDown
	goesUp := in.command == command.Up || in.command == command.WheelUp

	switch {
	case pointsAtOther:
		p.focus = in.target.Value
		p.tables[p.focus].selectRow(in.target.Index, p.count(p.focus))
	case switches:
		p.focus = wrap(p.focus+1, tableCount)
	case goesDown && p.focus == roomsTable && selected >= lastRoom && in.byKeyboard():
		p.focus = peopleTable
		p.tables[peopleTable].selected = 0
	case goesUp && p.focus == peopleTable && selected == 0 && in.byKeyboard():
		p.focus = roomsTable
		p.tables[roomsTable].selected = max(lastRoom, 0)
	default:
		return p.tables[p.focus].pick(p.count(p.focus), in)
	}
	return false
}
