package engine

import "tictactoe/rules"

// move is a point with its priority above it, so that moves compare as numbers.
type move int32

func (m move) point() point { return point(m & (points - 1)) }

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
func (l *moveList) next() point {
	rest := l.moves[l.taken:l.count]
	if len(rest) == 0 {
		return 0
	}
	best, top := 0, rest[0]
	for i, m := range rest {
		if m > top {
			best, top = i, m
		}
	}
	rest[0], rest[best] = top, rest[0]
	l.taken++
	return top.point()
}

// danger is the worst threat that the side to move faces.
type danger uint8

const (
	safe danger = iota
	facesFourThree
	facesOpenFour
	facesFive
)

// danger returns the worst that the other side threatens, and where.
func (b *board) danger() (danger, point) {
	other := b.turn.other()
	if b.has(other, makesFive) {
		return facesFive, b.find(other, makesFive)
	}
	if b.has(other, makesOpenFour) {
		return facesOpenFour, b.find(other, makesOpenFour)
	}
	if p := b.winningFourThree(other); p != 0 {
		return facesFourThree, p
	}
	return safe, 0
}

// generate lists the moves that do not lose to the danger at once. If nothing
// saves the game, it still lists the threatened square.
func (b *board) generate(list *moveList, facing danger, at point) {
	own, other := b.turn, b.turn.other()
	list.count, list.taken = 0, 0
	var choice pointSet
	for i := range choice {
		choice[i] = b.forcing[own][i] | b.forcing[other][i]
		if facing <= facesFourThree {
			choice[i] |= b.near[i] & b.vacant[i]
		}
	}
	for p := range choice.all() {
		switch {
		case p == at, facing == safe:
		case facing == facesFive:
			continue
		case b.threat(p, own) >= makesFour:
		case facing == facesOpenFour && !b.stopsOpenFours(p):
			continue
		// A new three can turn the block of the four into a four.
		case facing == facesFourThree && b.threat(p, own) < makesThree && !b.weakens(p, at):
			continue
		}
		list.add(p, b.priority(p))
	}
}

// priority estimates how likely a square is to be the best move, in 256ths of a logit.
func (b *board) priority(p point) int {
	return int(priorities[b.cross(p, b.turn)][mover]) + int(priorities[b.cross(p, b.turn.other())][waiter]) +
		int(nearnessWeights[mover][nearness(p, b.beforeLast)]) + int(nearnessWeights[waiter][nearness(p, b.last)])
}

// nearnesses counts the classes of nearness.
const nearnesses = 2*reach + 1

// nearness classes a square by its distance from an earlier move, and whether
// it is in line with it. Zero is far.
func nearness(p, from point) uint8 { return nearnessByOffset[(p-from)&(2*points-1)] }

var nearnessByOffset [2 * points]uint8

func computeNearness() {
	const middle = points/2 + stride/2
	for p := range point(points) {
		if distance := p.distance(middle); distance <= reach {
			if _, _, inLine := p.lineTo(middle); inLine {
				distance += reach
			}
			nearnessByOffset[(p-middle)&(2*points-1)] = uint8(distance)
		}
	}
}
