package store

import (
	"context"
	"errors"
	"time"

	"tictactoe/internal/pace"
)

// Rooms is a server's folder of rooms. A file is named by the room's ID, so
// nothing that a visitor types becomes a path.
type Rooms struct {
	// Shares, if set, has the address that made a room pay for the work of saving it.
	Shares *pace.Shares

	folder *folder
	// run tells this server's moments from an earlier one's. They count from opened.
	run    ID
	opened time.Time
}

// OpenRooms returns the rooms under a data folder.
func OpenRooms(dir string) *Rooms {
	f := newFolder(dir)
	f.filesAtOnce = filesAtOnce
	return &Rooms{folder: f, run: NewID(), opened: time.Now()}
}

// Claim takes the rooms for this process until Close, unless another has them.
func (r *Rooms) Claim() bool {
	err := r.folder.markOpen(roomsDir).acquire()
	return !errors.Is(err, ErrOpenElsewhere)
}

// Save keeps a room, without waiting for the disk or even encoding it.
func (r *Rooms) Save(room Room) {
	file := func() roomFile { return newRoomFile(room, r.momentOf(room.RunsFrom)) }
	var share pace.Share
	if r.Shares != nil {
		share = r.Shares.Of(room.Origin)
	}

	// The writer serves every room, so it books the work but never waits for a share.
	revise := func(old []byte, _ bool) ([]byte, error) {
		began := r.folder.now()
		content, err := file().over(old)
		share.Charge(r.folder.now().Sub(began) + writeCost)
		return content, err
	}

	r.folder.submit(room.ID.roomPath(), &change{
		content: func() []byte { return encode(file()) },
		revise:  revise,
		live:    true,
	})
}

// Delete forgets a room.
func (r *Rooms) Delete(id ID) { r.folder.remove(id.roomPath(), checkRoom) }

// Flush waits for the saves so far, and returns why one failed, if one did.
func (r *Rooms) Flush(ctx context.Context) error { return r.folder.flush(ctx) }

// Close writes what is left.
func (r *Rooms) Close() error { return r.folder.close() }

// All returns the rooms, and the files that could not be read. A clock that was
// running is charged until the last heartbeat.
func (r *Rooms) All() ([]Room, []error) {
	var problems []error
	ids, err := r.folder.list(roomsDir)
	if err != nil {
		problems = append(problems, Problem{Name: roomsDir, Err: err})
	}

	heartbeat := r.lastHeartbeat()

	rooms := make([]Room, len(ids))
	failures := make([]error, len(ids))
	inParallel(len(ids), filesAtOnce, func(i int) { rooms[i], failures[i] = r.read(ids[i], heartbeat) })

	var readable []Room
	for i, failure := range failures {
		if failure != nil {
			problems = append(problems, Problem{Name: ids[i].roomPath(), Err: failure})
			continue
		}
		readable = append(readable, rooms[i])
	}
	return readable, problems
}

func (r *Rooms) read(id ID, heartbeat moment) (Room, error) {
	content, err := r.folder.read(id.roomPath())
	if err != nil {
		return Room{}, err
	}
	return decodeRoom(id, content, heartbeat)
}
