package rules

// Game is a variant, a start position and the moves played from it. It is a true value: copies
// share nothing that changes, and == compares whole games. The zero value is
// an empty classic board.
type Game struct {
	variant Variant
	// moves holds a row byte and a column byte for each move. Unlike a slice,
	// a string cannot be overwritten through a copy that was rewound.
	moves string
	// rows holds, for X and for O, a bit for each column of each row.
	rows [2][MaxSide]uint32
	// setUp counts the marks that stood there before the first move.
	setUp        int
	secondStarts bool

	winner Mark
	foul   Foul
	stuck  bool
}

// New returns an empty board.
func New(v Variant) Game { return Game{variant: v} }

// Variant returns the board and rules of the game.
func (g Game) Variant() Variant { return g.variant }

// Len returns the number of moves played.
func (g Game) Len() int { return len(g.moves) / 2 }

// Moves returns the moves in the order played.
func (g Game) Moves() []Square {
	moves := make([]Square, g.Len())
	for i := range moves {
		moves[i] = g.move(i)
	}
	return moves
}

// Last returns the latest move, or the zero Square if none has been played.
func (g Game) Last() Square {
	if g.Len() == 0 {
		return Square{}
	}
	return g.move(g.Len() - 1)
}

// At returns the mark on a square: None if it is empty or off the board.
func (g Game) At(s Square) Mark { return g.at(s) }

// Turn returns the mark to move, or None once the game is over.
func (g Game) Turn() Mark {
	if g.Over() {
		return None
	}
	return g.mover(g.Len())
}

// Over reports whether the game is won, or no move is left.
func (g Game) Over() bool { return g.winner != None || g.stuck || g.empty() == 0 }

func (g *Game) empty() int { return g.variant.area() - g.setUp - len(g.moves)/2 }

// Play returns the game after the side to move marks the square. A refused
// move returns the game unchanged, with [ErrGameOver], an [OffBoardError], a
// [TakenError] or a [ForbiddenError].
func (g Game) Play(s Square) (Game, error) {
	if g.Over() {
		return g, ErrGameOver
	}
	if err := g.checkEmpty(s); err != nil {
		return g, err
	}
	mark := g.mover(g.Len())
	if g.variant.set == Renju && mark == O {
		if foul := g.foulAt(s); foul != NoFoul {
			return g, ForbiddenError{Square: s, Foul: foul}
		}
	}
	if g.add(s, mark); g.linesThrough(s) != nil {
		g.winner = mark
	}
	g.stuck = g.isStuck()
	return g, nil
}

func (g *Game) checkEmpty(s Square) error {
	switch {
	case !g.variant.Contains(s):
		return OffBoardError{Square: s, Variant: g.variant}
	case g.at(s) != None:
		return TakenError{Square: s, By: g.at(s)}
	}
	return nil
}

func (g *Game) add(s Square, mark Mark) {
	g.toggle(s, mark)
	g.moves += string([]byte{byte(s.Row), byte(s.Column)})
}

// Rewind returns the game as it stood after its first n moves. An n outside
// the game is taken as its start or its end.
func (g Game) Rewind(n int) Game {
	n = min(max(n, 0), g.Len())
	for i := n; i < g.Len(); i++ {
		g.toggle(g.move(i), g.mover(i))
		g.winner, g.foul, g.stuck = None, NoFoul, false
	}
	g.moves = g.moves[:2*n]
	return g
}

func (g *Game) move(i int) Square {
	return Square{Row: int(g.moves[2*i]), Column: int(g.moves[2*i+1])}
}

// mover is the one place that says whose turn it is after i moves.
func (g *Game) mover(i int) Mark {
	if (i%2 == 0) != g.secondStarts {
		return g.variant.First()
	}
	return g.variant.First().Opponent()
}

func (g *Game) at(s Square) Mark {
	if !g.variant.Contains(s) {
		return None
	}
	for _, mark := range [...]Mark{X, O} {
		if g.rows[mark-X][s.Row-1]>>s.Column&1 == 1 {
			return mark
		}
	}
	return None
}

func (g *Game) toggle(s Square, mark Mark) { g.rows[mark-X][s.Row-1] ^= 1 << s.Column }
