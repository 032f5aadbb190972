package engine

import (
	"iter"

	"tictactoe/rules"
)

// ThreatMap says what each side would make on each square of a position, without any search.
// It is large, so one is best kept for many positions. Call SetPosition first.
type ThreatMap struct{ board board }

// SetPosition makes the map one of a position.
func (m *ThreatMap) SetPosition(v rules.Variant, position rules.Setup) {
	m.board.setUp(v, position, nil)
}

// Threat returns what a mark would make on a square. One that is taken or forbidden makes nothing.
func (m *ThreatMap) Threat(square rules.Square, mark rules.Mark) Threat {
	p := pointOf(square)
	s := sideOf(mark)
	if m.board.restricted(s) && m.board.isFoul(p) {
		return Quiet
	}
	return m.board.threat(p, s)
}

// Squares returns where a mark would make a threat of a kind.
func (m *ThreatMap) Squares(mark rules.Mark, kind Threat) []rules.Square {
	var squares []rules.Square
	for p := range m.board.vacant.all() {
		// Judging a foul can be slow, and a forbidden square is only ever quiet.
		mayMatch := kind == Quiet || m.board.threat(p, sideOf(mark)) == kind
		if mayMatch && m.Threat(p.square(), mark) == kind {
			squares = append(squares, p.square())
		}
	}
	return squares
}

// Defences returns where the side to move stops the other's four or, if there is none, its open three.
func (m *ThreatMap) Defences() []rules.Square {
	b := &m.board
	facing := b.danger()
	if facing.level < facesOpenFour {
		return nil
	}

	var squares []rules.Square
	defences := b.defences(facing.at, b.threat(facing.at, b.turn.other()))
	for p := range defences.all() {
		if !b.isForbidden(p) {
			squares = append(squares, p.square())
		}
	}
	return squares
}

// Directions is a set of the four ways in which a line can run.
type Directions uint8

// The sets of one direction. Falling and Rising are the diagonals, as read from the left.
const (
	Across  Directions = 1 << across
	Down    Directions = 1 << down
	Falling Directions = 1 << falling
	Rising  Directions = 1 << rising
)

func (set Directions) has(d direction) bool { return set&(1<<d) != 0 }

// Moves yields the legal moves near the stones, each with how good it looks without a search, in logits.
// It overlooks what the mover has in some directions, and what the other side has in others.
func (m *ThreatMap) Moves(ownUnseen, othersUnseen Directions) iter.Seq2[rules.Square, float64] {
	b := &m.board
	return func(yield func(rules.Square, float64) bool) {
		squares := b.relevantSquares()
		for p := range squares.all() {
			if b.isForbidden(p) {
				continue
			}

			own := b.classAsSeen(p, b.turn, ownUnseen)
			others := b.classAsSeen(p, b.turn.other(), othersUnseen)
			urgency := urgencyOfMaking(own.trait().threat) + urgencyOfBlocking(others.trait().threat)
			learned := float64(b.priority(p, own, others, safe)) / PriorityPerLogit
			if !yield(p.square(), learned+urgency) {
				return
			}
		}
	}
}

// classAsSeen returns a side's class on a square, for one who overlooks its stones in some directions.
func (b *board) classAsSeen(p point, s side, unseen Directions) class {
	seen := b.cell(p, s).cross()
	for d := range directions {
		if unseen.has(d) {
			seen = seen.with(d, min(seen.shape(d), openOne))
		}
	}
	return b.classOf(seen, s)
}

// Training never sees a choice beside a five or an open four, so those are ranked by rule.
// Each rank is worth so many logits that nothing learned outweighs it.
const (
	urgencyRank = 20

	makesFiveUrgency      = 4 * urgencyRank
	blocksFiveUrgency     = 3 * urgencyRank
	makesOpenFourUrgency  = 2 * urgencyRank
	blocksOpenFourUrgency = 1 * urgencyRank
)

func urgencyOfMaking(t Threat) float64 {
	switch t {
	case MakesFive:
		return makesFiveUrgency
	case MakesOpenFour:
		return makesOpenFourUrgency
	default:
		return 0
	}
}

func urgencyOfBlocking(t Threat) float64 {
	switch t {
	case MakesFive:
		return blocksFiveUrgency
	case MakesOpenFour:
		return blocksOpenFourUrgency
	default:
		return 0
	}
}
