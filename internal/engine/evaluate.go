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
	// changed is room for the changes of one move.
	changed [sides]changes
}

// setUp puts a position on a board, and makes it the root.
func (e *evaluator) setUp(b *board, v rules.Variant, position rules.Setup) {
	root := &e.sums[0]
	*root = [sides]row{}
	b.setUp(v, position, func(placed *record) { e.addMove(root, root, b, placed) })
}

// addMove works out the sums after a move from those before it. They may be the same variable.
func (e *evaluator) addMove(after, before *[sides]row, b *board, r *record) {
	b.listChanges(&e.changed, r)
	addRows(&after[sideO], &before[sideO], &e.changed[sideO])
	addRows(&after[sideX], &before[sideX], &e.changed[sideX])
}

// catchUp takes in the moves that have been played since a position was last evaluated.
func (e *evaluator) catchUp(b *board) {
	ply := b.ply
	for ply > 0 && !b.history[ply-1].evaluated {
		ply--
	}
	for ; ply < b.ply; ply++ {
		r := &b.history[ply]
		e.addMove(&e.sums[ply+1], &e.sums[ply], b, r)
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
