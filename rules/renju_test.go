package rules_test

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tictactoe/rules"
)

// checkFoul checks that a forbidden move is listed, is refused in play, and loses before a referee.
func checkFoul(t *testing.T, game rules.Game, forbidden rules.ForbiddenError) {
	t.Helper()
	square := forbidden.Square
	if !slices.Contains(game.Forbidden(), square) {
		t.Errorf("%v is refused, but is not among %v", square, game.Forbidden())
	}
	if refused, _ := game.Play(square); refused != game {
		t.Errorf("refusing %v changed the game", square)
	}

	lost, err := game.PlayOrLose(square)
	outcome := lost.Outcome()
	if err != nil || outcome.Winner() != rules.X || outcome.Foul() != forbidden.Foul || outcome.Squares() != nil {
		t.Errorf("%v before a referee gave %+v, %v", square, outcome, err)
	}
	if lost.Last() != square || lost.At(square) != rules.O || lost.Rewind(game.Len()) != game {
		t.Errorf("%v is not the last move of the lost game, or cannot be taken back", square)
	}
}

func TestOnlyOInRenjuHasForbiddenSquares(t *testing.T) {
	const twoThrees = "f8 g8 h6 h7"
	game := standardPosition(t, rules.Renju, twoThrees, "")
	expectSquares(t, "with O to move", game.Forbidden(), "h8")

	game = mustPlay(t, game, squareOf(t, "a1"))
	expectSquares(t, "with X to move", game.Forbidden(), "")
	mustPlay(t, game, squareOf(t, "h8"))

	expectSquares(t, "in exact", standardPosition(t, rules.Exact, twoThrees, "").Forbidden(), "")
}

func TestAThreeIsRealOnlyIfItsStraightFourMayBePlayed(t *testing.T) {
	// With H8, the row holds .OO.O. and becomes a straight four only by G8.
	const threes = "e8 f8 h9 h10"
	for _, test := range []struct{ name, more, want string }{
		{"G8 is allowed", "", "two threes"},
		{"G8 makes an overline", "g4 g5 g6 g7 g9", "-"},
		{"G8 makes five", "g4 g5 g6 g7", "-"},
	} {
		game := standardPosition(t, rules.Renju, threes+" "+test.more, "")
		if got := verdict(t, game, squareOf(t, "h8")); got != test.want {
			t.Errorf("%s: got %q, want %q", test.name, got, test.want)
		}
	}
}

func TestOIsStuckWhenEveryEmptySquareIsForbidden(t *testing.T) {
	const lowerRows = " XXOOXXO OOXXOOX XXOOXXO OOXXOOX"
	before := drawnPosition(t, rules.Renju, rules.X, "OOO.OO."+lowerRows)
	played := mustPlay(t, before, squareOf(t, "g1"))
	setUp := drawnPosition(t, rules.Renju, rules.O, "OOO.OOX"+lowerRows)

	for _, game := range []rules.Game{played, setUp} {
		outcome := game.Outcome()
		if !game.Over() || !outcome.Draw() || !outcome.Stuck() {
			t.Errorf("after %v: %+v", game.Moves(), outcome)
		}
	}
	if played.Rewind(0) != before {
		t.Error("taking back X's move leaves O stuck")
	}
	if drawnPosition(t, rules.Renju, rules.O, "OOO.OO."+lowerRows).Over() {
		t.Error("O is stuck though G1 is allowed")
	}
}

// The positions are other people's, and are kept beside the repository.
func TestForbiddenSquaresOfPublishedPositions(t *testing.T) {
	table, err := os.ReadFile(filepath.Join("..", "..", "shared", "engine", "renju-forbidden.tsv"))
	if err != nil {
		t.Skip("no table of positions")
	}
	readingOrder := func(a, b rules.Square) int { return cmp.Or(a.Row-b.Row, a.Column-b.Column) }

	rows := strings.Split(strings.TrimSpace(string(table)), "\n")
	for _, row := range rows[1:] {
		fields := strings.Split(row, "\t") // O's marks, X's marks, the forbidden squares
		game := standardPosition(t, rules.Renju, fields[0], fields[1])
		want := squaresOf(t, fields[2])
		slices.SortFunc(want, readingOrder)
		if got := game.Forbidden(); !slices.Equal(got, want) {
			t.Errorf("%s: got %v", row, got)
		}
	}
}
