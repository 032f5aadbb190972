package engine

import "tictactoe/rules"

// danger is the worst threat that the side to move faces, and a square where the other side would make it.
type danger struct {
	level dangerLevel
	at    point
}

type dangerLevel uint8

const (
	safe dangerLevel = iota
	facesFourThree
	facesOpenFour // the other side has an open three, or can make two fours
	facesFive     // the other side has a four
	dangerLevels

	dangerMask = dangerLevels - 1
)

func (b *board) danger() danger {
	other := b.turn.other()
	if b.can(other, MakesFive) {
		return danger{level: facesFive, at: b.find(other, MakesFive)}
	}
	if b.can(other, MakesOpenFour) {
		return danger{level: facesOpenFour, at: b.find(other, MakesOpenFour)}
	}
	fourThree := b.winningFourThree(other)
	if fourThree != noPoint {
		return danger{level: facesFourThree, at: fourThree}
	}
	return danger{level: safe}
}

// candidates returns the squares that do not lose to the danger at once. Some may be forbidden.
func (b *board) candidates(facing danger) pointSet {
	switch facing.level {
	case facesFive:
		return b.defences(facing.at, MakesFive)
	case facesOpenFour:
		return b.answersToOpenFour(facing.at)
	case facesFourThree:
		return b.answersToFourThree(facing.at)
	default:
		return b.relevantSquares()
	}
}

// relevantSquares returns the empty squares near a stone, and any where either side makes a four.
func (b *board) relevantSquares() pointSet {
	var squares pointSet
	for i := firstWord; i < endWord; i++ {
		squares[i] = b.near[i]&b.vacant[i] | b.forcing[sideO][i] | b.forcing[sideX][i]
	}
	return squares
}

// answersToOpenFour returns the moves that stop the other side's open four at a square, and the mover's own fours.
func (b *board) answersToOpenFour(at point) pointSet {
	answers := b.defences(at, MakesOpenFour)
	fours := &b.forcing[b.turn&sideMask]
	for i := firstWord; i < endWord; i++ {
		answers[i] |= fours[i]
	}
	return answers
}

// answersToFourThree returns the moves that may stop the other side's four and three at a square.
func (b *board) answersToFourThree(at point) pointSet {
	block := b.blockOfFour(at, b.turn.other())
	var answers pointSet
	squares := b.relevantSquares()
	for p := range squares.all() {
		made := b.threat(p, b.turn)
		// A new three can turn the block of the four into a four.
		strengthensBlock := made >= MakesThree && p.inLineWith(block)
		if made.forces() || strengthensBlock || b.weakens(p, at) {
			answers.add(p)
		}
	}
	return answers
}

// blockOfFive returns a move that stops the other side's five, and how many such moves there are.
// Only in Caro can there be two: a five is also stopped by enclosing it.
func (b *board) blockOfFive() (block point, ways int) {
	other := b.turn.other()
	if b.table.set == rules.Caro {
		return b.blockOfCaroFive()
	}
	if b.counts[other][MakesFive] > 1 {
		return noPoint, 0
	}

	p := b.find(other, MakesFive)
	if b.isForbidden(p) {
		return noPoint, 0
	}
	return p, 1
}

func (b *board) blockOfCaroFive() (block point, ways int) {
	blocks := b.defences(b.find(b.turn.other(), MakesFive), MakesFive)
	for p := range blocks.all() {
		block = p
		ways++
	}
	return block, ways
}

// defences returns the squares that leave the other side no threat of a kind, given one that it has at a square.
func (b *board) defences(at point, kind Threat) pointSet {
	var squares pointSet
	if b.stopsAll(at, kind) {
		squares.add(at)
	}

	// Any other defence lies on a line in which that square makes a four or better.
	reach := b.table.reach
	for d := range directions {
		if b.shape(at, b.turn.other(), d) < four {
			continue
		}
		for steps := -reach; steps <= reach; steps++ {
			p := at.moved(d, steps)
			if steps != 0 && b.vacant.has(p) && b.weakens(p, at) && b.stopsAll(p, kind) {
				squares.add(p)
			}
		}
	}
	return squares
}

// stopsAll reports whether playing p leaves the other side no threat of a kind, which is a four or better.
func (b *board) stopsAll(p point, kind Threat) bool {
	other := b.turn.other()
	for target := range b.forcing[other].all() {
		if b.threat(target, other) == kind && !b.weakens(p, target) {
			return false
		}
	}
	return true
}

// weakens reports whether the mover, by playing p, lessens the other side's threat at target.
func (b *board) weakens(p, target point) bool {
	d, steps, inLine := target.lineTo(p)
	if !inLine {
		return p == target
	}

	other := b.turn.other()
	blocked := b.window(target, d).withStone(steps, b.turn)
	crossAfter := b.cell(target, other).cross().with(d, b.table.shape(blocked, other))
	threatAfter := b.classOf(crossAfter, other).trait().threat
	return threatAfter < b.threat(target, other)
}
