package rules

// Winnable reports whether either player could still complete a line with the
// moves left to them. Play may go on when neither can, but ends in a draw.
func (g Game) Winnable() bool {
	if g.Over() {
		return g.winner != None
	}

	// Of an odd number of squares, the side to move gets the extra one.
	theirMoves := g.emptySquares() / 2
	ownMoves := g.emptySquares() - theirMoves
	return g.canWinWithin(g.Turn(), ownMoves) || g.canWinWithin(g.Turn().Opponent(), theirMoves)
}

// canWinWithin reports whether a mark could win in so many moves, if nothing stopped it.
func (g *Game) canWinWithin(mark Mark, moves int) bool {
	for start := range g.variant.Squares() {
		for _, d := range directions {
			l := line{start: start, direction: d, length: g.variant.goal()}
			if g.canFill(mark, l, moves) && g.winsOnceFilled(mark, l) {
				return true
			}
		}
	}
	return false
}

// canFill reports whether a mark could come to hold every square of a line in so many moves.
func (g *Game) canFill(mark Mark, l line, moves int) bool {
	missing := 0
	for i := range l.length {
		s := l.square(i)
		if g.isEmpty(s) {
			missing++
		} else if g.at(s) != mark {
			return false
		}
	}
	return missing <= moves
}

// winsOnceFilled reports whether a line would win if the mark held all its squares.
func (g *Game) winsOnceFilled(mark Mark, l line) bool {
	becomesOverline := g.endsTouching(l, mark) > 0
	if becomesOverline {
		return g.variant.set.overlineWins(mark)
	}
	return g.wins(mark, l)
}
