package rules

// The methods here read and change the marks on the board. They take a pointer
// because they run in inner loops, where copying a Game would cost most of the time.

// at returns the mark on a square: None if it is empty or off the board.
func (g *Game) at(s Square) Mark {
	if !g.variant.Contains(s) {
		return None
	}
	for _, mark := range [...]Mark{X, O} {
		if *g.rowBits(s, mark)&columnBit(s) != 0 {
			return mark
		}
	}
	return None
}

// isEmpty reports whether a square is on the board and has no mark.
func (g *Game) isEmpty(s Square) bool { return g.variant.Contains(s) && g.at(s) == None }

// checkEmpty says why a square cannot take a mark, if it cannot.
func (g *Game) checkEmpty(s Square) error {
	if !g.variant.Contains(s) {
		return OffBoardError{Square: s, Variant: g.variant}
	}
	if mark := g.at(s); mark != None {
		return TakenError{Square: s, By: mark}
	}
	return nil
}

func (g *Game) emptySquares() int { return g.variant.area() - g.setUpMarks - g.Len() }

// place puts a mark on an empty square, without recording a move.
func (g *Game) place(s Square, mark Mark) { *g.rowBits(s, mark) |= columnBit(s) }

// remove undoes place.
func (g *Game) remove(s Square, mark Mark) { *g.rowBits(s, mark) &^= columnBit(s) }

// rowBits returns the word that holds one side's marks in a square's row.
func (g *Game) rowBits(s Square, mark Mark) *uint32 { return &g.rows[mark-X][s.Row-1] }

func columnBit(s Square) uint32 { return 1 << s.Column }
