package record

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"tictactoe/rules"
)

// stone is a move, a pass, or a mark that is set up.
type stone struct {
	square     rules.Square
	by         side
	setUp      bool
	node, line int

	// follows is the index of the stone before it on its line.
	follows  int
	comments []string
}

// isPass also knows tt, which is a pass on any board that does not have it.
func (r *sgfReader) isPass(s stone) bool {
	tt := rules.Square{Row: rules.MaxSide, Column: rules.MaxSide}
	size := cmp.Or(r.variant, r.options.Size, new(rules.Standard()))
	return s.square == pass || (s.square == tt && !s.setUp && !size.Contains(tt))
}

// takeStones takes a value of B, W, AB, AW or AE.
func (r *sgfReader) takeStones(p property) error {
	const mostStones = 2 * mostSquares
	if !r.inVariations && len(r.stones) > mostStones {
		return nil // the rules will say where it went wrong
	}

	point := strings.ToLower(strings.Join(strings.Fields(respell(p.value)), ""))
	colour := strings.ToLower(p.name[len(p.name)-1:])
	s := stone{square: pass, by: side(colour), setUp: p.name[0] == 'A', node: p.node, line: p.line}

	switch {
	case s.setUp && point == "":
		return nil
	case r.inVariations:
		// Whatever is no square ends a variation, as a pass does.
		if square, ok := sgfSquare(point); ok {
			s.square = square
		}
		r.addStone(s)
		return nil
	case strings.HasPrefix(point, "resign"):
		r.result = result{text: point, subject: s.by, lost: true, resigned: true}
		return nil
	case point == "", point == "pass":
		r.addStone(s)
		return nil
	}

	from, to, ok := sgfRectangle(point)
	isRange := strings.Contains(point, ":")
	if !ok || (isRange && !s.setUp) {
		return fmt.Errorf("move %d: %s is no square", len(r.stones)+1, excerpt(point))
	}
	if p.name == "AE" {
		return errors.New("stones are taken off the board, which no game does")
	}

	for row := from.Row; row <= to.Row; row++ {
		for column := from.Column; column <= to.Column; column++ {
			s.square = rules.Square{Row: row, Column: column}
			r.addStone(s)
		}
	}
	return nil
}

// sgfRectangle reads two corners, as aa:cc. A single point is both.
func sgfRectangle(text string) (from, to rules.Square, ok bool) {
	first, last, _ := strings.Cut(text, ":")
	from, fromOK := sgfSquare(first)
	to, toOK := sgfSquare(cmp.Or(last, first))

	inOrder := from.Row <= to.Row && from.Column <= to.Column
	return from, to, fromOK && toOK && inOrder
}

// sgfSquare reads a column's letter and then a row's, in lower case.
func sgfSquare(point string) (rules.Square, bool) {
	if len(point) != 2 || !isLetter(point[0]) || !isLetter(point[1]) {
		return rules.Square{}, false
	}
	return rules.Square{Row: int(point[1]-'a') + 1, Column: int(point[0]-'a') + 1}, true
}

// arrangeStones parts the stones into a set-up, moves and variations.
func (r *sgfReader) arrangeStones() error {
	main := r.stones[:r.mainLength]

	placed := 0
	for placed < len(main) && main[placed].setUp {
		placed++
	}
	if r.turn == "" && areMoves(main[:placed], main[placed:]) {
		placed = 0
	} else if r.turn == "" && placed < len(r.stones) {
		r.turn = r.stones[placed].by
	}

	for _, s := range main[:placed] {
		r.setUp(s.by, s.square)
	}
	first := cmp.Or(r.turn, black)
	r.addSteps(placed, first)
	return r.addMoves(main[placed:], first)
}

// areMoves reports whether the stones that are set up before some moves are moves too. Some
// programs write each move as one stone set up, so single stones that take turns count as moves.
func areMoves(setup, moves []stone) bool {
	for i, s := range setup {
		sharesNode := i > 0 && s.node == setup[i-1].node
		if sharesNode || s.by != mover(black, i) {
			return false
		}
	}

	if len(setup) == 0 || len(moves) == 0 {
		return true
	}
	return moves[0].by != setup[len(setup)-1].by
}

// mover returns the colour whose turn it is after some moves.
func mover(first side, moves int) side {
	switch {
	case moves%2 == 0:
		return first
	case first == black:
		return white
	default:
		return black
	}
}

// addMoves gives the draft some stones as its moves, if they take turns.
func (r *sgfReader) addMoves(moves []stone, first side) error {
	for i, s := range moves {
		switch {
		case r.isPass(s):
			s.square = pass
		case r.passed: // these are only counted
		case i > 0 && r.sharesSetUpNode(s):
			return fmt.Errorf("line %d: a position is set up in the middle of the game", s.line)
		case s.by != mover(first, i):
			return fmt.Errorf("line %d: move %d is %s's, out of turn", s.line, i+1, strings.ToUpper(string(s.by)))
		}
		r.addMove(s.square, s.line)
	}
	return nil
}
