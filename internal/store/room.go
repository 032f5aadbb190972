package store

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"tictactoe/internal/match"
	"tictactoe/internal/terminal"
)

var errNoOwner = errors.New("a seat has no owner")

// Room is what a server keeps of a room.
type Room struct {
	// ID is the room's own. With the number of a round it names that game.
	ID     ID
	Name   string
	Listed bool
	// Origin is the address that made the room, against whose limits it counts.
	Origin string
	Seats  match.BySeat[RoomSeat]
	// Round is paused. RunsFrom is set if its clock goes on from some moment.
	Round    match.Round
	RunsFrom time.Time
	// Undo is noted only for a game that could be rated.
	Undo Undo
}

// RoomSeat is whose a seat is. A free seat has no identity.
type RoomSeat struct {
	Identity string `json:"identity"`
	// Key is the identity of the key that a guest last came with, if they had one.
	Key  string `json:"key,omitempty"`
	Name string `json:"name"`
	// Address is where the player last came from.
	Address string `json:"address,omitempty"`
	// MissedResult is set if the game ended while the player was away, until they have seen that.
	MissedResult bool `json:"missed_result,omitempty"`
}

// Game returns the room's game as it goes into the history of one seat.
func (r Room) Game(own match.Seat) Game {
	return Game{
		ID:       GameIn(r.ID, r.Round),
		Round:    r.Round.SeenFrom(own),
		Opponent: Opponent{Name: r.Seats[own.Other()].Name},
	}
}

// GameIn returns the ID under which a room's round is saved.
func GameIn(room ID, round match.Round) ID {
	return ID(fmt.Sprintf("%s-%d", room, round.Number+1))
}

// RoomOf undoes [GameIn].
func RoomOf(game ID) ID {
	beforeRound := max(strings.LastIndexByte(string(game), '-'), 0)
	return game[:beforeRound]
}

// roomFile is a [Room] as it is stored. The ID is the file's name.
type roomFile struct {
	header
	Name     string                 `json:"name"`
	Listed   bool                   `json:"listed,omitempty"`
	Origin   string                 `json:"origin,omitempty"`
	Seats    match.BySeat[RoomSeat] `json:"seats"`
	RunsFrom moment                 `json:"runs_from,omitzero"`
	Undo     *undoFields            `json:"undo,omitempty"`
	roundFields
}

func newRoomFile(room Room, runsFrom moment) roomFile {
	f := roomFile{
		Name:        shortName(room.Name),
		Listed:      room.Listed,
		Origin:      room.Origin,
		Seats:       room.Seats,
		RunsFrom:    runsFrom,
		Undo:        newUndoFields(room.Undo, room.Round),
		roundFields: newRoundFields(room.Round),
	}
	for seat, owner := range f.Seats {
		f.Seats[seat].Name = shortName(owner.Name)
	}

	f.Version = f.oldestVersion()
	return f
}

// over returns what is to replace a room's old file, which must be readable if there is one.
func (f roomFile) over(old []byte) ([]byte, error) {
	var previous roomFile
	if old != nil {
		if _, err := decodeRoomInto(&previous, old); err != nil {
			return nil, err
		}
	}

	content := encodeOver(old, previous, f)
	if err := checkRoom(content); err != nil {
		return nil, unreadable(err)
	}
	return content, nil
}

// checkRoom returns why a file cannot be read as a room, if it cannot.
func checkRoom(content []byte) error {
	_, err := decodeRoomInto(new(roomFile), content)
	return err
}

// decodeRoomInto fills in the fields of a file, and returns their game.
func decodeRoomInto(f *roomFile, content []byte) (match.Round, error) {
	if err := decode(content, f); err != nil {
		return match.Round{}, err
	}
	if !hasOwners(f.Seats) {
		return match.Round{}, damaged(errNoOwner)
	}

	round, err := f.round()
	if err != nil {
		return match.Round{}, damaged(err)
	}
	return round, nil
}

func decodeRoom(id ID, content []byte, heartbeat moment) (Room, error) {
	var f roomFile
	round, err := decodeRoomInto(&f, content)
	if err != nil {
		return Room{}, err
	}

	room := Room{
		ID:     id,
		Name:   terminal.Printable(f.Name),
		Listed: f.Listed,
		Origin: f.Origin,
		Seats:  f.Seats,
		Round:  charged(round, f.RunsFrom, heartbeat),
		Undo:   f.Undo.undoIn(round),
	}
	for seat, owner := range room.Seats {
		room.Seats[seat].Name = terminal.Printable(owner.Name)
	}
	return room, nil
}

// hasOwners reports whether the host, and the guest if there is one, has an
// identity that is safe as the name of their folder.
func hasOwners(seats match.BySeat[RoomSeat]) bool {
	host := seats[match.Host].Identity
	guest := seats[match.Guest].Identity
	return isID(host) && (guest == "" || isID(guest))
}
