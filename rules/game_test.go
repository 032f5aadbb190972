package rules_test

import (
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tictactoe/rules"
)

var steps = [][2]int{{0, 1}, {1, 0}, {1, 1}, {1, -1}}

func play(t *testing.T, size, moves string) rules.Game {
	t.Helper()
	variant, err := rules.ParseVariant(size)
	if err != nil {
		t.Fatal(err)
	}
	game := rules.New(variant)
	for name := range strings.FieldsSeq(moves) {
		square, _ := rules.ParseSquare(name)
		game = mustPlay(t, game, square)
	}
	return game
}

func mustPlay(t *testing.T, game rules.Game, square rules.Square) rules.Game {
	next, err := game.Play(square)
	if err != nil {
		t.Fatalf("%v after %v: %v", square, game.Moves(), err)
	}
	return next
}

// allLines lists every run of squares that would win.
func allLines(v rules.Variant) [][]rules.Square {
	length := min(5, v.Rows())
	var lines [][]rules.Square
	for start := range v.Squares() {
		for _, step := range steps {
			line := make([]rules.Square, length)
			for i := range line {
				line[i] = rules.Square{Row: start.Row + i*step[0], Column: start.Column + i*step[1]}
			}
			if v.Contains(line[length-1]) {
				lines = append(lines, line)
			}
		}
	}
	return lines
}

func TestClassicTotals(t *testing.T) {
	results := map[rules.Mark]int{}
	positions := map[[9]rules.Mark]bool{}
	// visit reports whether any game from here is won, which is what Winnable claims.
	var visit func(rules.Game, [9]rules.Mark) bool
	visit = func(game rules.Game, position [9]rules.Mark) (winnable bool) {
		if game.Over() {
			results[game.Outcome().Winner()]++
			winnable = !game.Outcome().Draw()
		}
		for i, mark := range position {
			if mark == rules.None && !game.Over() {
				next := position
				next[i] = game.Turn()
				winnable = visit(mustPlay(t, game, rules.Square{Row: i/3 + 1, Column: i%3 + 1}), next) || winnable
			}
		}
		if !positions[position] && game.Winnable() != winnable {
			t.Fatalf("after %v Winnable is %v", game.Moves(), !winnable)
		}
		positions[position] = true
		return winnable
	}
	visit(rules.Game{}, [9]rules.Mark{})

	want := map[rules.Mark]int{rules.X: 131184, rules.O: 77904, rules.None: 46080}
	if !maps.Equal(results, want) || len(positions) != 5478 {
		t.Errorf("games %v and %d positions, want %v and 5478", results, len(positions), want)
	}
}

func TestEveryLineOnEveryBoard(t *testing.T) {
	for rows := rules.MinSide; rows <= rules.MaxSide; rows++ {
		for columns := rules.MinSide; columns <= rules.MaxSide; columns++ {
			variant, _ := rules.FiveInARow(rows, columns)
			lines := allLines(variant)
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

func TestRandomGamesAgreeWithAWholeBoardScan(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 60 {
		variant, _ := rules.FiveInARow(5+random.IntN(16), 5+random.IntN(16))
		lines, squares := allLines(variant), slices.Collect(variant.Squares())
		random.Shuffle(len(squares), func(i, j int) { squares[i], squares[j] = squares[j], squares[i] })
		var board [rules.MaxSide + 1][rules.MaxSide + 1]rules.Mark
		for game := rules.New(variant); !game.Over(); {
			square, before := squares[game.Len()], game
			board[square.Row][square.Column] = game.Turn()
			game = mustPlay(t, game, square)
			want := map[rules.Square]bool{}
			for _, line := range lines {
				if !slices.ContainsFunc(line, func(s rules.Square) bool { return board[s.Row][s.Column] != before.Turn() }) {
					for _, s := range line {
						want[s] = true
					}
				}
			}
			got := game.Outcome().Squares()
			if len(got) != len(want) || slices.ContainsFunc(got, func(s rules.Square) bool { return !want[s] }) {
				t.Fatalf("%v %v: winning squares %v, want %v", variant, game.Moves(), got, want)
			}
			if game.Over() != (len(want) > 0 || game.Len() == len(squares)) || game.Rewind(before.Len()) != before {
				t.Fatalf("%v %v: wrong end, or Rewind does not undo Play", variant, game.Moves())
			}
		}
	}
}

func TestOverlineAndCrossingLines(t *testing.T) {
	if got := play(t, "9", "a1 a9 b1 c9 c1 e9 e1 g9 f1 i9 d1").Outcome().Squares(); len(got) != 6 {
		t.Errorf("six in a row gave %v", got)
	}
	if got := play(t, "3", "b1 b2 c1 c2 a2 b3 a3 c3 a1").Outcome().Squares(); len(got) != 5 {
		t.Errorf("two lines at once gave %v", got)
	}
}

func TestRefusalsLeaveTheGameAlone(t *testing.T) {
	open, won := play(t, "3", "b2"), play(t, "3", "a1 a2 b1 b2 c1")
	for _, test := range []struct {
		game   rules.Game
		square rules.Square
		want   error
	}{
		{open, rules.Square{Row: 2, Column: 2}, rules.TakenError{Square: rules.Square{Row: 2, Column: 2}, By: rules.X}},
		{open, rules.Square{Row: 4, Column: 1}, rules.OffBoardError{Square: rules.Square{Row: 4, Column: 1}}},
		{open, rules.Square{}, rules.OffBoardError{}},
		{won, rules.Square{Row: 3, Column: 3}, rules.ErrGameOver},
	} {
		if got, err := test.game.Play(test.square); !errors.Is(err, test.want) || got != test.game {
			t.Errorf("Play(%v) gave %v, want %v and no change", test.square, err, test.want)
		}
	}
}

func TestBranchesShareNothing(t *testing.T) {
	game := play(t, "15", "h8 i9 j10")
	mustPlay(t, game.Rewind(1), rules.Square{Row: 1, Column: 1})
	if game != play(t, "15", "h8 i9 j10") {
		t.Errorf("playing on from a rewound copy changed the game to %v", game.Moves())
	}
}
