package coach

import (
	"slices"

	"tictactoe/rules"
)

const (
	// laneMiddle is the index of the mark. On each side
	// are four squares that its five can reach, and one that may spoil it.
	laneMiddle = 5
	laneLength = 2*laneMiddle + 1
)

// laneCell is what a square of a lane holds.
type laneCell uint8

const (
	offBoard laneCell = iota
	vacant
	barred // Renju forbids it, to all but a five
	ours
	theirs
)

// lane is the squares of one line round a mark, as that mark's side sees them.
// It counts marks by the rules alone, so what is said from it does not rest on the engine.
type lane struct {
	variant rules.Variant
	mark    rules.Mark
	squares [laneLength]rules.Square
	cells   [laneLength]laneCell
}

func newLane(game rules.Game, middle rules.Square, d direction, forbidden []rules.Square) lane {
	l := lane{variant: game.Variant(), mark: game.At(middle)}
	for i := range laneLength {
		square := d.from(middle, i-laneMiddle)
		l.squares[i] = square

		switch {
		case !l.variant.Contains(square):
			l.cells[i] = offBoard
		case slices.Contains(forbidden, square):
			l.cells[i] = barred
		case game.At(square) == rules.None:
			l.cells[i] = vacant
		case game.At(square) == l.mark:
			l.cells[i] = ours
		default:
			l.cells[i] = theirs
		}
	}
	return l
}

func (l lane) with(i int, cell laneCell) lane {
	l.cells[i] = cell
	return l
}

// vacancies returns where another mark could join the middle one in a five.
func (l lane) vacancies() []int {
	var vacancies []int
	for i := 1; i < laneLength-1; i++ {
		if l.cells[i] == vacant || l.cells[i] == barred {
			vacancies = append(vacancies, i)
		}
	}
	return vacancies
}

// formations returns the strongest that the middle mark is part of. Only fours can be two in one line.
func (l lane) formations() []Formation {
	if five, ok := l.five(); ok {
		return []Formation{five}
	}
	if openFour, ok := l.openFour(); ok {
		return []Formation{openFour}
	}

	fours := l.fours()
	if len(fours) > 0 || l.variant.IsClassic() {
		return fours
	}

	for _, find := range []func() (Formation, bool){l.openThree, l.three, l.openTwo} {
		if formation, ok := find(); ok {
			return []Formation{formation}
		}
	}
	return nil
}

// five returns the unbroken line through the middle, and whether it wins.
func (l lane) five() (Formation, bool) {
	first := laneMiddle
	for first > 0 && l.cells[first-1] == ours {
		first--
	}
	end := laneMiddle + 1
	for end < laneLength && l.cells[end] == ours {
		end++
	}

	length := end - first
	enclosed := first > 0 && end < laneLength && l.cells[first-1] == theirs && l.cells[end] == theirs
	wins := l.variant.Rules().Wins(l.mark, length, enclosed)
	if l.variant.IsClassic() {
		wins = length == classicSide
	}

	if !wins {
		return Formation{}, false
	}
	return Formation{Grade: AFive, Marks: slices.Clone(l.squares[first:end])}, true
}

// fours returns each set of marks that one more makes a five.
func (l lane) fours() []Formation {
	var fours []Formation
	for _, i := range l.vacancies() {
		five, wins := l.with(i, ours).five()
		if !wins {
			continue
		}

		marks := without(l.fiveOf(five.Marks, i), l.squares[i])
		isOtherEnd := len(fours) > 0 && slices.Equal(fours[0].Marks, marks)
		if isOtherEnd {
			fours[0].Finishes = append(fours[0].Finishes, l.squares[i])
		} else {
			fours = append(fours, Formation{Grade: AFour, Marks: marks, Finishes: []rules.Square{l.squares[i]}})
		}
	}
	return fours
}

// fiveOf cuts a winning line of six or more to the five squares that lead from its finish towards the middle.
func (l lane) fiveOf(line []rules.Square, finish int) []rules.Square {
	length := lineLength(l.variant)

	start := slices.Index(line, l.squares[finish])
	if finish > laneMiddle {
		start -= length - 1
	}
	start = min(max(start, 0), len(line)-length)
	return line[start : start+length]
}

func (l lane) four() (Formation, bool) {
	fours := l.fours()
	if len(fours) == 0 {
		return Formation{}, false
	}
	return fours[0], true
}

// openFour finds a four that no block stops. Under Caro, a block at one end may also spoil the other.
func (l lane) openFour() (Formation, bool) {
	four, found := l.four()
	if !found || len(four.Finishes) < 2 {
		return Formation{}, false
	}

	for _, finish := range four.Finishes {
		blocked := l.with(slices.Index(l.squares[:], finish), theirs)
		if len(blocked.fours()) == 0 {
			return Formation{}, false
		}
	}

	four.Grade = AnOpenFour
	return four, true
}

func (l lane) openThree() (Formation, bool) { return l.oneShortOf(lane.openFour, AnOpenThree) }

func (l lane) three() (Formation, bool) { return l.oneShortOf(lane.four, AThree) }

func (l lane) openTwo() (Formation, bool) { return l.oneShortOf(lane.openThree, AnOpenTwo) }

// oneShortOf finds the marks that one more would make into a stronger formation, and gives them a grade.
func (l lane) oneShortOf(stronger func(lane) (Formation, bool), grade Grade) (Formation, bool) {
	for _, i := range l.vacancies() {
		made, ok := stronger(l.with(i, ours))
		if ok && l.cells[i] != barred {
			return Formation{Grade: grade, Marks: without(made.Marks, l.squares[i])}, true
		}
	}
	return Formation{}, false
}

// without returns a copy of some squares that lacks one.
func without(squares []rules.Square, unwanted rules.Square) []rules.Square {
	return slices.DeleteFunc(slices.Clone(squares), func(square rules.Square) bool { return square == unwanted })
}
