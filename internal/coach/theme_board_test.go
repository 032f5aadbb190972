package coach

import (
	"slices"

	"tictactoe/rules"
)

// plainBoard finds shapes by counting marks, with no help from the engine or the code for themes.
type plainBoard struct {
	variant rules.Variant
	marks   [rules.MaxSide + 1][rules.MaxSide + 1]rules.Mark
}

func plainBoardOf(game rules.Game) *plainBoard {
	b := &plainBoard{variant: game.Variant()}
	for square := range b.variant.Squares() {
		b.put(square, game.At(square))
	}
	return b
}

func (b *plainBoard) put(s rules.Square, mark rules.Mark) { b.marks[s.Row][s.Column] = mark }

func (b *plainBoard) at(s rules.Square) rules.Mark { return b.marks[s.Row][s.Column] }

func (b *plainBoard) holds(s rules.Square, mark rules.Mark) bool {
	return b.variant.Contains(s) && b.at(s) == mark
}

// touching counts a mark's squares next to a square, one way along a direction.
func (b *plainBoard) touching(s rules.Square, mark rules.Mark, d direction, way int) int {
	n := 0
	for b.holds(d.from(s, way*(n+1)), mark) {
		n++
	}
	return n
}

func (b *plainBoard) winsAlong(s rules.Square, mark rules.Mark, d direction) bool {
	length := b.touching(s, mark, d, -1) + 1 + b.touching(s, mark, d, 1)
	return b.holds(s, rules.None) && b.variant.Rules().Wins(mark, length, false)
}

func (b *plainBoard) fiveSquares(mark rules.Mark) []rules.Square {
	var squares []rules.Square
	for s := range b.variant.Squares() {
		if slices.ContainsFunc(directions[:], func(d direction) bool { return b.winsAlong(s, mark, d) }) {
			squares = append(squares, s)
		}
	}
	return squares
}

func (b *plainBoard) isInOpenFourAlong(s rules.Square, d direction) bool {
	mark := b.at(s)
	behind := b.touching(s, mark, d, -1)
	ahead := b.touching(s, mark, d, 1)
	isFour := behind+1+ahead == 4
	return isFour && b.winsAlong(d.from(s, -behind-1), mark, d) && b.winsAlong(d.from(s, ahead+1), mark, d)
}

func (b *plainBoard) isInOpenFour(s rules.Square) bool {
	return slices.ContainsFunc(directions[:], func(d direction) bool { return b.isInOpenFourAlong(s, d) })
}

// openThreesThrough counts the directions in which one more legal move puts a mark in an open four.
func (b *plainBoard) openThreesThrough(s rules.Square) int {
	threes := 0
	for _, d := range directions {
		opens := func(steps int) bool {
			next := d.from(s, steps)
			if !b.holds(next, rules.None) {
				return false
			}

			b.put(next, b.at(s))
			open := b.isInOpenFourAlong(s, d)
			b.put(next, rules.None)
			return open && b.allows(next, b.at(s))
		}
		if slices.ContainsFunc([]int{-3, -2, -1, 1, 2, 3}, opens) {
			threes++
		}
	}
	return threes
}

func (b *plainBoard) hasOpenThree(mark rules.Mark) bool {
	for s := range b.variant.Squares() {
		if b.at(s) == mark && b.openThreesThrough(s) > 0 {
			return true
		}
	}
	return false
}

func (b *plainBoard) allows(move rules.Square, mark rules.Mark) bool {
	setup := rules.Setup{Turn: mark}
	for s := range b.variant.Squares() {
		if b.at(s) != rules.None {
			setup = setup.With(s, b.at(s))
		}
	}

	game, _ := rules.NewFrom(b.variant, setup)
	_, err := game.Play(move)
	return err == nil
}

// nearsSix reports whether exactly five are needed, and a side is within two moves of six in a row.
func (b *plainBoard) nearsSix() bool {
	for s := range b.variant.Squares() {
		for _, d := range directions {
			held := map[rules.Mark]int{}
			for n := 0; n < 6 && b.variant.Contains(d.from(s, n)); n++ {
				held[b.at(d.from(s, n))]++
			}

			most := max(held[rules.O], held[rules.X])
			if most >= 4 && most+held[rules.None] == 6 {
				return b.variant.Rules() == rules.Exact
			}
		}
	}
	return false
}
