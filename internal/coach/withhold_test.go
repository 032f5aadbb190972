package coach

import (
	"errors"
	"math/rand/v2"
	"reflect"
	"testing"
	"testing/synctest"
	"time"

	"tictactoe/internal/gametest"
	"tictactoe/internal/match"
	"tictactoe/rules"
)

// seatedIn is a visitor with some live games.
type seatedIn []rules.Game

func (s *seatedIn) LiveGames() []rules.Game { return *s }

func poolFor(live ...rules.Game) *Pool { return NewPool(1).For(new(seatedIn(live))) }

// asSetUp returns a game's position, without the moves that led to it.
func asSetUp(t *testing.T, game rules.Game) rules.Game {
	setUp, err := rules.NewFrom(game.Variant(), game.Position())
	if err != nil {
		t.Fatal(err)
	}
	return setUp
}

func TestWhatIsWithheld(t *testing.T) {
	const (
		early = "h8 h7 j6 i7"
		six   = early + " h5 j7"
		far   = " a1 a15 o1 o15 a8 o8"
	)
	tests := []struct {
		name, live, size, moves string
		// ofGame is for the game with its moves, and ofSetUp for its position alone.
		ofGame, ofSetUp bool
	}{
		{"the present position", middleGame, "15", middleGame, true, true},
		{"an earlier one", middleGame, "15", early, true, true},
		{"the first", middleGame, "15", "h8", true, true},
		{"an empty board", middleGame, "15", "", false, false},
		{"a game with no move yet", "", "15", "h8", false, false},
		{"another order", early, "15", "j6 i7 h8 h7", true, true},
		{"swapped colours", early, "15", "h7 h8 i7 j6", true, true},
		{"half as many marks again", early, "15", early + " a1 a15", true, true},
		{"more than that", early, "15", early + " a1 a15 o1", false, false},
		{"a game that parts after four", middleGame, "15", early + far, false, false},
		{"a game that parts after five", middleGame, "15", early + " h5" + far, true, false},
		{"a padded copy that goes on", six, "15", "b2 b14 " + six + far, true, false},
		{"a mark left out", middleGame, "15", "h7 j6 i7 h5 j7 g7 k7 l7 k5", true, true},
		{"two left out", middleGame, "15", "j6 i7 h5 j7 g7 k7 l7 k5", false, false},
		{"a shifted copy", six, "15", "g9 g8 i7 h8 g6 i8", true, true},
		{"a shifted beginning", early, "15", "g9 g8 i7 h8", false, false},
		{"a short copy, shifted and padded", six, "15", "a1 a15 g9 g8 i7 h8 g6 i8", false, false},
		{"a padded copy on a larger board", middleGame, "20", "a1 a15 " + middleGame, true, true},
		{"3x3", "a1", "3", "a1", false, false},
	}
	for _, test := range tests {
		pool := poolFor(gametest.Game(t, "15", test.live))
		game := gametest.Game(t, test.size, test.moves)

		ofGame := pool.Withholds(game)
		ofSetUp := pool.Withholds(asSetUp(t, game))
		if ofGame != test.ofGame || ofSetUp != test.ofSetUp {
			t.Errorf("%s: withheld as a game: %t, as a set-up: %t", test.name, ofGame, ofSetUp)
		}
	}
}

func TestEveryTurnAndMirrorIsWithheld(t *testing.T) {
	for _, size := range []string{"3", "15", "9x12"} {
		live := gametest.Game(t, size, "a1 b1 c2")
		pool := poolFor(live)

		rows, columns := live.Variant().Rows(), live.Variant().Columns()
		moves := live.Moves()
		for step := range 8 {
			// A transposition and a mirror in turn lead through all eight.
			for i, square := range moves {
				if step%2 == 0 {
					moves[i] = rules.Square{Row: square.Column, Column: square.Row}
				} else {
					moves[i].Row = rows + 1 - square.Row
				}
			}
			if step%2 == 0 {
				rows, columns = columns, rows
			}

			variant, _ := rules.NewVariant(rows, columns)
			if !pool.Withholds(gametest.Play(t, rules.New(variant), moves...)) {
				t.Errorf("%s: %v is not withheld", size, moves)
			}
		}
	}
}

func TestEveryUseOfTheEngineIsWithheld(t *testing.T) {
	live := gametest.Game(t, "15", middleGame)
	game := gametest.GameUnder(t, "15", rules.Renju, middleGame)
	pool := poolFor(gametest.Game(t, "3", "b2"), live)
	ctx := t.Context()

	retry := Puzzle{Game: game, Goal: Defend, Solutions: gametest.Squares(t, "a1")}
	own := retry
	own.ID = positionID(ownPrefix, game)
	tried := gametest.Play(t, game, retry.Solutions[0])
	_, reviewed := pool.Finish(ctx, NewReview(roundOf(game), match.Both))
	_, analysed := pool.Analyse(ctx, new(Analyst), Inquiry{Position: game, Nodes: 1000})

	for name, withheld := range map[string]bool{
		"a hint":        reflect.DeepEqual(pool.Hint(ctx, roundOf(game)), Hint{}),
		"an analysis":   errors.Is(analysed, ErrWithheld),
		"a move":        pool.Act(ctx, roundOf(game), Opponent{Level: Hard}) == match.Request{},
		"a second try":  pool.Judge(ctx, retry, tried).Withheld,
		"an own puzzle": pool.Judge(ctx, own, tried).Withheld,
		"a clue":        pool.Clue(ctx, retry, game).Square == rules.Square{},
		"a review":      errors.Is(reviewed, ErrWithheld),
	} {
		if !withheld {
			t.Errorf("%s is not withheld", name)
		}
	}
}

