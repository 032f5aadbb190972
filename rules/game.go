package rules

// Game is a variant and the moves played in it. It is a true value: copies
// share nothing that changes, and == compares whole games. The zero value is
// an empty classic board.
type Game struct {
	variant Variant
	// moves holds a row byte and a column byte for each move. Unlike a slice,
	// a string cannot be overwritten through a copy that was rewound.
	moves string
	// rows holds, for X and for O, a bit for each column of each row.
	rows   [2][MaxSide]uint32
	winner Mark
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

// Last returns the latest move, or the zero Square on an empty board.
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

// Over reports whether the game is won or the board is full.
func (g Game) Over() bool { return g.winner != None || g.Len() == g.variant.area() }

// Play returns the game after the side to move marks the square. A refused
// move returns the game unchanged, with [ErrGameOver], an [OffBoardError] or
// a [TakenError].
func (g Game) Play(s Square) (Game, error) {
	switch {
	case g.Over():
		return g, ErrGameOver
	case !g.variant.Contains(s):
		return g, OffBoardError{Square: s, Variant: g.variant}
	case g.at(s) != None:
		return g, TakenError{Square: s, By: g.at(s)}
	}
	mark := g.Turn()
	g.toggle(s, mark)
	g.moves += string([]byte{byte(s.Row), byte(s.Column)})
	if g.linesThrough(s) != nil {
		g.winner = mark
	}
	return g, nil
}

// Rewind returns the game as it stood after its first n moves. An n outside
// the game is taken as its start or its end.
func (g Game) Rewind(n int) Game {
	n = min(max(n, 0), g.Len())
	for i := n; i < g.Len(); i++ {
		g.toggle(g.move(i), g.mover(i))
		g.winner = None
	}
	g.moves = g.moves[:2*n]
	return g
}

func (g *Game) move(i int) Square {
	return Square{Row: int(g.moves[2*i]), Column: int(g.moves[2*i+1])}
}

func (g *Game) mover(i int) Mark {
	if i%2 == 0 {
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
