package coach

import (
	"math/rand/v2"
	"slices"

	"tictactoe/rules"
)

// solver proves freestyle wins by counting marks in every five squares in a row. It knows
// nothing of the engine. It tries only fours and open threes, but against every defence.
type solver struct {
	squares []rules.Square
	marks   []rules.Mark
	lines   [][5]int
	through [][]int
	counts  [][3]int8

	keys  [][3]uint64
	key   uint64
	known map[question]bool
	// budget counts down the positions. At zero nothing more is proved.
	budget int
}

type question struct {
	key           uint64
	by            rules.Mark
	moves, threes int
}

func newSolver(game rules.Game) *solver {
	s := &solver{squares: slices.Collect(game.Variant().Squares()), known: map[question]bool{}, budget: 60_000}
	s.marks, s.through = make([]rules.Mark, len(s.squares)), make([][]int, len(s.squares))
	for _, from := range s.squares {
		s.keys = append(s.keys, [3]uint64{0, rand.Uint64(), rand.Uint64()})
		for _, d := range [][2]int{{0, 1}, {1, 0}, {1, 1}, {1, -1}} {
			if !game.Variant().Contains(rules.Square{Row: from.Row + 4*d[0], Column: from.Column + 4*d[1]}) {
				continue
			}
			var line [5]int
			for i := range line {
				line[i] = (from.Row+i*d[0]-1)*game.Variant().Columns() + from.Column + i*d[1] - 1
				s.through[line[i]] = append(s.through[line[i]], len(s.lines))
			}
			s.lines, s.counts = append(s.lines, line), append(s.counts, [3]int8{})
		}
	}
	for at, square := range s.squares {
		if game.At(square) != rules.None {
			s.toggle(at, game.At(square))
		}
	}
	return s
}

func (s *solver) toggle(at int, by rules.Mark) {
	change := int8(1)
	if s.marks[at] ^= by; s.marks[at] == rules.None {
		change = -1
	}
	for _, line := range s.through[at] {
		s.counts[line][by] += change
	}
	s.key ^= s.keys[at][by]
}

// after answers a question with a mark on a square.
func (s *solver) after(at int, by rules.Mark, ask func() bool) bool {
	s.toggle(at, by)
	defer s.toggle(at, by)
	return ask()
}

// gaps returns the empty squares of the open lines in which a side has so many marks.
func (s *solver) gaps(by rules.Mark, marks int8) (empty []int) {
	other := by.Opponent()
	for i, count := range s.counts {
		if count[by] == marks && count[other] == 0 {
			for _, at := range s.lines[i] {
				if s.marks[at] == rules.None && !slices.Contains(empty, at) {
					empty = append(empty, at)
				}
			}
		}
	}
	return empty
}

// wins reports whether a side that is to move makes five within so many moves, of which so many may be threes.
func (s *solver) wins(by rules.Mark, moves, threes int) bool {
	if s.gaps(by, 4) != nil || moves < 2 || s.budget <= 0 {
		return s.gaps(by, 4) != nil && moves > 0
	}
	q := question{s.key, by, moves, threes}
	if _, asked := s.known[q]; !asked {
		s.budget--
		tries := s.gaps(by.Opponent(), 4)
		if tries == nil {
			if tries = s.gaps(by, 3); threes > 0 && moves > 2 {
				tries = append(tries, s.gaps(by, 2)...)
			}
		}
		s.known[q] = slices.ContainsFunc(tries, func(at int) bool { return s.winsBy(at, by, moves, threes) })
	}
	return s.known[q]
}

// winsBy is wins, beginning with one square.
func (s *solver) winsBy(at int, by rules.Mark, moves, threes int) bool {
	other := by.Opponent()
	return s.after(at, by, func() bool {
		defences := s.gaps(by, 4)
		switch {
		case s.gaps(other, 4) != nil:
			return false
		case len(defences) > 1:
			return true
		case defences == nil:
			// Any move but these neither touches the open four to come nor makes a four, and so loses to it.
			defences, threes = s.gaps(by, 3), threes-1
			if moves < 3 || threes < 0 || !slices.ContainsFunc(defences, func(at int) bool { return s.after(at, by, func() bool { return len(s.gaps(by, 4)) > 1 }) }) {
				return false
			}
			defences = append(defences, s.gaps(other, 3)...)
		}
		return !slices.ContainsFunc(defences, func(at int) bool { return !s.after(at, other, func() bool { return s.wins(by, moves-1, threes) }) })
	})
}

// proves is winsBy with the fewest threes that will do, which is far quicker than with many.
func (s *solver) proves(square rules.Square, by rules.Mark, moves int) bool {
	for threes := range mostThrees + 1 {
		if s.winsBy(slices.Index(s.squares, square), by, moves, threes) {
			return true
		}
	}
	return false
}

const mostThrees, longestRefutation = 3, 6

// defences returns the moves after which the other side is not proved to win, or the first two.
func (s *solver) defences(by rules.Mark) (squares []rules.Square) {
	for at, square := range s.squares {
		lost := func() bool {
			return slices.ContainsFunc([]int{0, 1, 2}, func(threes int) bool { return s.wins(by.Opponent(), longestRefutation-threes/2, threes) })
		}
		if len(squares) < 2 && s.marks[at] == rules.None && !s.after(at, by, lost) {
			squares = append(squares, square)
		}
	}
	return squares
}
