package rules_test

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"tictactoe/rules"
)

// classicTree counts the games that follow from positions on 3x3.
type classicTree struct {
	t *testing.T
	// wins has, for each position seen, the number of games by their winner.
	wins map[[9]rules.Mark]map[rules.Mark]int
}

func (c classicTree) count(game rules.Game) map[rules.Mark]int {
	squares := slices.Collect(game.Variant().Squares())
	var position [9]rules.Mark
	for i, square := range squares {
		position[i] = game.At(square)
	}
	if wins, seen := c.wins[position]; seen {
		return wins
	}

	wins := map[rules.Mark]int{}
	if game.Over() {
		wins[game.Outcome().Winner()] = 1
	}
	for _, square := range squares {
		if next, err := game.Play(square); err == nil {
			for winner, games := range c.count(next) {
				wins[winner] += games
			}
		}
	}
	c.wins[position] = wins

	if want := wins[rules.X] > 0 || wins[rules.O] > 0; game.Winnable() != want {
		c.t.Fatalf("after %v Winnable is %v", game.Moves(), !want)
	}
	return wins
}

func TestClassicTotals(t *testing.T) {
	tree := classicTree{t: t, wins: map[[9]rules.Mark]map[rules.Mark]int{}}
	got := tree.count(rules.Game{})

	want := map[rules.Mark]int{rules.X: 131184, rules.O: 77904, rules.None: 46080}
	if !maps.Equal(got, want) || len(tree.wins) != 5478 {
		t.Errorf("games %v and %d positions, want %v and 5478", got, len(tree.wins), want)
	}
}

func TestOnlyAFullBoardWithNoLineIsADraw(t *testing.T) {
	for _, test := range []struct {
		moves  string
		draw   bool
		winner rules.Mark
		turn   rules.Mark
	}{
		{moves: "a1 b1 c1 b2 a2 c2 b3 a3", turn: rules.X},
		{moves: "a1 b1 c1 b2 a2 c2 b3 a3 c3", draw: true},
		{moves: "b1 b2 c1 c2 a2 b3 a3 c3 a1", winner: rules.X},
	} {
		game := play(t, "3", test.moves)
		got := game.Outcome()
		if got.Draw() != test.draw || got.Winner() != test.winner || got.Stuck() || game.Turn() != test.turn {
			t.Errorf("%s: %+v, with %q to move", test.moves, got, game.Turn())
		}
	}
}

// allFives lists every five adjacent squares in a line.
func allFives(v rules.Variant) [][]rules.Square {
	var lines [][]rules.Square
	for start := range v.Squares() {
		for _, step := range steps {
			line := make([]rules.Square, 5)
			for i := range line {
				line[i] = along(start, step, i)
			}
			if v.Contains(line[4]) {
				lines = append(lines, line)
			}
		}
	}
	return lines
}

func TestEveryLineOnEveryBoard(t *testing.T) {
	var sides []int
	for side := rules.MinSide; side <= rules.MaxSide; side++ {
		sides = append(sides, side)
	}
	if testing.Short() {
		sides = []int{rules.MinSide, rules.MaxSide}
	}
	for _, rows := range sides {
		for _, columns := range sides {
			checkEveryLine(t, rows, columns)
		}
	}
}

func checkEveryLine(t *testing.T, rows, columns int) {
	variant, err := rules.FiveInARow(rows, columns)
	if err != nil {
		t.Fatal(err)
	}
	lines := allFives(variant)
	if want := rows*(columns-4) + columns*(rows-4) + 2*(rows-4)*(columns-4); len(lines) != want {
		t.Fatalf("%v has %d lines, want %d", variant, len(lines), want)
	}

	for n, line := range lines {
		outcome := fill(t, variant, line, n).Outcome()
		if outcome.Winner() != rules.O || !slices.Equal(outcome.Squares(), line) {
			t.Fatalf("%v: %v gave %+v", variant, line, outcome)
		}
	}
}

// fill has O play a line, starting at any of its squares, while X plays elsewhere.
func fill(t *testing.T, variant rules.Variant, line []rules.Square, start int) rules.Game {
	game := mustPlay(t, rules.New(variant), line[start%5])
	for reply := range variant.Squares() {
		if game.Len() == 9 {
			break
		}
		if !slices.Contains(line, reply) {
			game = mustPlay(t, game, reply)
			game = mustPlay(t, game, line[(start+game.Len()/2)%5])
		}
	}
	return game
}

