package store

import (
	"path"
	"slices"
	"strings"
)

// maxUnwritten bounds the closed games that a store with MaxGames keeps in memory alone.
const maxUnwritten = 100

// trim removes the games that began first, while too many are on disk. It runs once
// a new one is, and passes over any that is open or unreadable. A game that could
// not be written does not count, so it never costs one that was.
func (s *Store) trim() {
	if s.config.MaxGames == 0 {
		return
	}

	began := s.folder.now()
	ids, _ := s.folder.listOnDisk(gamesDir)
	s.folder.chargeSince(began)
	ids = slices.DeleteFunc(ids, func(id ID) bool { return s.folder.isBeingRemoved(id.gamePath()) })

	surplus := len(ids) - s.config.MaxGames
	for _, id := range ids {
		if surplus <= 0 {
			return
		}
		if s.evict(id) {
			surplus--
		}
	}
}

// evict deletes a game unless it is unreadable, or open here or elsewhere. It reports whether it did.
func (s *Store) evict(id ID) bool {
	if _, err := s.Game(id); err != nil {
		return false
	}
	if s.folder.isOpen(id.gamePath()) {
		return false
	}
	return s.Delete(id) == nil
}

// trimUnwritten bounds the memory that games take when they cannot be written.
func (s *Store) trimUnwritten() {
	if s.config.MaxGames > 0 {
		for _, dropped := range s.folder.dropUnwritten(gamesDir, min(s.config.MaxGames, maxUnwritten)) {
			if !s.Has(dropped) {
				s.removeNotes(dropped)
			}
		}
	}
}

// dropUnwritten forgets the changes to a subfolder that are stuck in memory, except
// for the newest few and those of open files. Nothing on disk is touched. It returns their IDs.
func (f *folder) dropUnwritten(subfolder string, keep int) []ID {
	f.mu.Lock()
	defer f.mu.Unlock()

	var stuck []string
	for name, c := range f.pending {
		isStuck := f.inMemory() || c.tried
		if isStuck && strings.HasPrefix(name, subfolder) {
			stuck = append(stuck, name)
		}
	}

	slices.Sort(stuck) // the oldest first, since an ID begins with a date
	surplus := max(len(stuck)-keep, 0)
	var dropped []ID
	for _, name := range stuck[:surplus] {
		if !f.isOpenLocked(name) {
			delete(f.pending, name)
			f.releaseIfDoneLocked(name)
			dropped = append(dropped, ID(strings.TrimSuffix(path.Base(name), extension)))
		}
	}
	return dropped
}
