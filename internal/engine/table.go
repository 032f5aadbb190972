package engine

import (
	"math/bits"
	"unsafe"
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
	check uint32
	score int16
	move  uint16
	depth int16
	bound bound
	age   uint8
}

// table is the transposition table. A position has two places: one that keeps
// the deeper search, and one that keeps the newer.
type table struct {
	buckets [][2]entry
	age     uint8
}

func newTable(bytes int) table {
	buckets := max(bytes/int(unsafe.Sizeof([2]entry{})), 1)
	return table{buckets: make([][2]entry, 1<<(bits.Len(uint(buckets))-1))}
}

func (t *table) bucket(key uint64) *[2]entry { return &t.buckets[key&uint64(len(t.buckets)-1)] }

// probe returns the zero entry for an unknown position. A win is stored as
// counted from its position, and returned as counted from the root.
func (t *table) probe(key uint64, ply int) entry {
	for _, e := range t.bucket(key) {
		if e.check == uint32(key>>32) {
			e.score = int16(score(e.score).shifted(ply))
			return e
		}
	}
	return entry{}
}

func (t *table) store(key uint64, ply int, s score, b bound, d depth, move point) {
	bucket, check := t.bucket(key), uint32(key>>32)
	e := &bucket[1]
	if kept := &bucket[0]; kept.check == check || e.check != check && (kept.age != t.age || depth(kept.depth) <= d) {
		e = kept
	}
	if e.check == check && move == 0 {
		move = point(e.move)
	}
	*e = entry{check: check, score: int16(s.shifted(-ply)), move: uint16(move), depth: int16(d), bound: b, age: t.age}
}

// settles reports whether the entry answers a search of this depth and window.
// A forced win holds at any depth.
func (e entry) settles(d depth, alpha, beta score) bool {
	s := score(e.score)
	deep := depth(e.depth) >= d
	return e.bound&atLeast != 0 && s >= beta && (deep || s >= proven) || e.bound&atMost != 0 && s <= alpha && (deep || s <= -proven)
}
