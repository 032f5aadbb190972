package record

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"tictactoe/rules"
)

// stone is a move, or a mark that is set up.
type stone struct {
	// square is zero for a pass.
	square     rules.Square
	by         side
	setUp      bool
	node, line int
}

func (s stone) isPass() bool { return s.square == rules.Square{} }

// takeStones takes a value of B, W, AB, AW or AE.
func (r *sgfReader) takeStones(p property) error {
	const mostStones = 2 * mostSquares
	if len(r.stones) > mostStones {
		return nil // the rules will say where it went wrong
	}

	point := strings.ToLower(strings.Join(strings.Fields(respell(p.value)), ""))
	colour := strings.ToLower(p.name[len(p.name)-1:])
	s := stone{by: side(colour), setUp: p.name[0] == 'A', node: p.node, line: p.line}

	switch {
	case s.setUp && point == "":
		return nil
	case strings.HasPrefix(point, "resign"):
		r.result = result{text: point, subject: s.by, lost: true, resigned: true}
		return nil
	case point == "", point == "pass":
		r.stones = append(r.stones, s)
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
			r.stones = append(r.stones, s)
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

// arrangeStones parts the stones into a set-up and moves.
func (r *sgfReader) arrangeStones() error {
	stones := r.stones
	for len(stones) > 0 && stones[len(stones)-1].isPass() {
		stones = stones[:len(stones)-1]
		r.note(FinalPassSkipped)
	}

	placed := 0
	for placed < len(stones) && stones[placed].setUp {
		placed++
	}
	setup := stones[:placed]
	moves := stones[placed:]
	if r.turn == "" && areMoves(setup, moves) {
		return r.addMoves(stones)
	}

	for _, s := range setup {
		r.setUp(s.by, s.square)
	}
	if r.turn == "" && len(moves) > 0 {
		r.turn = moves[0].by
	}
	return r.addMoves(moves)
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
func (r *sgfReader) addMoves(moves []stone) error {
	first := cmp.Or(r.turn, black)
	for i, s := range moves {
		sharesNode := i > 0 && s.node == moves[i-1].node
		switch {
		case s.isPass():
			return fmt.Errorf("line %d: move %d is a pass, which these games do not have", s.line, i+1)
		case s.setUp && sharesNode:
			return fmt.Errorf("line %d: a position is set up in the middle of the game", s.line)
		case s.by != mover(first, i):
			return fmt.Errorf("line %d: move %d is %s's, out of turn", s.line, i+1, strings.ToUpper(string(s.by)))
		}
		r.addMove(s.square, s.line)
	}
	return nil
}
