package engine

import (
	"iter"

	"tictactoe/rules"
)

// ThreatMap is what can be seen in a position without searching it.
type ThreatMap struct{ board board }

// SetPosition makes the map one of a position.
func (s *ThreatMap) SetPosition(v rules.Variant, position rules.Setup) { s.board.setUp(v, position, nil) }

// Threat returns what a mark would make on a square. One that is taken or forbidden makes nothing.
func (s *ThreatMap) Threat(square rules.Square, mark rules.Mark) Threat {
	p, by := pointOf(square), sideOf(mark)
	if s.board.restricted(by) && s.board.isFoul(p) {
		return Quiet
	}
	return s.board.threat(p, by)
}

// Squares returns where a mark would make a threat of a kind.
func (s *ThreatMap) Squares(mark rules.Mark, kind Threat) (squares []rules.Square) {
	for p := range s.board.vacant.all() {
		if s.Threat(p.square(), mark) == kind {
			squares = append(squares, p.square())
		}
	}
	return squares
}

// Defences returns where the side to move stops the other's four or, if there is none, its open three.
func (s *ThreatMap) Defences() (squares []rules.Square) {
	b := &s.board
	if facing, at := b.danger(); facing >= facesOpenFour {
		defences := b.defences(at, b.threat(at, b.turn.other()))
		for p := range defences.all() {
			if !b.barred(p) {
				squares = append(squares, p.square())
			}
		}
	}
	return squares
}

// Directions is a set of the four directions: across, down, and the two diagonals.
type Directions uint8

// Sets of directions.
const (
	Across Directions = 1 << iota
	Down
	Falling
	Rising
)

// Moves yields the legal moves near the stones, each with how good it looks at a glance, in
// logits. The glance overlooks what the mover, and the other side, have along some lines.
func (s *ThreatMap) Moves(ownUnseen, otherUnseen Directions) iter.Seq2[rules.Square, float64] {
	b := &s.board
	seen := func(p point, by side, unseen Directions) class {
		c := b.cell(p, by).cross
		for d := range directions {
			if unseen>>d&1 == 1 {
				c = c.with(d, min(c.shape(d), openOne))
			}
		}
		return b.firstClass[by] + classOf[c]
	}
	return func(yield func(rules.Square, float64) bool) {
		squares := b.candidates(safe, 0)
		for p := range squares.all() {
			own, other := seen(p, b.turn, ownUnseen), seen(p, b.turn.other(), otherUnseen)
			// Training never sees a choice beside these threats, so they are ranked by rule.
			priority := b.priority(p, own, other, safe) + urgency(own.trait().threat, 1) + urgency(other.trait().threat, 0)
			if !b.barred(p) && !yield(p.square(), float64(priority)/256) {
				return
			}
		}
	}
}

func urgency(t Threat, own int) int {
	const step = 20 * 256
	return max(2*int(t)-2*int(MakesOpenFour)+1+own, 0) * step
}
