package rules

import "fmt"

// Foul is why Renju forbids a move of O's. The zero value allows it.
type Foul uint8

// The fouls. A move that makes exactly five is never one.
const (
	NoFoul Foul = iota
	Overline
	TwoFours
	TwoThrees
)

// String names the foul: "an overline", "two fours" or "two threes".
func (f Foul) String() string {
	return [...]string{"no foul", "an overline", "two fours", "two threes"}[f%4]
}

// ForbiddenError refuses a move that Renju forbids.
type ForbiddenError struct {
	Square Square
	Foul   Foul
}

func (e ForbiddenError) Error() string {
	return fmt.Sprintf("row %d, column %d is forbidden to O: it makes %s", e.Square.Row, e.Square.Column, e.Foul)
}

// Forbidden returns the empty squares that the side to move may not play, in reading order.
func (g Game) Forbidden() (squares []Square) {
	if g.variant.set != Renju || g.Turn() != O {
		return nil
	}
	for s := range g.variant.Squares() {
		if g.at(s) == None && g.foulAt(s) != NoFoul {
			squares = append(squares, s)
		}
	}
	return squares
}

// PlayOrLose is [Game.Play] as a referee has it: a forbidden move is played, and loses.
func (g Game) PlayOrLose(s Square) (Game, error) {
	next, err := g.Play(s)
	if forbidden, ok := err.(ForbiddenError); ok { //nolint:errorlint // Play wraps nothing
		g.add(s, O)
		g.winner, g.foul = X, forbidden.Foul
		return g, nil
	}
	return next, err
}

// isStuck reports whether O is to move, and every empty square is forbidden.
func (g *Game) isStuck() bool {
	if g.variant.set != Renju || g.Turn() != O {
		return false
	}
	for s := range g.variant.Squares() {
		if g.at(s) == None && g.foulAt(s) == NoFoul {
			return false
		}
	}
	return true
}

// foulAt judges an O on an empty square.
func (g *Game) foulAt(s Square) Foul {
	g.toggle(s, O)
	defer g.toggle(s, O)
	if g.linesThrough(s) != nil {
		return NoFoul
	}
	fours := 0
	var others []direction
	for _, d := range directions {
		if g.length(s, d) > MinSide {
			return Overline
		}
		n, straight := g.waysToFive(s, d)
		if straight {
			n = 1
		}
		if fours += n; n == 0 && g.nearby(s, d) >= 2 {
			others = append(others, d)
		}
	}
	if fours > 1 {
		return TwoFours
	}
	threes := 0
	for _, d := range others {
		if len(others) > 1 && g.isRealThree(s, d) {
			threes++
		}
	}
	if threes > 1 {
		return TwoThrees
	}
	return NoFoul
}

// nearby counts the other Os that could be part of a three through s.
func (g *Game) nearby(s Square, d direction) (count int) {
	for i := -3; i <= 3; i++ {
		if i != 0 && g.at(s.step(d, i)) == O {
			count++
		}
	}
	return count
}

// extensions returns the empty squares at the ends of the line through s.
func (g *Game) extensions(s Square, d direction) (ends []Square) {
	for _, sign := range [...]int{-1, 1} {
		if end := s.step(d, sign*(g.run(s, d, sign)+1)); g.variant.Contains(end) && g.at(end) == None {
			ends = append(ends, end)
		}
	}
	return ends
}

// waysToFive counts the squares that would make exactly five through s. A straight four has two.
func (g *Game) waysToFive(s Square, d direction) (ways int, straight bool) {
	for _, end := range g.extensions(s, d) {
		if g.toggle(end, O); g.length(s, d) == MinSide {
			ways++
		}
		g.toggle(end, O)
	}
	return ways, ways == 2 && g.length(s, d) == MinSide-1
}

// isRealThree reports whether an allowed move, which makes no five, would make a straight four through s.
func (g *Game) isRealThree(s Square, d direction) bool {
	for _, end := range g.extensions(s, d) {
		g.toggle(end, O)
		_, straight := g.waysToFive(s, d)
		straight = straight && g.linesThrough(end) == nil
		if g.toggle(end, O); straight && g.foulAt(end) == NoFoul {
			return true
		}
	}
	return false
}
