package rules

// direction is one step along a line.
type direction struct{ down, right int }

var directions = [...]direction{
	{down: 0, right: 1},
	{down: 1, right: 0},
	{down: 1, right: 1},
	{down: 1, right: -1},
}

// step returns the square that lies so many steps away; backwards if they are negative.
func (s Square) step(d direction, steps int) Square {
	return Square{Row: s.Row + d.down*steps, Column: s.Column + d.right*steps}
}

// line is adjacent squares in one direction.
type line struct {
	start     Square
	direction direction
	length    int
}

// square returns a square of the line by its index, counted from 0.
func (l line) square(i int) Square { return l.start.step(l.direction, i) }

// neighbours returns the squares just beyond the two ends, which may be off the board.
func (l line) neighbours() [2]Square { return [2]Square{l.square(-1), l.square(l.length)} }

// lineThrough returns the unbroken line of like marks through a square, which must have a mark.
func (g *Game) lineThrough(s Square, d direction) line {
	mark := g.at(s)
	behind := 0
	for g.at(s.step(d, -behind-1)) == mark {
		behind++
	}
	ahead := 0
	for g.at(s.step(d, ahead+1)) == mark {
		ahead++
	}
	return line{start: s.step(d, -behind), direction: d, length: behind + 1 + ahead}
}

// wins reports whether an unbroken line of a mark wins under the game's rules.
func (g *Game) wins(mark Mark, l line) bool {
	if l.length < g.variant.goal() {
		return false
	}
	if g.variant.IsClassic() {
		return true
	}
	enclosed := g.endsTouching(l, mark.Opponent()) == 2
	return g.variant.set.Wins(mark, l.length, enclosed)
}

// endsTouching counts the ends of a line that have the given mark just beyond them.
func (g *Game) endsTouching(l line, mark Mark) int {
	ends := 0
	for _, neighbour := range l.neighbours() {
		if g.at(neighbour) == mark {
			ends++
		}
	}
	return ends
}

// hasWinThrough reports whether a marked square is part of a winning line.
func (g *Game) hasWinThrough(s Square) bool {
	mark := g.at(s)
	for _, d := range directions {
		if g.wins(mark, g.lineThrough(s, d)) {
			return true
		}
	}
	return false
}
