package rules_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tictactoe/rules"
)

func squaresOf(t *testing.T, names string) (squares []rules.Square) {
	for name := range strings.FieldsSeq(names) {
		square, err := rules.ParseSquare(name)
		if err != nil {
			t.Fatal(err)
		}
		squares = append(squares, square)
	}
	return squares
}

// setUp returns a position on 15x15 with O to move.
func setUp(t *testing.T, set rules.RuleSet, o, x string) (rules.Game, error) {
	return rules.NewFrom(rules.Standard().WithRules(set), rules.Setup{O: squaresOf(t, o), X: squaresOf(t, x), Turn: rules.O})
}

func TestWhatH8DoesUnderEachRuleSet(t *testing.T) {
	for _, test := range []struct{ name, o, x, want string }{ // freestyle, exact, Renju, Caro
		{"five", "d8 e8 f8 g8", "c8", "win win win win"},
		{"five, enclosed", "d8 e8 f8 g8", "c8 i8", "win win win -"},
		{"six", "e8 f8 g8 i8 j8", "", "win - an overline -"},
		{"five across a six", "e8 f8 g8 i8 j8 h4 h5 h6 h7", "", "win win win win"},
		{"two fours", "e8 f8 g8 h5 h6 h7", "", "- - two fours -"},
		{"two fours in one line", "e8 g8 i8 k8", "", "- - two fours -"},
		{"two threes", "f8 g8 h6 h7", "", "- - two threes -"},
		{"a three that has no room", "f8 g8 h6 h7", "d8 j8", "- - - -"},
		{"a four and a three", "e8 f8 g8 h6 h7", "", "- - - -"},
	} {
		var got []string
		for _, set := range rules.RuleSets() {
			game, _ := setUp(t, set, test.o, test.x)
			next, err := game.Play(rules.Square{Row: 8, Column: 8})
			if forbidden, ok := errors.AsType[rules.ForbiddenError](err); ok {
				if lost, _ := game.PlayOrLose(forbidden.Square); lost.Outcome().Winner() != rules.X || next != game {
					t.Errorf("%s: a foul is not refused in play, or is no loss in a file", test.name)
				}
				got = append(got, forbidden.Foul.String())
			} else {
				got = append(got, map[bool]string{true: "win", false: "-"}[next.Over()])
			}
		}
		if strings.Join(got, " ") != test.want {
			t.Errorf("%s: got %q", test.name, got)
		}
	}
}

func TestASetUpIsCheckedAndKeepsItsTurn(t *testing.T) {
	game, err := rules.NewFrom(rules.Standard(), rules.Setup{O: squaresOf(t, "a1"), X: squaresOf(t, "b2 c3"), Turn: rules.X})
	if next := mustPlay(t, game, rules.Square{Row: 4, Column: 4}); err != nil || next.At(next.Last()) != rules.X || next.Len() != 1 || next.Rewind(0) != game {
		t.Errorf("got %v, %v", next.Position(), err)
	}
	for _, bad := range [][2]string{{"a1 b1 c1 d1 e1", ""}, {"a1", "a1"}, {"p1", ""}} {
		if _, err := setUp(t, rules.Freestyle, bad[0], bad[1]); err == nil {
			t.Errorf("%q is accepted", bad)
		}
	}
}

// naiveBoard judges by reading each line through a square as text: o, x, . for empty, # for the edge.
type naiveBoard struct {
	variant rules.Variant
	marks   map[rules.Square]byte
}

func along(s rules.Square, step [2]int, n int) rules.Square {
	return rules.Square{Row: s.Row + n*step[0], Column: s.Column + n*step[1]}
}

func (b naiveBoard) at(s rules.Square) byte {
	if !b.variant.Contains(s) {
		return '#'
	}
	return max(b.marks[s], '.')
}

// run returns the unbroken line through a square, with the square at each end.
func (b naiveBoard) run(s rules.Square, step [2]int) string {
	text, n := "", 0
	for b.at(along(s, step, n)) == b.at(s) {
		n--
	}
	for ; text == "" || b.at(along(s, step, n)) == b.at(s); n++ {
		text += string(b.at(along(s, step, n)))
	}
	return text + string(b.at(along(s, step, n)))
}

