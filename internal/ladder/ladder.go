// Package ladder rates a server's keys by their games of five in a row.
//
// Everything is kept in trees that can be copied at no cost. So a game changes a few
// nodes, and a reader gets a [View] that never changes and needs no lock.
package ladder

import (
	"sync"

	"github.com/tidwall/btree"

	"tictactoe/internal/names"
)

// Key is the identity of a player's public key.
type Key = names.Owner

// Ladder is the ratings of one server. None of its methods waits for the disk.
type Ladder struct {
	log *Log

	mu sync.Mutex
	tables
	counted countedGames
	// banned is replaced, and never changed.
	banned keySet
	// view is shared by all readers, and is nil if nobody has asked since the last change.
	view *View
}

// tables is what a view is a copy of. What their items point to is never changed.
type tables struct {
	names     *names.Register
	standings *btree.BTreeG[*Standing]
	// ranking has the standings of the keys that are not banned, the best first.
	ranking *btree.BTreeG[*Standing]
	pairs   *btree.BTreeG[*pair]
}

func newTables(register *names.Register) tables {
	options := btree.Options{NoLocks: true}
	return tables{
		names:     register,
		standings: btree.NewBTreeGOptions(byKey, options),
		ranking:   btree.NewBTreeGOptions(byRank, options),
		pairs:     btree.NewBTreeGOptions(byKeys, options),
	}
}

// frozen returns a copy that later changes do not reach.
func (t tables) frozen() tables {
	t.standings = t.standings.Copy()
	t.ranking = t.ranking.Copy()
	t.pairs = t.pairs.Copy()
	return t
}

// standingOf returns a newcomer's standing for a key that has none.
func (t tables) standingOf(key Key) (_ Standing, known bool) {
	if s, known := t.standings.Get(&Standing{Key: key}); known {
		return *s, true
	}
	return Standing{Key: key, Rating: FirstRating}, false
}

// pairOf returns an empty record for two keys that have not met.
func (t tables) pairOf(a, b Key) (_ pair, known bool) {
	empty := pair{Keys: [2]Key{min(a, b), max(a, b)}}
	if p, known := t.pairs.Get(&empty); known {
		return *p, true
	}
	return empty, false
}

// Entries counts what takes a place in the server's storage: each player, and each pair that has met.
func (l *Ladder) Entries() int {
	l.mu.Lock()
	defer l.mu.Unlock()

	return l.standings.Len() + l.pairs.Len()
}

// View returns the ladder as it is now. A nil ladder has nobody on it.
func (l *Ladder) View() *View {
	if l == nil {
		return &View{tables: newTables(nil)}
	}

	l.mu.Lock()
	defer l.mu.Unlock()

	if l.view == nil {
		l.view = &View{tables: l.frozen(), stale: make(chan struct{})}
	}
	return l.view
}

// changed tells the readers. They are woken apart, since the caller may hold a lock that they want.
func (l *Ladder) changed() {
	if l.view != nil {
		go close(l.view.stale)
		l.view = nil
	}
}
