package store

import (
	"errors"
	"maps"
	"sync"
	"time"
)

var errChangedElsewhere = errors.New("another copy of tictactoe has changed that game")

// drafts is the local games that this copy is playing, or has yet to write.
type drafts struct {
	// mu also guards each draft's fields. It is taken before the folder's mutex.
	mu   sync.Mutex
	byID map[ID]*draft
}

// draft is this copy's version of a local game. Its lock should keep other copies
// from the file, but none can be made in a folder that cannot be written. If another
// copy takes the file meanwhile, the draft goes on under a new ID, and both are kept.
type draft struct {
	store *Store
	id    ID
	// read and written are the file's Updated when this copy last did each.
	read    time.Time
	written time.Time
}

// draftOf returns the draft of a game that is new, or has just been read.
func (s *Store) draftOf(g Game) *draft {
	s.drafts.mu.Lock()
	defer s.drafts.mu.Unlock()

	d := s.drafts.byID[g.ID]
	if d == nil {
		d = &draft{store: s, id: g.ID}
	}
	cameFromDisk := s.folder.pendingChange(g.ID.gamePath()) == nil
	if cameFromDisk {
		d.read = g.Updated
	}

	maps.DeleteFunc(s.drafts.byID, func(id ID, _ *draft) bool {
		return !s.folder.isOpen(id.gamePath()) && s.folder.pendingChange(id.gamePath()) == nil
	})
	return d
}

// save keeps the game as [Store.Save] does, under the ID that the draft now has.
func (d *draft) save(g Game) {
	d.store.drafts.mu.Lock()
	defer d.store.drafts.mu.Unlock()

	g.ID = d.id
	d.store.drafts.byID[d.id] = d
	d.store.save(g, d.store.config.Now, d.guard)
}

// forget removes the game.
func (d *draft) forget() { d.save(Game{}) }

// release lets other copies open the game. A nil draft has none.
func (d *draft) release() {
	if d == nil {
		return
	}

	d.store.drafts.mu.Lock()
	defer d.store.drafts.mu.Unlock()
	d.store.Release(d.id)
}

// guard keeps a change from a file that another copy has changed or has open.
func (d *draft) guard(c *change, updated time.Time) {
	revise := c.revise
	c.revise = func(old []byte, _ bool) ([]byte, error) {
		if d.isOvertakenBy(old) {
			return nil, errChangedElsewhere
		}
		return revise(old, false)
	}
	c.done = func(failure error) { d.endWriting(updated, failure) }
}

// isOvertakenBy reports whether a file is a game, but not the one that this copy knows.
func (d *draft) isOvertakenBy(content []byte) bool {
	var file gameFile
	if err := decode(content, &file); err != nil {
		return false
	}

	d.store.drafts.mu.Lock()
	defer d.store.drafts.mu.Unlock()
	return !file.Updated.Equal(d.read) && !file.Updated.Equal(d.written)
}

func (d *draft) endWriting(updated time.Time, failure error) {
	drafts := &d.store.drafts
	drafts.mu.Lock()
	defer drafts.mu.Unlock()

	switch {
	case failure == nil:
		d.written = updated
	case errors.Is(failure, errChangedElsewhere), errors.Is(failure, ErrOpenElsewhere):
		taken := d.id
		d.id = NewID()
		delete(drafts.byID, taken)
		drafts.byID[d.id] = d
		d.store.folder.redirect(taken.gamePath(), d.id.gamePath())
	}
}

// redirect gives a file's pending change to another file, which is open if the first
// was. Only the writer calls it, and so finds the change in its next round.
func (f *folder) redirect(from, to string) {
	f.mu.Lock()
	defer f.mu.Unlock()

	if c := f.pending[from]; c != nil {
		f.pending[to] = &change{revise: c.revise, removes: c.removes, content: c.content, done: c.done}
		delete(f.pending, from)
	}

	if f.isOpenLocked(from) {
		f.locks[from].open = false
		f.locks[to] = f.newLock(to)
		f.locks[to].open = true
	}
}
