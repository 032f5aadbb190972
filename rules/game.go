package rules

// bytesPerMove is the size of a move in Game.moves: its row, then its column.
const bytesPerMove = 2

// Game is a variant, a start position and the moves played from it. It is a true value: copies
// share nothing that changes, and == compares whole games. The zero value is
// an empty classic board.
type Game struct {
	variant Variant
	// moves is a string because, unlike a slice, a string cannot be overwritten
	// through a copy that was rewound.
	moves string
	// rows holds, for X and for O, a bit for each column of each row.
	rows [2][MaxSide]uint32
	// setUpMarks counts the marks that stood on the board before the first move.
	setUpMarks int
	// secondStarts is set when a set-up gives the first move to the side that usually moves second.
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
func (g Game) Len() int { return len(g.moves) / bytesPerMove }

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
	return g.turnAfter(g.Len())
}

// Over reports whether the game is won, or no move is left.
func (g Game) Over() bool { return g.winner != None || g.stuck || g.emptySquares() == 0 }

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
	if g.foulsApply() {
		if foul := g.foulAt(s); foul != NoFoul {
			return g, ForbiddenError{Square: s, Foul: foul}
		}
	}

	mark := g.turnAfter(g.Len())
	g.addMove(s, mark)
	if g.hasWinThrough(s) {
		g.winner = mark
	}
	g.stuck = g.isStuck()
	return g, nil
}

// Rewind returns the game as it stood after its first n moves. An n outside
// the game is taken as its start or its end.
func (g Game) Rewind(n int) Game {
	n = max(n, 0)
	if n >= g.Len() {
		return g
	}

	for i := n; i < g.Len(); i++ {
		g.remove(g.move(i), g.turnAfter(i))
	}
	g.moves = g.moves[:n*bytesPerMove]

	// A move followed this position, so the game had not ended in it.
	g.winner = None
	g.foul = NoFoul
	g.stuck = false
	return g
}

func (g *Game) addMove(s Square, mark Mark) {
	g.place(s, mark)
	g.moves += string([]byte{byte(s.Row), byte(s.Column)})
}

// move returns a move by its index, counted from 0.
func (g *Game) move(i int) Square {
	offset := i * bytesPerMove
	return Square{Row: int(g.moves[offset]), Column: int(g.moves[offset+1])}
}

// turnAfter is the one place that says whose turn it is after so many moves.
func (g *Game) turnAfter(moves int) Mark {
	starter := g.variant.First()
	if g.secondStarts {
		starter = starter.Opponent()
	}
	if moves%2 == 0 {
		return starter
	}
	return starter.Opponent()
}
