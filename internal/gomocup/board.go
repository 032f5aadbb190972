package gomocup

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tictactoe/rules"
)

var errNotStarted = errors.New("there is no board yet: send START first")

// board is the stones that the manager has told of. It is no rules.Game, since
// they may come in any order and any numbers.
type board struct {
	variant    rules.Variant
	own, other []rules.Square
	started    bool
}

// numbers reads exactly n numbers with commas between them.
func numbers(text string, n int) ([]int, error) {
	words := strings.Split(text, ",")
	values := make([]int, len(words))
	for i, word := range words {
		var err error
		if values[i], err = strconv.Atoi(strings.TrimSpace(word)); err != nil {
			return nil, fmt.Errorf("%+.32q is no number", word)
		}
	}
	if len(values) != n {
		return nil, errors.New("that is the wrong count of numbers")
	}
	return values, nil
}

func pointName(s rules.Square) string { return fmt.Sprintf("%d,%d", s.Column-1, s.Row-1) }

// start takes "width,height".
func (b *board) start(text string) error {
	size, err := numbers(text, 2)
	if err != nil {
		return err
	}
	variant, err := rules.FiveInARow(size[1], size[0])
	if err != nil {
		return fmt.Errorf("a side must be from %d to %d", rules.MinSide, rules.MaxSide)
	}
	*b = board{variant: variant, started: true}
	return nil
}

func (b *board) clear() error {
	if b.own, b.other = nil, nil; !b.started {
		return errNotStarted
	}
	return nil
}

// with returns the board with one more stone, given as "x,y,owner".
func (b board) with(text string) (board, error) {
	const own, opponents = 1, 2
	n, err := numbers(text, 3)
	if err != nil {
		return b, err
	}
	square := rules.Square{Row: n[1] + 1, Column: n[0] + 1}
	switch {
	case !b.started:
		return b, errNotStarted
	case !b.variant.Contains(square):
		return b, fmt.Errorf("%d,%d is off the board", n[0], n[1])
	case slices.Contains(b.own, square) || slices.Contains(b.other, square):
		return b, fmt.Errorf("%d,%d is already taken", n[0], n[1])
	case n[2] == own:
		b.own = append(b.own, square)
	case n[2] == opponents:
		b.other = append(b.other, square)
	default:
		return b, fmt.Errorf("a stone belongs to 1 or 2, not %d", n[2])
	}
	return b, nil
}

// takeBack takes "x,y".
func (b *board) takeBack(text string) error {
	n, err := numbers(text, 2)
	if err != nil {
		return err
	}
	for _, stones := range []*[]rules.Square{&b.own, &b.other} {
		if i := slices.Index(*stones, rules.Square{Row: n[1] + 1, Column: n[0] + 1}); i >= 0 {
			*stones = slices.Delete(*stones, i, i+1)
			return nil
		}
	}
	return fmt.Errorf("there is no stone on %d,%d", n[0], n[1])
}

// position has the engine to move. It is O, who moved first, unless it has fewer stones.
func (b board) position() rules.Setup {
	if len(b.own) < len(b.other) {
		return rules.Setup{X: b.own, O: b.other, Turn: rules.X}
	}
	return rules.Setup{O: b.own, X: b.other, Turn: rules.O}
}

func (b board) vacant() int { return b.variant.Rows()*b.variant.Columns() - len(b.own) - len(b.other) }
