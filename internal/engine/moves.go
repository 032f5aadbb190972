package engine

import "tictactoe/rules"

// move is a point with its priority above it, so that moves compare as numbers.
type move int32

func (m move) point() point  { return point(m & (points - 1)) }
func (m move) priority() int { return int(m >> 10) }

// moveList holds the moves of one ply. Most are never tried, so it is not sorted.
type moveList struct {
	moves        [rules.MaxSide * rules.MaxSide]move
	count, taken int
}

func (l *moveList) add(p point, priority int) {
	l.moves[l.count] = move(priority*points) | move(p)
	l.count++
}

// next returns the move of highest priority not yet taken, or zero.
func (l *moveList) next() move {
	rest := l.moves[l.taken:l.count]
	if len(rest) == 0 {
		return 0
	}
	top := rest[0]
	for _, m := range rest {
		top = max(top, m)
	}
	for i, m := range rest {
		if m == top {
			rest[0], rest[i] = top, rest[0]
			break
		}
	}
	l.taken++
	return top
}

// danger is the worst threat that the side to move faces.
type danger uint8

const (
	safe danger = iota
	facesFourThree
	facesOpenFour
	facesFive
	dangers
)

// danger returns the worst that the other side threatens, and where.
func (b *board) danger() (danger, point) {
	other := b.turn.other()
	if b.has(other, MakesFive) {
		return facesFive, b.find(other, MakesFive)
	}
	if b.has(other, MakesOpenFour) {
		return facesOpenFour, b.find(other, MakesOpenFour)
	}
	if p := b.winningFourThree(other); p != 0 {
		return facesFourThree, p
	}
	return safe, 0
}

// candidates returns the squares that do not lose to the danger at once. Some may be forbidden.
func (b *board) candidates(facing danger, at point) (squares pointSet) {
	own, other := b.turn, b.turn.other()
	switch facing {
	case facesFive:
		return b.defences(at, MakesFive)
	case facesOpenFour:
		squares = b.defences(at, MakesOpenFour)
		for i := firstWord; i < endWord; i++ {
			squares[i] |= b.forcing[own][i]
		}
		return squares
	}
	for i := firstWord; i < endWord; i++ {
		squares[i] = b.forcing[own][i] | b.forcing[other][i] | b.near[i]&b.vacant[i]
	}
	if facing == facesFourThree {
		block := b.blockOf(at, other)
		for p := range squares.all() {
			// A new three can turn the block of the four into a four.
			if _, _, inLine := p.lineTo(block); b.threat(p, own) < MakesFour && !b.weakens(p, at) && (!inLine || b.threat(p, own) < MakesThree) {
				squares.flip(p)
			}
		}
	}
	return squares
}

func (t *thread) generate(list *moveList, facing danger, at point) {
	b := &t.board
	list.count, list.taken = 0, 0
	squares := b.candidates(facing, at)
	for p := range squares.all() {
		list.add(p, b.priority(p, b.cell(p, b.turn).class, b.cell(p, b.turn.other()).class, facing)+t.history.bonus(b.turn, p))
	}
}

// priority estimates how likely a square is to be the best move, in 256ths of a logit.
func (b *board) priority(p point, own, other class, facing danger) int {
	made, blocked := own.trait(), other.trait()
	return int(made.priority[mover]) + int(blocked.priority[waiter]) + int(weights.ThreatPair[facing&3][made.threat&15][blocked.threat&15]) +
		int(weights.Nearness[nearness(p, b.beforeLast)&15][nearness(p, b.last)&15])
}

// cutoffHistory says how often each side's move on a square has lately caused a cutoff.
type cutoffHistory [2][points]int16

func (h *cutoffHistory) bonus(s side, p point) int { return int(h[s&1][p&(points-1)]) * 3 / 4 }

// learn takes in a move's score at a node. Deeper nodes count for more, and older ones fade.
func (h *cutoffHistory) learn(s side, p point, n *node, result score) {
	const ceiling = 1024
	count, gain := &h[s&1][p&(points-1)], min(2*int(max(n.depth, 0))+16, ceiling/4)
	if fading := int(*count) * gain / ceiling; result >= n.beta {
		*count += int16(gain - fading)
	} else if result <= n.alpha {
		*count -= int16((gain + fading) / 2)
	}
}

// nearness classes a square by its distance from an earlier move, and whether
// it is in line with it. Zero is far.
func nearness(p, from point) uint8 { return nearnessByOffset[(p-from)&(2*points-1)] }

var nearnessByOffset [2 * points]uint8

func computeNearness() {
	const middle = points/2 + stride/2
	for p := range point(points) {
		if distance := p.distance(middle); distance < wall {
			if _, _, inLine := p.lineTo(middle); inLine {
				distance += wall - 1
			}
			nearnessByOffset[(p-middle)&(2*points-1)] = uint8(distance)
		}
	}
}
