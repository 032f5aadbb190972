package rules

import "slices"

// Outcome says how a game stands. The zero value is a game still in play.
type Outcome struct {
	winner      Mark
	squares     []Square
	draw, stuck bool
	foul        Foul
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
	return Outcome{winner: g.winner, foul: g.foul, squares: g.linesThrough(g.Last())}
}

// Winnable reports whether either player could still complete a line with the
// moves left to them. Play may go on when neither can, but ends in a draw.
func (g Game) Winnable() bool {
	if g.Over() {
		return g.winner != None
	}
	empty := g.empty()
	return g.canComplete(g.Turn(), (empty+1)/2) || g.canComplete(g.Turn().Opponent(), empty/2)
}

// linesThrough returns the squares of the winning lines through a marked square.
func (g *Game) linesThrough(s Square) []Square {
	var squares []Square
	for _, d := range directions {
		behind, ahead := g.run(s, d, -1), g.run(s, d, 1)
		if !g.wins(g.at(s), s.step(d, -behind), d, behind+1+ahead) {
			continue
		}
		for i := -behind; i <= ahead; i++ {
			if next := s.step(d, i); !slices.Contains(squares, next) {
				squares = append(squares, next)
			}
		}
	}
	return squares
}

// wins judges an unbroken line that begins at a square.
func (g *Game) wins(mark Mark, start Square, d direction, length int) bool {
	if length < g.variant.goal() || g.variant.IsClassic() {
		return length >= g.variant.goal()
	}
	enclosed := g.at(start.step(d, -1)) == mark.Opponent() && g.at(start.step(d, length)) == mark.Opponent()
	return g.variant.set.Wins(mark, length, enclosed)
}

func (g *Game) length(s Square, d direction) int { return g.run(s, d, -1) + 1 + g.run(s, d, 1) }

// run counts the marks like the one on s that follow it without a gap.
func (g *Game) run(s Square, d direction, sign int) int {
	n := 0
	for g.at(s.step(d, sign*(n+1))) == g.at(s) {
		n++
	}
	return n
}

func (g *Game) canComplete(mark Mark, movesLeft int) bool {
	for start := range g.variant.Squares() {
		for _, d := range directions {
			if missing, open := g.missing(mark, start, d); open && missing <= movesLeft {
				return true
			}
		}
	}
	return false
}

// missing counts the empty squares of a line, if the line is open to the mark.
func (g *Game) missing(mark Mark, start Square, d direction) (count int, open bool) {
	for i := range g.variant.goal() {
		s := start.step(d, i)
		if !g.variant.Contains(s) || g.at(s) == mark.Opponent() {
			return 0, false
		}
		if g.at(s) == None {
			count++
		}
	}
	length := g.variant.goal()
	if g.at(start.step(d, -1)) == mark || g.at(start.step(d, length)) == mark {
		length++
	}
	return count, g.wins(mark, start, d, length)
}
