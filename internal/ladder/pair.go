package ladder

// PairLimit is the most that one key can be ahead of another in the points that they have won
// from each other. Points that are lost back can be won again, so a rivalry never stands still.
const PairLimit = 100

// pair is the record of two keys against each other, as the first has it.
type pair struct {
	// Keys has the lower first, except in the result of seenBy.
	Keys [2]Key `json:"keys"`
	Score
	// Gained is the points that the first has won from the second, less those lost.
	Gained int `json:"gained"`
}

// seenBy returns the record with one of its keys as the first.
func (p pair) seenBy(key Key) pair {
	if p.Keys[0] == key {
		return p
	}
	return pair{Keys: [2]Key{p.Keys[1], p.Keys[0]}, Score: p.reversed(), Gained: -p.Gained}
}

// allows returns as much of a change in the first key's rating as the limit leaves.
func (p pair) allows(change int) int {
	total := p.Gained + change
	total = min(total, max(p.Gained, PairLimit))
	total = max(total, min(p.Gained, -PairLimit))
	return total - p.Gained
}

// after returns the record with one more game of the first key's, and the lower key first again.
func (p pair) after(result result, change int) *pair {
	p.Score = p.with(result)
	p.Gained += change
	return new(p.seenBy(min(p.Keys[0], p.Keys[1])))
}

func (p pair) isSound() bool { return p.Keys[0] < p.Keys[1] && p.Score.isSound() }

func byKeys(a, b *pair) bool {
	if a.Keys[0] != b.Keys[0] {
		return a.Keys[0] < b.Keys[0]
	}
	return a.Keys[1] < b.Keys[1]
}
