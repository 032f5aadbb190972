package engine

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"tictactoe/internal/gametest"
	"tictactoe/rules"
)

// X's fours make O place the very stones that forbid its last block.
func TestAWinByFoursThatBuildsAForbiddenSquare(t *testing.T) {
	const trap = "m10 n11 l14 n9 k14 m12 k11 l13 j13 l11 j9 k13 i7 j14 i3 h6 g11 g3 f9 f11 l12 d7 a1 d2 a15 k10 o1"
	game := gametest.GameUnder(t, "15", rules.Renju, trap)

	result := search(t, game, Limits{Nodes: 3000})
	want := gametest.Squares(t, "n13 o14 o13 m13 n12 n10 n15")
	if result.WinIn != 5 || !slices.Equal(result.Line, want) {
		t.Errorf("got %+v", result)
	}
}

func TestEveryPublishedWinByFoursIsFound(t *testing.T) {
	renju := rules.Standard().WithRules(rules.Renju)
	engine := New(4 << 20)

	for i, p := range readProblems(t) {
		if p.kind != "fours" {
			continue
		}

		// Some take over 80 moves.
		ctx, stop := context.WithCancel(t.Context())
		stopAtAWin := func(r Result) {
			if r.WinIn > 0 {
				stop()
			}
		}
		result := engine.Search(ctx, renju, p.position, Limits{Nodes: 200_000, Progress: stopAtAWin})
		stop()

		if result.WinIn == 0 {
			t.Errorf("problem %d: got %+v", i+1, result)
		}
	}
}

// followers returns the game after each legal move.
func followers(game rules.Game) []rules.Game {
	var games []rules.Game
	for square := range game.Variant().Squares() {
		if next, err := game.Play(square); err == nil {
			games = append(games, next)
		}
	}
	return games
}

// hasFour reports whether the side that has just moved could make five, if it moved again.
func hasFour(game rules.Game) bool {
	position := game.Position()
	position.Turn = position.Turn.Opponent()
	passed, err := rules.NewFrom(game.Variant(), position)
	return err == nil && winsWithin(passed, 1)
}

// winsByFours tries up to so many fours and every reply, by package rules alone.
func winsByFours(game rules.Game, fours int) bool {
	if winsWithin(game, 1) {
		return true
	}

	saves := func(reply rules.Game) bool { return reply.Over() || !winsByFours(reply, fours-1) }
	wins := func(next rules.Game) bool {
		return !next.Over() && hasFour(next) && !slices.ContainsFunc(followers(next), saves)
	}
	return fours > 0 && slices.ContainsFunc(followers(game), wins)
}

func allFoursOf(t *testing.T, game rules.Game) proof {
	thread := New(1 << 16).firstThreads(1)[0]
	thread.budget = budget{ctx: t.Context(), limits: &Limits{}}
	thread.setUp(game.Variant(), game.Position())
	return thread.tryAllFours(math.MaxInt32)
}

func TestNoWinByFoursIsMissedAndNoneIsMadeUp(t *testing.T) {
	const mostFours, eachKind = 4, 8
	if testing.Short() {
		t.Skip("the plain search is slow")
	}

	random := rand.New(rand.NewPCG(7, 8))
	for _, set := range rules.RuleSets() {
		var won, notWon []rules.Game
		for len(won) < eachKind || len(notWon) < eachKind {
			game := quietScatter(t, set, random)
			if allFoursOf(t, game).score.isWin() {
				won = append(won, game)
			} else {
				notWon = append(notWon, game)
			}
		}

		for _, game := range won {
			if end := playedOut(t, game); end.Outcome().Winner() != game.Turn() {
				t.Errorf("%v %v: the win was played out as %v", set, game.Moves(), end.Moves())
			}
		}
		for _, game := range notWon[:eachKind] {
			if winsByFours(game, mostFours) {
				t.Errorf("%v %v: a win was missed", set, game.Moves())
			}
		}
	}
}

// quietScatter returns random stones, among which no threat decides the game at once.
func quietScatter(t *testing.T, set rules.RuleSet, random *rand.Rand) rules.Game {
	const side = 9
	for {
		game := gametest.GameUnder(t, "9", set, "")
		for range 34 {
			square := rules.Square{Row: 1 + random.IntN(side), Column: 1 + random.IntN(side)}
			game, _ = game.Play(square) // a refused move leaves the game as it is
		}
		if !game.Over() && boardOf(game).immediateScore() == 0 {
			return game
		}
	}
}

func playedOut(t *testing.T, game rules.Game) rules.Game {
	for !game.Over() {
		game = gametest.Play(t, game, search(t, game, Limits{Nodes: 1000}).Move)
	}
	return game
}
