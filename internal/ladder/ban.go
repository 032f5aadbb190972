package ladder

import (
	"maps"
	"slices"
)

type keySet map[Key]bool

func newKeySet(keys []Key) keySet {
	set := make(keySet, len(keys))
	for _, key := range keys {
		set[key] = true
	}
	return set
}

// sorted is never nil, so that a row can say that nobody is banned.
func (s keySet) sorted() []Key {
	keys := slices.AppendSeq([]Key{}, maps.Keys(s))
	slices.Sort(keys)
	return keys
}

// SetBanned takes these keys off the ladder, and puts back all others as they stood.
// Calls must not overlap.
func (l *Ladder) SetBanned(keys []Key) {
	banned := newKeySet(keys)

	l.mu.Lock()
	before := l.banned
	l.mu.Unlock()
	if maps.Equal(banned, before) {
		return
	}

	// A long list is gone through without the lock, for which a move may be waiting.
	row := Row{Banned: banned.sorted()}
	concerned := changedKeys(before, banned)

	l.mu.Lock()
	defer l.mu.Unlock()

	l.ban(banned, concerned)
	l.save(row)
	l.changed()
}

// changedKeys returns those that are in only one of two sets.
func changedKeys(before, after keySet) []Key {
	var keys []Key
	for key := range before {
		if !after[key] {
			keys = append(keys, key)
		}
	}
	for key := range after {
		if !before[key] {
			keys = append(keys, key)
		}
	}
	return keys
}

// ban puts a set in force, which differs from the last in the keys concerned.
func (l *Ladder) ban(banned keySet, concerned []Key) {
	l.banned = banned

	for _, key := range concerned {
		standing, known := l.standings.Get(&Standing{Key: key})
		switch {
		case known && banned[key]:
			l.ranking.Delete(standing)
		case known:
			l.ranking.Set(standing)
		}
	}
}
