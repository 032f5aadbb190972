package coach

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/exp/golden"

	"tictactoe/internal/engine"
	"tictactoe/internal/gametest"
	"tictactoe/internal/match"
	"tictactoe/rules"
)

func skipIfShort(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("it searches for long")
	}
}

func roundOf(game rules.Game) match.Round {
	return match.New(game, match.Host).Round
}

func reply(tb testing.TB, pool *Pool, game rules.Game, level Level, seed uint64) rules.Square {
	return pool.Act(tb.Context(), roundOf(game), Opponent{Level: level, Seed: seed}).Square
}

// act returns a match after the computer has taken the next turn.
func act(tb testing.TB, pool *Pool, state match.State, opponent Opponent) match.State {
	tb.Helper()
	next, err := state.Apply(match.Both, pool.Act(tb.Context(), state.Round, opponent))
	if err != nil {
		tb.Fatalf("%v, %v: %v", state.Terms(), state.Game.Moves(), err)
	}
	return next
}

// playOut has two levels play a game. The seed also says who opens.
func playOut(tb testing.TB, pool *Pool, terms match.Terms, levels match.BySeat[Level], seed uint64) match.Round {
	state := match.State{Round: terms.Begin(match.Seat(seed % 2))}
	for !state.Over() {
		state = act(tb, pool, state, Opponent{Level: levels[state.Actor()], Seed: seed})
	}
	return state.Round
}

// The games change with the engine's weights. Record them again with -update.
func TestSeededGamesStayAsRecorded(t *testing.T) {
	pool := NewPool(1)
	var games strings.Builder

	for _, level := range []Level{Easy, Medium, Hard} {
		for seed := range uint64(4) {
			round := playOut(t, pool, match.Terms{}, match.BySeat[Level]{level, level}, seed)
			fmt.Fprintln(&games, "3x3", level, round.Game.Moves())
		}
	}

	terms := match.Terms{Variant: gametest.Game(t, "9", "").Variant()}
	for _, level := range Levels()[:5] {
		for seed := range uint64(3) {
			round := playOut(t, pool, terms, match.BySeat[Level]{level, level}, seed)
			fmt.Fprintln(&games, "9x9", level, round.Game.Moves())
		}
	}
	golden.RequireEqual(t, games.String())
}

func TestSeededOpeningsStayAsRecorded(t *testing.T) {
	pool := NewPool(1)
	terms := match.Terms{Variant: rules.Standard(), Opening: match.Swap2}

	var openings strings.Builder
	for seed := range uint64(12) {
		state := match.State{Round: terms.Begin(match.Host)}
		state.Number = int(seed % 3)
		for state.Stage() != match.Playing {
			state = act(t, pool, state, Opponent{Level: Easy, Seed: seed})
		}
		fmt.Fprintf(&openings, "%v %+v\n", state.Game.Moves(), state.Choices)
	}
	golden.RequireEqual(t, openings.String())
}

func TestTheStrongLevelsStayAsRecorded(t *testing.T) {
	skipIfShort(t)
	pool := NewPool(1)

	var games strings.Builder
	for _, level := range Levels()[5:] {
		state := match.State{Round: match.Terms{Variant: rules.Standard(), Opening: match.Swap2}.Begin(match.Host)}
		for state.Game.Len() < 7 {
			state = act(t, pool, state, Opponent{Level: level, Seed: 1})
		}
		fmt.Fprintf(&games, "%s %v %+v\n", level, state.Game.Moves(), state.Choices)
	}
	golden.RequireEqual(t, games.String())
}

func TestASeedRepeatsAGameAndSeedsDiffer(t *testing.T) {
	skipIfShort(t)
	play := func(seed uint64) rules.Game {
		terms := match.Terms{Variant: rules.Standard()}
		return playOut(t, NewPool(1), terms, match.BySeat[Level]{Medium, "5"}, seed).Game
	}

	first := play(0)
	if first != play(0) || first == play(2) {
		t.Error("games do not follow their seeds")
	}
}

func TestLevelsPlayEveryRuleSetAndSwap2Legally(t *testing.T) {
	skipIfShort(t)
	pool := NewPool(1)

	for i, set := range rules.RuleSets() {
		terms := match.Terms{Variant: gametest.GameUnder(t, "7x9", set, "").Variant(), Opening: match.Swap2}
		for seed := range uint64(6) {
			round := playOut(t, pool, terms, match.BySeat[Level]{Levels()[seed], Levels()[i]}, seed)
			if !round.Choices.Made || round.Game.Outcome().Foul() != rules.NoFoul {
				t.Errorf("%v: %+v", set, round)
			}
		}
	}
}

func TestEveryLevelTakesAWinInOne(t *testing.T) {
	pool := NewPool(1)
	games := []rules.Game{
		gametest.Game(t, "3", "a1 a2 b1 b2"),
		gametest.Game(t, "5x20", "a1 a5 b1 b5 d1 c5 e1 d5"),
	}
	for _, game := range games {
		for _, level := range Levels() {
			for seed := range uint64(5) {
				if move := reply(t, pool, game, level, seed); move.String() != "C1" {
					t.Errorf("%s played %v on %v", level, move, game.Variant())
				}
			}
		}
	}
}

// missesIn200 counts the seeds with which a level plays none of the defences, and
// checks that it always stays near the marks.
func missesIn200(t *testing.T, level Level, moves, defences string) int {
	pool := NewPool(1)
	game := gametest.Game(t, "15", moves)

	misses := 0
	for seed := range uint64(200) {
		move := reply(t, pool, game, level, seed)
		if !slices.Contains(gametest.Squares(t, defences), move) {
			misses++
		}

		isNear := func(mark rules.Square) bool { return distance(mark, move) <= 4 }
		if !slices.ContainsFunc(game.Moves(), isNear) {
			t.Errorf("%v is far from every mark", move)
		}
	}
	return misses
}

