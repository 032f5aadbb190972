package coach

import (
	"context"
	"fmt"
	"reflect"
	"testing"

	"tictactoe/internal/engine"
	"tictactoe/internal/gametest"
	"tictactoe/internal/match"
	"tictactoe/rules"
)

// searches stands in for the engine. It has a result for each search that is expected,
// by the position's last move and the moves left out, as "H8 []".
type searches map[string]engine.Result

// assessLastMove assesses a game's last move, given the search of the position after it.
func (s searches) assessLastMove(t *testing.T, game rules.Game, after engine.Result) Assessment {
	made := 0
	analyse := func(_ context.Context, position rules.Game, excluded ...rules.Square) engine.Result {
		key := fmt.Sprint(position.Last(), " ", excluded)
		result, ok := s[key]
		if !ok {
			t.Fatalf("the search %q is not expected", key)
		}
		made++
		return result
	}

	n := game.Len() - 1
	next := newAssessment(game, after)
	assessment := assessor{analyse: analyse}.assess(t.Context(), game, n, next)
	if made != len(s) {
		t.Errorf("%d of %d searches were made", made, len(s))
	}
	return withVerdict(roundOf(game), n, assessment, next)
}

func TestAMoveIsAssessedWithHindsight(t *testing.T) {
	// X has answered h8 with a1.
	game := gametest.Game(t, "15", "h8 a1")
	var (
		a1 = gametest.Square(t, "a1")
		b1 = gametest.Square(t, "b1")
		c1 = gametest.Square(t, "c1")
		d1 = gametest.Square(t, "d1")

		opponentWins  = engine.Result{Move: d1, WinIn: 4}
		opponentLoses = engine.Result{Move: d1, Line: []rules.Square{d1}, LossIn: 4}
	)

	tests := []struct {
		name     string
		after    engine.Result
		searches searches
		want     engine.Result
		verdict  Verdict
	}{
		{
			name:     "the engine's own move has no verdict",
			after:    engine.Result{Score: 900},
			searches: searches{"H8 []": {Move: a1}},
			want:     engine.Result{Move: a1},
		},
		{
			name:     "even chances that fall to 27 in 100",
			after:    engine.Result{Score: 200},
			searches: searches{"H8 []": {Move: b1}},
			want:     engine.Result{Move: b1},
			verdict:  Mistake,
		},
		{
			name:     "a win that the search did not see",
			after:    opponentLoses,
			searches: searches{"H8 []": {Move: b1}},
			want:     engine.Result{Move: a1, Line: []rules.Square{a1, d1}, WinIn: 5},
		},
		{
			name:     "a quicker win than the search's",
			after:    opponentLoses,
			searches: searches{"H8 []": {Move: b1, WinIn: 6}},
			want:     engine.Result{Move: a1, Line: []rules.Square{a1, d1}, WinIn: 5},
		},
		{
			name:     "a win as quick as the search's",
			after:    opponentLoses,
			searches: searches{"H8 []": {Move: b1, WinIn: 5}},
			want:     engine.Result{Move: b1, WinIn: 5},
		},
		{
			name:     "a loss that the search had proved",
			after:    opponentWins,
			searches: searches{"H8 []": {Move: b1, LossIn: 4}},
			want:     engine.Result{Move: b1, LossIn: 4},
		},
		{
			name:     "a loss in place of a win",
			after:    opponentWins,
			searches: searches{"H8 []": {Move: b1, WinIn: 3}},
			want:     engine.Result{Move: b1, WinIn: 3},
			verdict:  MissedWin,
		},
		{
			name:     "a loss that the search's move escapes",
			after:    opponentWins,
			searches: searches{"H8 []": {Move: b1}, "B1 []": {}},
			want:     engine.Result{Move: b1},
			verdict:  Blunder,
		},
		{
			name:     "the search's own move loses, and its next escapes",
			after:    opponentWins,
			searches: searches{"H8 []": {Move: a1}, "H8 [A1]": {Move: b1}, "B1 []": {}},
			want:     engine.Result{Move: b1},
			verdict:  Blunder,
		},
		{
			name:     "every other move loses, later",
			after:    opponentWins,
			searches: searches{"H8 []": {Move: a1}, "H8 [A1]": {Move: b1, LossIn: 6}},
			want:     engine.Result{Move: a1, LossIn: 6},
		},
		{
			name:     "the only other move is refuted",
			after:    opponentWins,
			searches: searches{"H8 []": {Move: b1}, "B1 []": {WinIn: 7}, "H8 [A1 B1]": {}},
			want:     engine.Result{Move: a1, LossIn: 7},
		},
		{
			name:  "three other moves are refuted, and no more are tried",
			after: opponentWins,
			searches: searches{
				"H8 []": {Move: b1}, "B1 []": opponentWins,
				"H8 [A1 B1]": {Move: c1}, "C1 []": opponentWins,
				"H8 [A1 B1 C1]": {Move: d1}, "D1 []": opponentWins,
			},
			want: engine.Result{Move: a1, Score: -1000},
		},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			got := test.searches.assessLastMove(t, game, test.after)
			if !reflect.DeepEqual(got.Result, test.want) || got.Verdict != test.verdict {
				t.Errorf("got %+v", got)
			}

			chanceOfO := 1 - test.want.Chance()
			if got.Chance != chanceOfO || got.OpponentWinIn != test.after.WinIn {
				t.Errorf("got %+v", got)
			}
		})
	}
}

func TestABlunderSaysWhatTheReplyMakes(t *testing.T) {
	got := reviewOf(t, NewPool(1), gametest.Game(t, "3", "a1 b2 c3 c1"), match.Both).At(3)
	if got.OpponentWinIn != 2 || got.ReplyMakes != engine.MakesOpenFour {
		t.Errorf("got %+v", got)
	}
}

func TestAWinningMoveHasNoVerdictThoughTheEngineHadAnother(t *testing.T) {
	game := gametest.Game(t, "3", "b2 b1 a1 c3 a3 c2 a2")
	got := reviewOf(t, NewPool(1), game, match.Both).At(6)
	if got.Move == game.Last() || got.Verdict != "" {
		t.Errorf("got %+v", got)
	}
}

func TestAnEscapeThatEndsTheGameIsNotSearchedFurther(t *testing.T) {
	game := gametest.Game(t, "15", "h8 a1 i8 a2 j8 a3 k8 a4 o15")
	escape := gametest.Square(t, "l8")
	opponentWins := engine.Result{Move: gametest.Square(t, "a5"), WinIn: 1}

	got := searches{"A4 []": {Move: escape}}.assessLastMove(t, game, opponentWins)
	if got.Move != escape {
		t.Errorf("got %+v", got)
	}
}
