package engine

import "tictactoe/rules"

// evaluator is a small network over the classes of all empty squares. Its first layer
// is a sum of rows, which a move changes little, so it is kept for each ply and brought
// up to date only when a position is evaluated.
//
//	rows of the mover's squares + rows of the waiter's + bias ─▶ 32 lanes ─▶ 16 units ─▶ score
//
// The sums count from the empty board, so that every size scores alike.
type evaluator struct {
	sums [maxPly + 1][sides]row // by ply
}

// reset makes the root an empty board.
func (e *evaluator) reset() { e.sums[0] = [sides]row{} }

// addToRoot takes in a stone of the position that is being set up.
func (e *evaluator) addToRoot(r *record) { addMove(&e.sums[0], &e.sums[0], r) }

// addMove works out the sums after a move from those before it. They may be the same variable.
func addMove(after, before *[sides]row, r *record) {
	addRows(&after[sideO], &before[sideO], &r.cells[sideO])
	addRows(&after[sideO], &after[sideO], &r.threatPairs)
	addRows(&after[sideX], &before[sideX], &r.cells[sideX])
}

// catchUp takes in the moves that have been played since a position was last evaluated.
func (e *evaluator) catchUp(b *board) {
	ply := b.ply
	for ply > 0 && !b.history[ply-1].evaluated {
		ply--
	}
	for ; ply < b.ply; ply++ {
		r := &b.history[ply]
		addMove(&e.sums[ply+1], &e.sums[ply], r)
		r.evaluated = true
	}
}

// evaluate estimates the score of the position for the side to move.
func (e *evaluator) evaluate(b *board) score {
	e.catchUp(b)
	sums := &e.sums[b.ply]
	own := &sums[b.turn&sideMask][Mover]
	others := &sums[b.turn.other()][Waiter]
	bias := &weights.Bias[b.situation()]

	var units [hiddenUnits]int32
	hiddenLayer(&units, own, others, bias)

	// The first lane also goes straight to the output.
	const outputPerLogit = LaneUnit * WeightUnit * WeightUnit
	output := int64(own[0]+others[0]+bias[0]) * WeightUnit * WeightUnit
	for i, unit := range &units {
		active := max(unit+weights.HiddenBias[i], 0)
		output += int64(active) * int64(weights.Output[i])
	}
	return score(output * ScorePerLogit / outputPerLogit).asEval()
}

// situation chooses the bias: by the rule set and, in Renju, by who is to move.
func (b *board) situation() int {
	if b.table.set == rules.Renju && b.turn == sideX {
		return renjuXToMove
	}
	return int(b.table.set)
}
