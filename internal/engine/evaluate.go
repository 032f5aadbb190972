package engine

// role tells the side to move from the one that waits. The same shape is worth
// far more to the first.
type role int

const (
	mover role = iota
	waiter
	roles
)

// pairWeights has a weight for each pair of shapes, the greater first. What
// makes a square strong is lines that cross there.
type pairWeights [shapes][shapes]int16

// directionPairs lists the six pairs of the four directions.
var directionPairs = [...][2]int{{0, 1}, {0, 2}, {0, 3}, {1, 2}, {1, 3}, {2, 3}}

// weightScale is how much finer pair weights are than scores.
const weightScale = 8

func (w *pairWeights) of(c cross) int16 {
	var sum int16
	for _, pair := range directionPairs {
		a, b := c.shape(pair[0]), c.shape(pair[1])
		sum += w[max(a, b)][min(a, b)]
	}
	return sum
}

// evaluate estimates the score of a position for the side to move: the worth of
// every empty square to each side, and a bonus for having a kind of threat at
// all. A score of 200 is odds of e to 1.
func (b *board) evaluate() score {
	sum := b.value[b.turn]/weightScale + tempo
	own, other := &b.counts[b.turn], &b.counts[b.turn.other()]
	for t := makesOpenThree; t < makesFive; t++ {
		sum += int32(min(own[t], 1)*presenceWeights[mover][t] + min(other[t], 1)*presenceWeights[waiter][t])
	}
	return max(-maxEval, min(score(sum), maxEval))
}
