package store

import (
	"context"
	"errors"
	"fmt"

	"tictactoe/internal/match"
	"tictactoe/internal/terminal"
)

// Room is what a server keeps of a room.
type Room struct {
	// ID is the room's own. With the number of a round it names that game.
	ID     ID
	Name   string
	Listed bool
	// Origin is the address that made the room, and answers for it.
	Origin string
	// Seats is by match.Seat. A free seat has no identity.
	Seats [2]RoomSeat
	Round match.Round
}

// RoomSeat is whose a seat is.
type RoomSeat struct {
	Identity string `json:"identity"`
	Name     string `json:"name"`
	// Address is where the player last came from.
	Address string `json:"address,omitempty"`
}

// Game returns the room's game as it goes into the history of one seat.
func (r Room) Game(own match.Seat) Game {
	return Game{
		ID: ID(fmt.Sprintf("%s-%d", r.ID, r.Round.Number+1)), Round: r.Round.SeenFrom(own),
		Opponent: Opponent{Name: r.Seats[own.Other()].Name},
	}
}

type roomFile struct {
	versioned
	Name   string      `json:"name"`
	Listed bool        `json:"listed,omitempty"`
	Origin string      `json:"origin,omitempty"`
	Seats  [2]RoomSeat `json:"seats"`
	roundFile
}

// Rooms is a server's folder of rooms. A file is named by the room's ID, so
// nothing that a visitor types becomes a path.
type Rooms struct{ folder *folder }

// OpenRooms returns the rooms under a data folder.
func OpenRooms(dir string) *Rooms { return &Rooms{newFolder(dir, unlimited{}, func() {})} }

// Claim takes the rooms for this process until Close, unless another has them.
func (r *Rooms) Claim() bool { return !errors.Is(r.folder.want(roomsDir).acquire(), ErrOpenElsewhere) }

func roomPath(id ID) string { return roomsDir + "/" + string(id) + extension }

// Save keeps a room, without waiting for the disk.
func (r *Rooms) Save(room Room) {
	round := newRoundFile(room.Round)
	r.folder.put(roomPath(room.ID), encode(roomFile{round.needs(), room.Name, room.Listed, room.Origin, room.Seats, round}))
}

// Delete forgets a room.
func (r *Rooms) Delete(id ID) { r.folder.put(roomPath(id), nil) }

// Flush waits for the saves so far, and returns why one failed, if one did.
func (r *Rooms) Flush(ctx context.Context) error { return r.folder.flush(ctx) }

// Close writes what is left.
func (r *Rooms) Close() error { return r.folder.close() }

// All returns the rooms, and the files that could not be read.
func (r *Rooms) All() (rooms []Room, problems []error) {
	names, err := r.folder.list(roomsDir)
	if err != nil {
		problems = append(problems, Problem{roomsDir, err})
	}
	for _, name := range names {
		if room, err := r.read(ID(name)); err != nil {
			problems = append(problems, Problem{roomPath(ID(name)), err})
		} else {
			rooms = append(rooms, room)
		}
	}
	return rooms, problems
}

func (r *Rooms) read(id ID) (Room, error) {
	var f roomFile
	content, err := r.folder.read(roomPath(id))
	if err == nil {
		err = decode(content, &f)
	}
	if err != nil {
		return Room{}, err
	}
	for i, seat := range f.Seats {
		if (i == 0 || seat.Identity != "") && !isID(seat.Identity) {
			return Room{}, damaged(errors.New("a seat has no owner"))
		}
		f.Seats[i].Name = terminal.Printable(seat.Name)
	}
	round, err := f.round()
	return Room{ID: id, Name: terminal.Printable(f.Name), Listed: f.Listed, Origin: f.Origin, Seats: f.Seats, Round: round}, err
}
