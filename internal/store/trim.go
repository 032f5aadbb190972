package store

import (
	"slices"
	"strings"
)

// trim removes the games that began first, while too many are on disk. It runs once
// a new one is, and passes over any that is open or unreadable. A game that could
// not be written does not count, so it never costs one that was.
func (s *Store) trim() {
	if s.config.MaxGames == 0 {
		return
	}
	names, _ := s.folder.listOnDisk(gamesDir)
	names = slices.DeleteFunc(names, func(name string) bool { return s.folder.removing(ID(name).path()) })
	surplus := len(names) - s.config.MaxGames
	for _, name := range names {
		if surplus <= 0 {
			return
		}
		if _, err := s.Game(ID(name)); err == nil && !s.folder.wants(ID(name).path()) && s.Delete(ID(name)) == nil {
			surplus--
		}
	}
}

// mostUnwritten bounds the closed games that a bounded store keeps in memory alone.
const mostUnwritten = 100

// forgetUnwritten drops the oldest changes that are stuck in memory, down to the most
// that may stay. Nothing on disk is touched.
func (f *folder) forgetUnwritten(most int) {
	f.mu.Lock()
	defer f.mu.Unlock()
	var names []string
	for name, c := range f.pending {
		if strings.HasPrefix(name, gamesDir) && (f.dir == "" || c.tried) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	for _, name := range names[:max(len(names)-most, 0)] {
		if l := f.locks[name]; l == nil || !l.wanted {
			delete(f.pending, name)
			f.settle(name)
		}
	}
}
