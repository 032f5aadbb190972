package engine

import (
	"math/bits"
	"sync/atomic"
)

// bound says how a stored score relates to the true one.
type bound uint8

const (
	atLeast bound = 1 << iota
	atMost
	exactly = atLeast | atMost
)

// entry is what an earlier search found out about a position.
type entry struct {
	score score
	move  point
	depth depth
	bound bound
	age   uint8
}

func (e entry) pack() uint64 {
	return uint64(uint16(e.score)) | uint64(e.move)<<16 | uint64(uint16(e.depth))<<32 | uint64(e.bound)<<48 | uint64(e.age)<<56
}

func unpack(n uint64) entry {
	return entry{score(int16(n)), point(n >> 16 & (points - 1)), depth(int16(n >> 32)), bound(n >> 48), uint8(n >> 56)}
}

// slot holds an entry, and its key mixed with it. So threads need no lock: a
// slot that two have written at once matches no key.
type slot struct{ check, data atomic.Uint64 }

// table is the transposition table. A position has two slots: one that keeps
// the deeper search, and one that keeps the newer.
type table struct {
	buckets [][2]slot
	age     uint8
}

const bucketBytes = 32

func newTable(bytes int) *table { return &table{buckets: make([][2]slot, max(bytes/bucketBytes, 1))} }

func (t *table) bucket(key uint64) *[2]slot {
	index, _ := bits.Mul64(key, uint64(len(t.buckets)))
	return &t.buckets[index]
}

// probe returns the zero entry for an unknown position. A win is stored as
// counted from its position, and returned as counted from the root.
func (t *table) probe(key uint64, ply int) entry {
	bucket := t.bucket(key)
	for i := range bucket {
		if data := bucket[i].data.Load(); bucket[i].check.Load()^data == key {
			e := unpack(data)
			e.score = e.score.shifted(ply)
			return e
		}
	}
	return entry{}
}

func (t *table) store(key uint64, ply int, e entry) {
	bucket := t.bucket(key)
	s, data := &bucket[0], bucket[0].data.Load()
	if kept, newer := unpack(data), bucket[1].data.Load(); s.check.Load()^data != key && (bucket[1].check.Load()^newer == key || kept.age == t.age && kept.depth > e.depth) {
		s, data = &bucket[1], newer
	}
	if e.move == 0 && s.check.Load()^data == key {
		e.move = unpack(data).move
	}
	e.score, e.age = e.score.shifted(-ply), t.age
	s.data.Store(e.pack())
	s.check.Store(e.pack() ^ key)
}

// settles reports whether the entry answers a search of this depth and window.
// A forced win holds at any depth.
func (e entry) settles(d depth, alpha, beta score) bool {
	deep := e.depth >= d
	return e.bound&atLeast != 0 && e.score >= beta && (deep || e.score >= proven) || e.bound&atMost != 0 && e.score <= alpha && (deep || e.score <= -proven)
}
