package engine

import (
	"math/bits"
	"sync/atomic"
)

// table is the transposition table: what earlier searches found, by a position's key.
type table struct {
	buckets []bucket
	// age counts the searches, so that the entries of earlier ones can be told apart.
	age uint8
}

// bucket is the two slots that a position may use.
type bucket struct{ deepest, newest slot }

const bucketBytes = 32

// slot holds a packed entry, and its key mixed with it. So threads need no lock: a
// slot that two have written at once matches no key.
type slot struct{ check, data atomic.Uint64 }

// read returns the packed entry, and whether it belongs to a key.
func (s *slot) read(key uint64) (uint64, bool) {
	data := s.data.Load()
	return data, s.check.Load()^data == key
}

func (s *slot) write(key, data uint64) {
	s.data.Store(data)
	s.check.Store(data ^ key)
}

func newTable(bytes int) *table {
	return &table{buckets: make([]bucket, max(bytes/bucketBytes, 1))}
}

func (t *table) bucket(key uint64) *bucket {
	// The high half of the product is spread evenly over the buckets, with no division.
	index, _ := bits.Mul64(key, uint64(len(t.buckets)))
	return &t.buckets[index]
}

// probe returns the entry of a position at a ply, or the zero entry if it is unknown.
// A win is stored as counted from its position, and returned as counted from the root.
func (t *table) probe(key uint64, ply int) entry {
	b := t.bucket(key)
	data, found := b.deepest.read(key)
	if !found {
		data, found = b.newest.read(key)
	}
	if !found {
		return entry{}
	}

	e := unpack(data)
	e.score = e.score.delayed(ply)
	return e
}

// store keeps the entry of a position at a ply. One with no move inherits that of the position's last entry.
// A mere bound gives way to a much deeper entry, such as the search of an earlier move has left.
func (t *table) store(key uint64, ply int, e entry) {
	s := t.slotFor(key, e.depth)
	e.score = e.score.delayed(-ply)

	if data, found := s.read(key); found {
		old := unpack(data)
		if e.move == noPoint {
			e.move = old.move
		}
		if old.outweighs(&e) {
			e = old
		}
	}

	e.age = t.age
	s.write(key, e.pack())
}

// slotFor returns the slot that a position already has. A new position gets
// the deepest slot, unless this search has put something deeper there.
func (t *table) slotFor(key uint64, d depth) *slot {
	b := t.bucket(key)
	data, found := b.deepest.read(key)
	if found {
		return &b.deepest
	}
	if _, found := b.newest.read(key); found {
		return &b.newest
	}

	kept := unpack(data)
	if kept.age == t.age && kept.depth > d {
		return &b.newest
	}
	return &b.deepest
}
