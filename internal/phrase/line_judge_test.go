package phrase

import (
	"maps"
	"slices"

	"tictactoe/rules"
)

// tally is a board on which marks are simply counted. It shares nothing with the engine or
// the coach, and asks package rules only what Renju forbids.
type tally struct {
	variant rules.Variant
	marks   map[rules.Square]rules.Mark
}

// ways has the step of each direction in which a line can run.
var ways = []rules.Square{{Column: 1}, {Row: 1}, {Row: 1, Column: 1}, {Row: 1, Column: -1}}

func stepped(from, way rules.Square, steps int) rules.Square {
	return rules.Square{Row: from.Row + steps*way.Row, Column: from.Column + steps*way.Column}
}

func tallyOf(game rules.Game) tally {
	t := tally{variant: game.Variant(), marks: map[rules.Square]rules.Mark{}}
	for square := range game.Variant().Squares() {
		if game.At(square) != rules.None {
			t.marks[square] = game.At(square)
		}
	}
	return t
}

func (t tally) with(square rules.Square, mark rules.Mark) tally {
	t.marks = maps.Clone(t.marks)
	t.marks[square] = mark
	return t
}

func (t tally) isFree(square rules.Square) bool {
	return t.variant.Contains(square) && t.marks[square] == rules.None
}

func (t tally) mayPlay(square rules.Square, mark rules.Mark) bool {
	if !t.isFree(square) || t.variant.Rules() != rules.Renju || mark != rules.O {
		return t.isFree(square)
	}

	setup := rules.Setup{Turn: mark}
	for taken, by := range t.marks {
		setup = setup.With(taken, by)
	}
	game, _ := rules.NewFrom(t.variant, setup)
	_, err := game.Play(square)
	return err == nil
}

// winningLine returns the line that a mark on a square would win by in one direction, if it would.
func (t tally) winningLine(square, way rules.Square, mark rules.Mark) []rules.Square {
	line := []rules.Square{square}
	for t.marks[stepped(line[0], way, -1)] == mark {
		line = slices.Insert(line, 0, stepped(line[0], way, -1))
	}
	for t.marks[stepped(line[0], way, len(line))] == mark {
		line = append(line, stepped(line[0], way, len(line)))
	}

	other := mark.Opponent()
	shutIn := t.marks[stepped(line[0], way, -1)] == other && t.marks[stepped(line[0], way, len(line))] == other
	set := t.variant.Rules()

	wins := len(line) == 5
	switch {
	case t.variant.IsClassic():
		wins = len(line) == 3
	case set == rules.Freestyle, set == rules.Renju && mark == rules.X:
		wins = len(line) >= 5
	case set == rules.Caro:
		wins = wins && !shutIn
	}

	if !wins {
		return nil
	}
	return line
}

func (t tally) winsAt(square rules.Square, mark rules.Mark) bool {
	wins := func(way rules.Square) bool { return t.winningLine(square, way, mark) != nil }
	return t.isFree(square) && slices.ContainsFunc(ways, wins)
}

func (t tally) winningSquares(mark rules.Mark) []rules.Square {
	var squares []rules.Square
	for square := range t.variant.Squares() {
		if t.winsAt(square, mark) {
			squares = append(squares, square)
		}
	}
	return squares
}

// group is some marks of one side that lie in a line.
type group struct {
	mark  rules.Mark
	way   rules.Square
	marks []rules.Square
}

// groupBetween returns a side's marks from one square to another, or none unless it has both of those.
func (t tally) groupBetween(first, last rules.Square, mark rules.Mark) group {
	for _, way := range ways {
		g := group{mark: mark, way: way}
		for steps := range rules.MaxSide {
			square := stepped(first, way, steps)
			if t.marks[square] == mark {
				g.marks = append(g.marks, square)
			}
			if square == last && t.marks[first] == mark && t.marks[last] == mark {
				return g
			}
		}
	}
	return group{}
}

// groupsThrough returns all that have the mark on a square.
func (t tally) groupsThrough(square rules.Square) []group {
	const reach = 5

	var groups []group
	for _, way := range ways {
		for before := range reach {
			for after := range reach {
				g := t.groupBetween(stepped(square, way, -before), stepped(square, way, after), t.marks[square])
				if len(g.marks) > 1 {
					groups = append(groups, g)
				}
			}
		}
	}
	return groups
}

// near returns the squares that could be in a five with a group.
func (g group) near() []rules.Square {
	var squares []rules.Square
	for steps := -4; steps <= 9; steps++ {
		squares = append(squares, stepped(g.marks[0], g.way, steps))
	}
	return squares
}

// finishes returns where one more mark makes a winning line of the whole group.
func (t tally) finishes(g group) []rules.Square {
	fails := func(square rules.Square) bool {
		line := t.winningLine(square, g.way, g.mark)
		isLeftOut := func(mark rules.Square) bool { return !slices.Contains(line, mark) }
		return !t.isFree(square) || slices.ContainsFunc(g.marks, isLeftOut)
	}
	return slices.DeleteFunc(g.near(), fails)
}

// is reports whether a group is what some words call it.
func (t tally) is(g group, name string) bool {
	switch name {
	case "four":
		return len(g.marks) >= 4 && len(t.finishes(g)) > 0
	case "open four":
		stops := func(block rules.Square) bool { return len(t.with(block, g.mark.Opponent()).finishes(g)) == 0 }
		return t.is(g, "four") && !slices.ContainsFunc(t.finishes(g), stops)
	case "open three":
		return len(g.marks) == 3 && t.canBecome(g, "open four")
	case "three":
		return len(g.marks) == 3 && t.canBecome(g, "four") && !t.is(g, "open three")
	case "open two":
		return len(g.marks) == 2 && t.canBecome(g, "open three")
	}
	return false
}

func (t tally) canBecome(g group, name string) bool {
	return slices.ContainsFunc(g.near(), func(square rules.Square) bool {
		if !t.isFree(square) {
			return false
		}
		larger := g
		larger.marks = append(slices.Clone(g.marks), square)
		return t.with(square, g.mark).is(larger, name) && t.mayPlay(square, g.mark)
	})
}

// makes reports whether a move makes a different group for each name.
func (t tally) makes(square rules.Square, mark rules.Mark, names []string) bool {
	if !t.mayPlay(square, mark) {
		return false
	}

	after := t.with(square, mark)
	groups := after.groupsThrough(square)
	for _, name := range names {
		found := slices.IndexFunc(groups, func(g group) bool { return after.is(g, name) })
		if found < 0 {
			return false
		}
		groups = slices.Delete(groups, found, found+1)
	}
	return true
}

// winsBy reports whether a move wins within so many of a side's own, whatever the other does.
func (t tally) winsBy(square rules.Square, mark rules.Mark, moves int) bool {
	if t.winsAt(square, mark) {
		return true
	}
	if moves == 1 || !t.mayPlay(square, mark) {
		return false
	}

	after := t.with(square, mark)
	if moves == 2 && len(after.winningSquares(mark)) == 0 {
		return false
	}

	other := mark.Opponent()
	answered := false
	for answer := range t.variant.Squares() {
		if !after.isFree(answer) {
			continue
		}
		answered = true

		escapes := after.winsAt(answer, other) || !after.with(answer, other).canWin(mark, moves-1)
		if escapes && after.mayPlay(answer, other) {
			return false
		}
	}
	return answered
}

func (t tally) canWin(mark rules.Mark, moves int) bool {
	for square := range t.variant.Squares() {
		if t.winsBy(square, mark, moves) {
			return true
		}
	}
	return false
}