func TestEasyOverlooksDiagonalsMoreThanRowsAndStaysClose(t *testing.T) {
	row := missesIn200(t, Easy, "h8 h10 i8 i11 j8", "g8 k8")
	diagonal := missesIn200(t, Easy, "h8 h10 i9 f11 j10", "g7 k11")
	if row < 10 || diagonal <= row || diagonal > 140 {
		t.Errorf("it missed a row %d times, and a diagonal %d times", row, diagonal)
	}
}

func TestAFourIsOverlookedAThirdAsOften(t *testing.T) {
	// Level 1 overlooks 55 diagonals in 100, so 37 fours in 200 are to be expected.
	misses := missesIn200(t, "1", "h8 g7 i9 a1 j10 a15 k11", "l12")
	if misses < 25 || misses > 48 {
		t.Errorf("it missed the four %d times", misses)
	}
}

func TestASetUpBoardIsNotOpenedAsAnEmptyOne(t *testing.T) {
	position := gametest.Game(t, "15", "a1 a15 b1 c15 c1 e15 d1 g15").Position()
	game, err := rules.NewFrom(rules.Standard(), position)
	if err != nil {
		t.Fatal(err)
	}

	if move := reply(t, NewPool(1), game, Easy, 1); move.String() != "E1" {
		t.Errorf("it played %v", move)
	}
}

func TestOnlyARepeatableOpponentKeepsItsNodesOnABusyPool(t *testing.T) {
	const busy load = 2
	for repeatable, want := range map[bool]int{false: 50_000, true: 150_000} {
		opponent := Opponent{Level: Hard, Repeatable: repeatable}
		if got := opponent.skillAt(busy).nodes; got != want {
			t.Errorf("%+v gets %d nodes", opponent, got)
		}
	}
}

func TestABusyPoolChangesTheComputersMoves(t *testing.T) {
	skipIfShort(t)
	game := gametest.Game(t, "15", middleGame)
	idle := NewPool(1)
	busy := NewPool(1)
	busy.queue.demand.Add(100)

	for n := 1; n <= game.Len(); n++ {
		position := game.Rewind(n)
		if reply(t, idle, position, Hard, 1) != reply(t, busy, position, Hard, 1) {
			return
		}
	}
	t.Error("the load changed no move")
}

func TestASideIsTakenOnceItLeads(t *testing.T) {
	tests := []struct {
		stage    match.Stage
		scoreOfX int
		want     match.Kind
	}{
		{match.FirstChoice, -25, match.TakeO},
		{match.FirstChoice, -24, match.PlaceMore},
		{match.FirstChoice, 24, match.PlaceMore},
		{match.FirstChoice, 25, match.TakeX},
		{match.LastChoice, 0, match.TakeO},
		{match.LastChoice, 1, match.TakeX},
	}
	for _, test := range tests {
		if got := chooseSide(test.stage, test.scoreOfX); got != test.want {
			t.Errorf("%+v: got %v", test, got)
		}
	}
}

// timedRound returns a game in which the Host's clock runs, with some time left.
func timedRound(t *testing.T, left, increment time.Duration) match.Round {
	terms := match.Terms{Variant: rules.Standard(), Clock: match.Clock{Base: time.Hour, Increment: increment}}
	round := terms.Begin(match.Host)
	round.Game = gametest.Game(t, "15", "h8 i9")
	return round.WithTimes(match.BySeat[time.Duration]{left, time.Hour}).Resumed(time.Unix(1, 0))
}

func TestAllowance(t *testing.T) {
	tests := []struct {
		name                  string
		left, increment, want time.Duration
	}{
		{"a twenty-fifth of what is left", 50 * time.Second, 0, 2 * time.Second},
		{"and half the increment", 50 * time.Second, 6 * time.Second, 5 * time.Second},
		{"at most half of what is left", 4 * time.Second, 30 * time.Second, 2 * time.Second},
		{"never 0, which is no limit", time.Microsecond, 0, time.Millisecond},
	}
	for _, test := range tests {
		if got := Allowance(timedRound(t, test.left, test.increment)); got != test.want {
			t.Errorf("%s: got %v, want %v", test.name, got, test.want)
		}
	}

	if got := Allowance(roundOf(rules.Game{})); got != 0 {
		t.Errorf("with no clock: got %v", got)
	}
}

func TestASearchForAMoveIsBoundedByNodesAndByTheClock(t *testing.T) {
	round := timedRound(t, 50*time.Second, 0)
	limits := map[Level]engine.Limits{
		Easy: {Nodes: 1, Time: 2 * time.Second, Seed: 7},
		"6":  {Nodes: 1000, Time: 2 * time.Second, Noise: 50, Seed: 7},
	}
	for level, want := range limits {
		if got := level.skill().limits(round, 7); !reflect.DeepEqual(got, want) {
			t.Errorf("level %s: got %+v", level, got)
		}
	}
}

func TestTheComputerKeepsItsTime(t *testing.T) {
	const movesOnAFullBoard = 112
	left := 30 * time.Second
	for range movesOnAFullBoard {
		left -= Allowance(timedRound(t, left, 0))
	}
	if left < 100*time.Millisecond {
		t.Errorf("%v is left after a full board", left)
	}
}
