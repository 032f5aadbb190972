package engine

import "tictactoe/rules"

// evaluator is a small network over the classes of all empty squares. Its first layer
// is a sum of rows, which a move changes little, so it is kept for each ply and brought
// up to date only when a position is evaluated.
//
//	rows of the mover's squares + rows of the waiter's + bias ─▶ 32 ─▶ 16 ─▶ score
//
// The sums count from the empty board, so that every size scores alike.
type evaluator struct {
	sums [maxPly + 1][2]row // by ply and side
}

const (
	// A lane's 1.0, a later weight's 1.0, and the most that a lane passes on.
	laneUnit, weightUnit, laneCeiling = 512, 1024, 8 * laneUnit
	scorePerLogit                     = 200
)

// follow takes in the move that the board played at a ply.
func (e *evaluator) follow(b *board, ply int) {
	r, from, to := &b.history[ply], &e.sums[ply], &e.sums[ply+1]
	addRows(&to[sideO], &from[sideO], &r.cells[sideO], &weights.Rows)
	addRows(&to[sideO], &to[sideO], &r.threatPairs, &weights.Rows)
	addRows(&to[sideX], &from[sideX], &r.cells[sideX], &weights.Rows)
	r.evaluated = true
}

func (b *board) situation() int {
	if b.table.set == rules.Renju && b.turn == sideX {
		return situations - 1
	}
	return int(b.table.set)
}

// evaluate estimates the score of the position for the side to move.
func (e *evaluator) evaluate(b *board) score {
	ply := b.ply
	for ply > 0 && !b.history[ply-1].evaluated {
		ply--
	}
	for ; ply < b.ply; ply++ {
		e.follow(b, ply)
	}
	own, other, bias := &e.sums[ply][b.turn][mover], &e.sums[ply][b.turn.other()][waiter], &weights.Bias[b.situation()]
	var units [hidden]int32
	hiddenLayer(&units, own, other, bias, &weights.Hidden)
	// The first lane also goes straight to the score.
	sum := int64(own[0]+other[0]+bias[0]) * weightUnit * weightUnit
	for i, unit := range units {
		sum += int64(max(unit+weights.HiddenBias[i], 0)) * int64(weights.Output[i])
	}
	return max(-maxEval, min(score(sum*scorePerLogit/(laneUnit*weightUnit*weightUnit)), maxEval))
}

// addRowsPlain and hiddenLayerPlain are the definitions. Vector code gives the same results.

func addRowsPlain(to, from *row, changed *changes, rows *[rowCount]row) {
	*to = *from
	for _, ch := range changed.list[:changed.count] {
		for r := range to {
			sum, added, removed := &to[r], &rows[ch.to][r], &rows[ch.from][r]
			for i := range sum {
				sum[i] += added[i] - removed[i]
			}
		}
	}
}

func hiddenLayerPlain(units *[hidden]int32, own, other, bias *[lanes]int16, pairs *[lanes / 2][hidden][2]int16) {
	*units = [hidden]int32{}
	for lane := range own {
		if active := int32(min(own[lane]+other[lane]+bias[lane], laneCeiling)); active > 0 {
			for i := range units {
				units[i] += active * int32(pairs[lane/2][i][lane%2])
			}
		}
	}
}
