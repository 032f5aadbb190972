package engine

import (
	"iter"

	"tictactoe/rules"
)

// This file shows a trainer what the Weights are applied to. The game uses none of it.

// ProvenScore is the least Result.Score of a forced win. Its negative is the greatest of a forced loss.
const ProvenScore = int(proven)

// Replay follows a game from its start, and gives the features of each position. Call Reset first.
type Replay struct {
	board  board
	counts [sides][rowCount]int16
}

// Reset goes back to an empty board.
func (r *Replay) Reset(v rules.Variant) {
	r.board.reset(v)
	clear(r.counts[:])
}

// Play makes a move, which must be legal.
func (r *Replay) Play(square rules.Square) {
	played := r.board.placeForGood(pointOf(square), r.board.turn)

	var changed [sides]changes
	r.board.listChanges(&changed, played)
	for s := range sides {
		for _, ch := range changed[s].all() {
			r.counts[s][ch.from]--
			r.counts[s][ch.to]++
		}
	}
}

// Forced reports whether threats decide the position or its next move, so that the search needs no weights for it.
func (r *Replay) Forced() bool {
	b := &r.board
	return b.immediateScore() != 0 || b.can(b.turn.other(), MakesFive)
}

// Situation returns the position's index in Weights.Bias.
func (r *Replay) Situation() int { return r.board.situation() }

// RowCounts returns, for each of Weights.Rows, how many more squares have it in a role than on the empty board.
// The rows of pairs of threats are counted for O alone. The slice holds until the next move.
func (r *Replay) RowCounts(role Role) []int16 {
	if role == Mover {
		return r.counts[r.board.turn][:]
	}
	return r.counts[r.board.turn.other()][:]
}

// MirroredRow returns the row of the same pair of threats, with the sides swapped.
// It reports false for the row of a class.
func MirroredRow(row int) (int, bool) {
	if row < firstPairRow {
		return 0, false
	}
	pair := row - firstPairRow
	ofO := Threat(pair / threatSlots)
	ofX := Threat(pair % threatSlots)
	return int(threatPairRow(ofX, ofO)), true
}

// MoveFeatures is the indexes of the weights whose sum is a move's priority.
type MoveFeatures struct {
	// Classes indexes Weights.Priority, once for each role.
	Classes [roles]int
	// Danger and then the Threats index Weights.ThreatPair.
	Danger  int
	Threats [roles]Threat
	// Nearness indexes Weights.Nearness: by the move before the last, and then by the last.
	Nearness [2]int
}

// Candidates yields the moves that the search would list.
func (r *Replay) Candidates() iter.Seq2[rules.Square, MoveFeatures] {
	b := &r.board
	return func(yield func(rules.Square, MoveFeatures) bool) {
		own := b.turn
		other := own.other()
		facing := b.danger()
		candidates := b.candidates(facing)
		for p := range candidates.all() {
			features := MoveFeatures{
				Classes:  [roles]int{Mover: int(b.class(p, own)), Waiter: int(b.class(p, other))},
				Danger:   int(facing.level),
				Threats:  [roles]Threat{Mover: b.threat(p, own), Waiter: b.threat(p, other)},
				Nearness: [2]int{int(nearness(p, b.beforeLast)), int(nearness(p, b.last))},
			}
			if !yield(p.square(), features) {
				return
			}
		}
	}
}

// PolicyRows appends to a list the indexes of Weights.Policy for a candidate, given its features.
func (r *Replay) PolicyRows(list []uint16, square rules.Square, features MoveFeatures) []uint16 {
	var rows policyRows
	r.board.listPolicyRows(&rows, pointOf(square), dangerLevel(features.Danger))
	for _, row := range rows.all() {
		list = append(list, uint16(row))
	}
	return list
}

// ClassFeatures describes a class, so that a trainer can let similar ones learn from each other.
type ClassFeatures struct {
	Threat Threat
	// Shapes is what the square makes along its four lines, the greatest first.
	// The first StrongShapes of them are a two or better.
	Shapes       [directions]int
	StrongShapes int

	// Restricted is set for a class of Renju's O. FreeClass has the same shapes for any other side.
	Restricted bool
	FreeClass  int
	// Legality is 0 if the move is surely allowed, 1 if it may be a foul, and 2 if it is one.
	Legality int
}

// DescribeClass describes an index of Weights.Priority, which is also one of the first of Weights.Rows.
func DescribeClass(index int) ClassFeatures {
	prepareTables()
	c := class(index)
	features := ClassFeatures{
		Threat:     c.trait().threat,
		Restricted: c >= freeClasses,
		FreeClass:  int(c % freeClasses),
		Legality:   int(c.trait().legality),
	}
	for d := range directions {
		s := c.sortedCross().shape(d)
		features.Shapes[d] = int(s)
		if s >= two {
			features.StrongShapes++
		}
	}
	return features
}