func TestTheComputerPlaysAnOpeningThatALiveGameHas(t *testing.T) {
	tests := []struct {
		live, moves  string
		setUp, plays bool
	}{
		{live: "h8", moves: "h8", plays: true},
		{live: "h8 i9", moves: "h8 i9", plays: true},
		{live: "h8 i9", moves: "h8 i9 j8", plays: true},
		{live: "h8 i9 j8 a1", moves: "h8 i9 j8", plays: true},
		{live: "h8", moves: "h8", setUp: true},
		{live: "h8 i9", moves: "h8 i9 j8", setUp: true},
		{live: "h8 i9 j8", moves: "h8 i9 j8"},
		{live: middleGame, moves: "h8 h7 j6 i7 h5"},
	}
	for _, test := range tests {
		game := gametest.Game(t, "15", test.moves)
		if test.setUp {
			game = asSetUp(t, game)
		}

		request := poolFor(gametest.Game(t, "15", test.live)).Act(t.Context(), roundOf(game), Opponent{Level: Easy})
		if (request.Kind == match.Move) != test.plays {
			t.Errorf("%+v: got %+v", test, request)
		}
	}
}

func TestBuiltInPuzzlesAreNeverWithheld(t *testing.T) {
	for _, puzzle := range []Puzzle{Lessons()[0], Puzzles()[0]} {
		if got := poolFor(puzzle.Game).Clue(t.Context(), puzzle, puzzle.Game).Square; got != puzzle.Solutions[0] {
			t.Errorf("%s: got %v", puzzle.ID, got)
		}
	}
}

func TestAReviewPassesOverABeginningThatALiveGameShares(t *testing.T) {
	game := gametest.Game(t, "3", "b2 b1 a1 c3 a3 a2 c1")
	review, err := poolFor(game.Rewind(1)).Finish(t.Context(), NewReview(roundOf(game), match.Both))
	if err != nil {
		t.Fatal(err)
	}

	passedOver := review.At(1)
	if passedOver.Done || passedOver.Move != (rules.Square{}) || review.At(0).Verdict != "" || !review.At(2).Done {
		t.Errorf("got %+v", review.assessed)
	}
}

func TestAReviewStopsAndGoesOnWithTheLiveGame(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		game := gametest.Game(t, "3", "b2 b1 a1 c3 a3 a2 c1")
		var visitor seatedIn
		pool := NewPool(1).For(&visitor)
		review := pool.Advance(t.Context(), NewReview(roundOf(game), match.Both))

		visitor = seatedIn{game.Rewind(5)}
		review = pool.Advance(t.Context(), review)
		if !review.Withheld() || review.At(game.Len()).Done {
			t.Errorf("once the position has arisen: %+v", review)
		}

		ended := make(chan struct{})
		time.AfterFunc(time.Hour, func() { close(ended) })
		pool = pool.For(seatedUntil{game: game.Rewind(5), ended: ended})
		pool.AwaitAdvice(t.Context(), game)
		if review, err := pool.Finish(t.Context(), review); err != nil || !review.Done() {
			t.Errorf("once the game is over: %v", err)
		}
	})
}

// seatedUntil is a visitor whose live game ends when a channel is closed.
type seatedUntil struct {
	game  rules.Game
	ended chan struct{}
}

func (s seatedUntil) LiveGames() []rules.Game {
	select {
	case <-s.ended:
		return nil
	default:
		return []rules.Game{s.game}
	}
}

// randomGame returns a game whose marks lie close together, as real ones do.
func randomGame(random *rand.Rand, moves int) rules.Game {
	const side = 13
	game := rules.New(rules.Standard())
	for game.Len() < moves {
		next, err := game.Play(rules.Square{Row: 2 + random.IntN(side), Column: 2 + random.IntN(side)})
		if err == nil && !next.Over() {
			game = next
		}
	}
	return game
}

// BenchmarkWithholdingInAReview makes the checks of a review of 100 moves, beside 64 live games.
func BenchmarkWithholdingInAReview(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 1))
	live := make([]rules.Game, 64)
	for i := range live {
		live[i] = randomGame(random, 10+i)
	}
	pool := poolFor(live...)
	game := randomGame(random, 100)

	for b.Loop() {
		for range game.Len() + 1 {
			if pool.Withholds(game) {
				b.Fatal("a false alarm")
			}
		}
	}
}
