package rules

import "slices"

// Outcome says how a game stands. The zero value is a game still in play.
type Outcome struct {
	winner  Mark
	squares []Square
	draw    bool
	stuck   bool
	foul    Foul
}

// Winner returns the mark that won, or None.
func (o Outcome) Winner() Mark { return o.winner }

// Draw reports whether no move is left, and nobody has won.
func (o Outcome) Draw() bool { return o.draw }

// Stuck reports a draw because every empty square is forbidden to O, whose turn it would be.
func (o Outcome) Stuck() bool { return o.stuck }

// Foul returns the forbidden move by which O lost, if any. There is then no winning line.
func (o Outcome) Foul() Foul { return o.foul }

// Squares returns every square of every winning line, each once, line by line
// from one end to the other.
func (o Outcome) Squares() []Square { return slices.Clone(o.squares) }

// Outcome returns how the game stands.
func (g Game) Outcome() Outcome {
	if g.winner == None {
		return Outcome{draw: g.Over(), stuck: g.stuck}
	}
	return Outcome{winner: g.winner, foul: g.foul, squares: g.winningSquares()}
}

// winningSquares returns the squares of the winning lines through the last move.
func (g *Game) winningSquares() []Square {
	last := g.Last()
	var squares []Square
	for _, d := range directions {
		l := g.lineThrough(last, d)
		if !g.wins(g.at(last), l) {
			continue
		}
		for i := range l.length {
			if !slices.Contains(squares, l.square(i)) {
				squares = append(squares, l.square(i))
			}
		}
	}
	return squares
}
