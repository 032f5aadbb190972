package engine

// This is the network's arithmetic in plain Go, for a processor that has no vector code.
// Several small numbers lie side by side in one word, so that one instruction serves them all.

const (
	laneBits     = 16
	lanesPerWord = wordBits / laneBits
	// laneSigns flips the top bit of each lane. That makes it unsigned, so no borrow crosses into the next.
	laneSigns = 0x8000_8000_8000_8000

	unitBits     = 32
	unitsPerWord = wordBits / unitBits
)

// quarter is a quarter of a row: half the lanes of one role. It is a struct
// because the compiler keeps one of four words in registers, and no array.
type quarter struct{ a, b, c, d uint64 }

const quarterLanes = 4 * lanesPerWord

// packed is the weights, laid out for this file.
var packed struct {
	rows   [rowCount][roles][2]quarter
	hidden [lanes][hiddenUnits / unitsPerWord]int64
}

func packWeights() {
	for i := range weights.Rows {
		for role := range roles {
			values := &weights.Rows[i][role]
			packed.rows[i][role] = [2]quarter{packQuarter(values[:]), packQuarter(values[quarterLanes:])}
		}
	}

	for lane := range lanes {
		pairs := &weights.Hidden[lane/2]
		for i := range packed.hidden[lane] {
			low := int64(pairs[unitsPerWord*i][lane%2])
			high := int64(pairs[unitsPerWord*i+1][lane%2])
			packed.hidden[lane][i] = low + high<<unitBits
		}
	}
}

// addRowsPlain sets after to before, less the rows that the changes leave and plus those that they enter.
func addRowsPlain(after, before *row, changed *changes) {
	for role := range roles {
		low := packQuarter(before[role][:])
		high := packQuarter(before[role][quarterLanes:])
		for _, ch := range changed.all() {
			added := &packed.rows[ch.to][role]
			removed := &packed.rows[ch.from][role]
			low = low.changed(&added[0], &removed[0])
			high = high.changed(&added[1], &removed[1])
		}
		low.unpack(after[role][:])
		high.unpack(after[role][quarterLanes:])
	}
}

func (q quarter) changed(added, removed *quarter) quarter {
	return quarter{
		a: q.a + added.a - removed.a,
		b: q.b + added.b - removed.b,
		c: q.c + added.c - removed.c,
		d: q.d + added.d - removed.d,
	}
}

func packQuarter(v []int16) quarter {
	v = v[:quarterLanes]
	return quarter{
		a: packWord(v),
		b: packWord(v[lanesPerWord:]),
		c: packWord(v[2*lanesPerWord:]),
		d: packWord(v[3*lanesPerWord:]),
	}
}

func (q quarter) unpack(v []int16) {
	v = v[:quarterLanes]
	unpackWord(v, q.a)
	unpackWord(v[lanesPerWord:], q.b)
	unpackWord(v[2*lanesPerWord:], q.c)
	unpackWord(v[3*lanesPerWord:], q.d)
}

// packWord compiles to one load, and unpackWord to one store.
func packWord(v []int16) uint64 {
	word := uint64(uint16(v[0])) |
		uint64(uint16(v[1]))<<laneBits |
		uint64(uint16(v[2]))<<(2*laneBits) |
		uint64(uint16(v[3]))<<(3*laneBits)
	return word ^ laneSigns
}

func unpackWord(v []int16, word uint64) {
	v = v[:lanesPerWord]
	word ^= laneSigns
	v[0] = int16(word)
	v[1] = int16(word >> laneBits)
	v[2] = int16(word >> (2 * laneBits))
	v[3] = int16(word >> (3 * laneBits))
}

// hiddenLayerPlain adds up each lane, clamps it between 0 and the ceiling, and weighs it into every unit.
func hiddenLayerPlain(units *[hiddenUnits]int32, own, others, bias *laneValues) {
	// An array would be summed in memory, and not in registers.
	var a, b, c, d, e, f, g, h int64
	for lane := range lanes {
		active := min(max(int64(own[lane]+others[lane]+bias[lane]), 0), LaneCeiling)
		words := &packed.hidden[lane]
		a += active * words[0]
		b += active * words[1]
		c += active * words[2]
		d += active * words[3]
		e += active * words[4]
		f += active * words[5]
		g += active * words[6]
		h += active * words[7]
	}

	for i, word := range [...]int64{a, b, c, d, e, f, g, h} {
		low := int32(word)
		units[unitsPerWord*i] = low
		units[unitsPerWord*i+1] = int32((word - int64(low)) >> unitBits)
	}
}
