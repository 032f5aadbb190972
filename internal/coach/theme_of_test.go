package coach

import (
	"slices"
	"testing"

	"tictactoe/internal/gametest"
	"tictactoe/rules"
)

// marked returns a 15x15 position with some marks, and a side to move.
func marked(t *testing.T, set rules.RuleSet, turn rules.Mark, o, x string) rules.Game {
	setup := rules.Setup{O: gametest.Squares(t, o), X: gametest.Squares(t, x), Turn: turn}
	game, err := rules.NewFrom(rules.Standard().WithRules(set), setup)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func TestTheThemeOfAWin(t *testing.T) {
	const free, exact, renju = rules.Freestyle, rules.Exact, rules.Renju
	// H8 would give O two open threes.
	const twoTwos = "f8 g8 h6 h7"

	tests := []struct {
		name       string
		set        rules.RuleSet
		turn       rules.Mark
		o, x, line string
		want       Theme
	}{
		{"a five", free, rules.O, "e8 f8 g8 h8", "d8", "i8", MakeFive},
		{"an open four", free, rules.O, "e8 f8 g8", "", "h8", OpenFour},
		{"fours that cross", free, rules.O, "e8 f8 g8 h5 h6 h7", "d8 h4", "h8", TwoFours},
		{"two fours on a line", free, rules.O, "d8 f8 h8 j8", "", "g8", TwoFours},
		{"a four and a three", free, rules.O, "e8 f8 g8 h6 h7", "d8", "h8", FourAndThree},
		{"two threes", free, rules.O, twoTwos, "", "h8", TwoThrees},
		{"a three and a closed one", free, rules.O, twoTwos, "e8", "h8", ChainOfThreats},
		{"no threat", free, rules.O, "f8 h6", "", "h8", QuietMove},

		{"a four that O may not block", renju, rules.X, twoTwos + " c3", "d4 e5 f6", "g7", ForbiddenPoint},
		{"the same in freestyle", free, rules.X, twoTwos + " c3", "d4 e5 f6", "g7", ChainOfThreats},
		{"O is tempted to foul", renju, rules.O, twoTwos, "", "e8", ForbiddenPoint},
		{"two threes are too slow to tempt", renju, rules.O, twoTwos, "b2 c2 d2", "e8", ChainOfThreats},

		{"a five that is six", exact, rules.O, twoTwos, "a1 b1 c1 e1 f1", "h8", Overline},
		{"an open four that is not", exact, rules.O, twoTwos + " b2 e2 f2 g2", "", "h8", Overline},
		{"two fours, one of them long", exact, rules.O, "c8 e8 f8 g8 h5 h6 h7", "h4", "h8", TwoFours},
		{"no six in sight", exact, rules.O, twoTwos, "", "h8", TwoThrees},
	}
	for _, test := range tests {
		position := marked(t, test.set, test.turn, test.o, test.x)
		if got := ThemeOfWin(position, gametest.Squares(t, test.line)); got != test.want {
			t.Errorf("%s: got %s, want %s", test.name, got, test.want)
		}
	}
}

func TestAChainOfFoursIsOnlyFoursToItsEnd(t *testing.T) {
	position := marked(t, rules.Freestyle, rules.O, "e8 f8 g8 h9 i11 j11 k11 h5 b2 c2", "d8 l11")
	for line, want := range map[string]Theme{
		"h8 i8 h11 g11 h10":       ChainOfFours,
		"h8 i8 h11 g11":           ChainOfThreats,
		"h8 i8 d2 e2 h11 g11 h10": ChainOfThreats,
	} {
		if got := ThemeOfWin(position, gametest.Squares(t, line)); got != want {
			t.Errorf("%s: got %s, want %s", line, got, want)
		}
	}
}

func TestTheThemeOfADefence(t *testing.T) {
	tests := []struct {
		name       string
		set        rules.RuleSet
		o, x, move string
		want       Theme
	}{
		{"a four", rules.Freestyle, "d8", "e8 f8 g8 h8", "i8", BlockFour},
		{"an open three", rules.Freestyle, "", "e8 f8 g8", "h8", BlockThree},
		{"two fours to come", rules.Freestyle, "d8 h4", "e8 f8 g8 h5 h6 h7", "h8", StopAttack},
		{"one end is forbidden", rules.Renju, "f8 g8 h6 h7", "e5 f6 g7", "d4", ForbiddenPoint},
		{"a forbidden point elsewhere", rules.Renju, "f8 g8 h6 h7", "b2 c2 d2", "e2", BlockThree},
		{"a four that needs no block", rules.Exact, "", "e8 f8 g8 a1 b1 c1 e1 f1", "h8", Overline},
	}
	for _, test := range tests {
		position := marked(t, test.set, rules.O, test.o, test.x)
		if got := ThemeOfDefence(position, gametest.Square(t, test.move)); got != test.want {
			t.Errorf("%s: got %s, want %s", test.name, got, test.want)
		}
	}
}

// The first hint tells the theme, so it must be true of the first solution.
func TestEveryThemeIsTrueOfItsPuzzle(t *testing.T) {
	pool := NewPool(1)
	for _, puzzle := range slices.Concat(Lessons(), Puzzles()) {
		isTrue := isTrueOfDefence(puzzle)
		if puzzle.Goal == Win {
			isTrue = isTrueOfWin(t, pool, puzzle)
		}
		if !isTrue {
			t.Errorf("%s is no %s", puzzle.ID, puzzle.Theme)
		}
	}
}

func isTrueOfWin(t *testing.T, pool *Pool, puzzle Puzzle) bool {
	first := puzzle.Solutions[0]
	mover := puzzle.Game.Turn()
	after := gametest.Play(t, puzzle.Game, first)
	board := plainBoardOf(after)
	fours := len(board.fiveSquares(mover))

	switch puzzle.Theme {
	case MakeFive:
		return after.Outcome().Winner() == mover
	case Fork:
		return after.Variant().IsClassic()
	case OpenFour:
		return board.isInOpenFour(first)
	case TwoFours:
		return fours >= 2 && !board.isInOpenFour(first)
	case FourAndThree:
		return fours == 1 && board.openThreesThrough(first) >= 1
	case TwoThrees:
		return fours == 0 && board.openThreesThrough(first) >= 2
	case ChainOfThreats:
		return fours == 1 || board.openThreesThrough(first) == 1
	case QuietMove:
		return fours == 0 && board.openThreesThrough(first) == 0
	case ChainOfFours:
		isNoFour := func(game rules.Game) bool { return plainBoardOf(game).fiveSquares(mover) == nil }
		return !slices.ContainsFunc(defendersTurns(t, pool, puzzle), isNoFour)
	case ForbiddenPoint:
		return puzzle.Game.Forbidden() != nil || slices.ContainsFunc(defendersTurns(t, pool, puzzle), mayNotBlock)
	case Overline:
		return plainBoardOf(puzzle.Game).nearsSix()
	}
	return false
}

// defendersTurns returns the positions that the loser meets, when a puzzle is played through.
func defendersTurns(t *testing.T, pool *Pool, puzzle Puzzle) []rules.Game {
	end := playThrough(t, pool, puzzle, puzzle.Solutions[0])
	var turns []rules.Game
	for n := puzzle.Game.Len() + 1; n < end.Len(); n += 2 {
		turns = append(turns, end.Rewind(n))
	}
	return turns
}

func mayNotBlock(game rules.Game) bool {
	blocks := plainBoardOf(game).fiveSquares(rules.X)
	return len(blocks) == 1 && slices.Contains(game.Forbidden(), blocks[0])
}

func isTrueOfDefence(puzzle Puzzle) bool {
	if puzzle.Goal != Defend {
		return false
	}

	board := plainBoardOf(puzzle.Game)
	opponent := puzzle.Game.Turn().Opponent()
	blocks := board.fiveSquares(opponent)

	switch puzzle.Theme {
	case BlockFour:
		return slices.Equal(blocks, puzzle.Solutions)
	case BlockThree:
		return blocks == nil && board.hasOpenThree(opponent)
	case StopAttack:
		return blocks == nil && !board.hasOpenThree(opponent)
	case ForbiddenPoint:
		return puzzle.Game.Forbidden() != nil
	case Overline:
		return board.nearsSix()
	}
	return false
}
