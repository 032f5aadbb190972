package engine

import "tictactoe/rules"

// key identifies the position and whose turn it is.
func (b *board) key() uint64 { return b.hash + uint64(b.turn) }

// A position's hash is the exclusive or of its variant's key and the keys of its stones.

func variantKey(v rules.Variant) uint64 {
	// Each number has a byte of its own, above those that a stone's key uses.
	const columnsShift, rowsShift, rulesShift = 16, 24, 32
	return mix(uint64(v.Columns())<<columnsShift | uint64(v.Rows())<<rowsShift | uint64(v.Rules())<<rulesShift)
}

func stoneKey(p point, s side) uint64 { return mix(uint64(p)*uint64(sides) + uint64(s)) }

// mix is the finaliser of SplitMix64. It stands in for a table of random keys.
func mix(n uint64) uint64 {
	n = (n + 1) * 0x9E3779B97F4A7C15
	n = (n ^ n>>30) * 0xBF58476D1CE4E5B9
	n = (n ^ n>>27) * 0x94D049BB133111EB
	return n ^ n>>31
}

// keyAfter is the key that the position will have after a move.
func (b *board) keyAfter(p point) uint64 {
	return (b.hash ^ stoneKey(p, b.turn)) + uint64(b.turn.other())
}