// markGrid is a board kept apart from the game's, indexed by row and column.
type markGrid [rules.MaxSide + 1][rules.MaxSide + 1]rules.Mark

// filledBy returns the squares of those lines that hold nothing but the mark.
func (g *markGrid) filledBy(mark rules.Mark, lines [][]rules.Square) map[rules.Square]bool {
	lacksMark := func(s rules.Square) bool { return g[s.Row][s.Column] != mark }
	squares := map[rules.Square]bool{}
	for _, line := range lines {
		if slices.ContainsFunc(line, lacksMark) {
			continue
		}
		for _, s := range line {
			squares[s] = true
		}
	}
	return squares
}

func TestRandomGamesAgreeWithAWholeBoardScan(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 60 {
		variant := randomBoard(random, rules.MinSide, rules.MaxSide)
		lines := allFives(variant)
		moves := shuffledSquares(random, variant)

		var grid markGrid
		for game := rules.New(variant); !game.Over(); {
			before := game
			square := moves[game.Len()]
			grid[square.Row][square.Column] = before.Turn()
			game = mustPlay(t, game, square)

			want := grid.filledBy(before.Turn(), lines)
			got := game.Outcome().Squares()
			if len(got) != len(want) || slices.ContainsFunc(got, func(s rules.Square) bool { return !want[s] }) {
				t.Fatalf("%v %v: winning squares %v, want %v", variant, game.Moves(), got, want)
			}
			if over := len(want) > 0 || game.Len() == len(moves); game.Over() != over {
				t.Fatalf("%v %v: Over is %v", variant, game.Moves(), !over)
			}
			if game.Rewind(before.Len()) != before {
				t.Fatalf("%v %v: Rewind does not undo Play", variant, game.Moves())
			}
		}
	}
}

func TestOverlineAndCrossingLines(t *testing.T) {
	overline := play(t, "9", "a1 a9 b1 c9 c1 e9 e1 g9 f1 i9 d1").Outcome()
	expectSquares(t, "six in a row", overline.Squares(), "a1 b1 c1 d1 e1 f1")

	crossing := play(t, "3", "b1 b2 c1 c2 a2 b3 a3 c3 a1").Outcome()
	expectSquares(t, "two lines at once", crossing.Squares(), "a1 b1 c1 a2 a3")
}

func TestACallerCannotChangeAnOutcome(t *testing.T) {
	outcome := play(t, "3", "a1 a2 b1 b2 c1").Outcome()
	clear(outcome.Squares())
	expectSquares(t, "the winning line", outcome.Squares(), "a1 b1 c1")
}

func TestWinnable(t *testing.T) {
	// No line can be made in these rows, nor across them, so each test is decided by its first row.
	const blocked = " XXOOXXO OOXXOOX XXOOXXO OOXXOOX"
	for _, test := range []struct {
		name     string
		set      rules.RuleSet
		turn     rules.Mark
		firstRow string
		want     bool
	}{
		{"one move, and O's turn", rules.Freestyle, rules.O, "OOOO.XX", true},
		{"one move, but X's turn", rules.Freestyle, rules.X, "OOOO.XX", false},
		{"one move, after one of X's", rules.Freestyle, rules.X, "OOOO.X.", true},
		{"two moves, and only one left", rules.Freestyle, rules.O, "OOO..XX", false},
		{"six in freestyle", rules.Freestyle, rules.O, "OOO.OOX", true},
		{"six in exact", rules.Exact, rules.O, "OOO.OOX", false},
		{"five in exact", rules.Exact, rules.O, "XOO.OOX", true},
		{"six of X's in Renju", rules.Renju, rules.X, "XXX.XXO", true},
		{"enclosed in Caro", rules.Caro, rules.O, "XOO.OOX", false},
		{"at the edge in Caro", rules.Caro, rules.O, "OOOO.XX", true},
	} {
		if got := drawnPosition(t, test.set, test.turn, test.firstRow+blocked).Winnable(); got != test.want {
			t.Errorf("%s: got %v", test.name, got)
		}
	}
}