func (b naiveBoard) with(s rules.Square, mark byte, ask func() bool) bool {
	b.marks[s] = mark
	defer delete(b.marks, s)
	return ask()
}

func (b naiveBoard) wins(s rules.Square) bool {
	return slices.ContainsFunc(steps, func(step [2]int) bool {
		run, set := b.run(s, step), b.variant.Rules()
		if set == rules.Freestyle || set == rules.Renju && b.at(s) == 'x' {
			return len(run) >= 7
		}
		return len(run) == 7 && (set != rules.Caro || run != "xooooox" && run != "oxxxxxo")
	})
}

// near returns the empty squares in a line with s at which an O passes a test.
func (b naiveBoard) near(s rules.Square, step [2]int, test func(rules.Square) bool) (offsets []int) {
	for n := -4; n <= 4; n++ {
		if q := along(s, step, n); b.at(q) == '.' && b.with(q, 'o', func() bool { return test(q) }) {
			offsets = append(offsets, n)
		}
	}
	return offsets
}

// foul judges an O that stands on a square.
func (b naiveBoard) foul(s rules.Square) bool {
	fours, threes, long := 0, 0, false
	for _, step := range steps {
		fives := func() []int { return b.near(s, step, func(rules.Square) bool { return len(b.run(s, step)) == 7 }) }
		straight := func() bool { return b.run(s, step) == ".oooo." && len(fives()) == 2 }
		long = long || len(b.run(s, step)) > 7
		switch ways := len(fives()); {
		case straight():
			fours++
		case ways > 0:
			fours += ways
		case b.near(s, step, func(q rules.Square) bool { return straight() && !b.wins(q) && !b.foul(q) }) != nil:
			threes++
		}
	}
	return !b.wins(s) && (long || fours > 1 || threes > 1)
}

func TestRandomGamesAgreeWithANaiveJudge(t *testing.T) {
	for _, set := range rules.RuleSets() {
		random, wins, fouls := rand.New(rand.NewPCG(1, uint64(set))), 0, 0
		for range 150 {
			variant, _ := rules.FiveInARow(6+random.IntN(4), 6+random.IntN(4))
			game, naive := rules.New(variant.WithRules(set)), naiveBoard{variant.WithRules(set), map[rules.Square]byte{}}
			for _, i := range random.Perm(variant.Rows() * variant.Columns()) {
				square := rules.Square{Row: i/variant.Columns() + 1, Column: i%variant.Columns() + 1}
				naive.marks[square] = strings.ToLower(game.Turn().String())[0]
				foul := set == rules.Renju && game.Turn() == rules.O && naive.foul(square)
				next, err := game.Play(square)
				if won := next.Outcome().Winner() == game.Turn(); foul != (err != nil) || !foul && won != naive.wins(square) {
					t.Fatalf("%v %v: %v after %v gives %v, won %v", set, variant, square, game.Moves(), err, won)
				}
				if game = next; foul {
					fouls++
					delete(naive.marks, square)
				} else if game.Over() {
					wins += len(game.Outcome().Squares()) / 5
					break
				}
			}
		}
		if wins < 30 || set == rules.Renju && fouls < 30 {
			t.Errorf("%v: only %d wins and %d fouls were met", set, wins, fouls)
		}
	}
}

// The positions are other people's, and are kept beside the repository.
func TestForbiddenSquaresOfPublishedPositions(t *testing.T) {
	table, err := os.ReadFile(filepath.Join("..", "..", "shared", "engine", "renju-forbidden.tsv"))
	if err != nil {
		t.Skip("no table of positions")
	}
	for _, row := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		f := strings.Split(row, "\t")
		game, err := setUp(t, rules.Renju, f[0], f[1])
		want := squaresOf(t, f[2])
		slices.SortFunc(want, func(a, b rules.Square) int { return 100*(a.Row-b.Row) + a.Column - b.Column })
		if got := game.Forbidden(); err != nil || fmt.Sprint(got) != fmt.Sprint(want) {
			t.Errorf("%s: got %v, %v", row, got, err)
		}
	}
}
