package ladder

import (
	"errors"
	"math/rand/v2"
	"testing"

	"tictactoe/internal/match"
	"tictactoe/internal/store"
)

func TestElo(t *testing.T) {
	for _, c := range []struct {
		own, opponents int
		result         result
		want           int
	}{
		{1500, 1500, won, 16},
		{1500, 1500, drew, 0},
		{1900, 1500, won, 3},
		{1900, 1500, drew, -13},
		{1900, 1500, lost, -29},
		{2300, 1500, won, 0},
	} {
		expectEqual(t, "the change", eloChange(c.own, c.opponents, c.result), c.want)
		expectEqual(t, "the opponent's", eloChange(c.opponents, c.own, c.result.reversed()), -c.want)
	}
}

func TestGamesMoveRatingsAndForm(t *testing.T) {
	c := newClub(t, "")
	want := Outcome{Verdict: Rated, Ratings: match.BySeat[int]{1516, 1484}, Changes: match.BySeat[int]{16, -16}}
	expectEqual(t, "the outcome", c.Rate(c.win("bob", "ann")), want)

	c.Rate(c.draw("ann", "bob"))
	c.expect("1 bob 1515 1-0-1 WD", "2 ann 1485 0-1-1 LD")

	for range 4 {
		c.Rate(c.win("ann", "bob"))
	}
	c.expect("1 ann 1545 4-1-1 DWWWW", "2 bob 1455 1-4-1 DLLLL")
	expectEqual(t, "ann's score", c.View().Score("ann", "bob"), Score{Wins: 4, Losses: 1, Draws: 1})
	expectEqual(t, "bob's score", c.View().Score("bob", "ann"), Score{Wins: 1, Losses: 4, Draws: 1})
	expectEqual(t, "a stranger's", c.View().Score("ann", "cy"), Score{})
}

func TestWhichGamesAreRated(t *testing.T) {
	const eight, nine = "a1 a2 b1 b2 c1 c2 d1 d2", "a1 a2 b1 b2 c1 c2 d1 d2 h8"

	for name, tc := range map[string]struct {
		size, moves string
		ending      match.Ending
		undo        store.Undo
		want        Verdict
		hostsChange int
	}{
		"five":          {"15", quickestFive, match.OnBoard, store.NoUndo, Rated, 16},
		"resigned":      {"15", nine, match.Resigned, store.NoUndo, Rated, -16},
		"on time":       {"15", nine, match.TimedOut, store.NoUndo, Rated, -16},
		"claimed":       {"15", nine, match.Abandoned, store.NoUndo, Rated, -16},
		"drawn":         {"15", nine, match.Agreed, store.NoUndo, Rated, 0},
		"called off":    {"15", nine, match.CalledOff, store.NoUndo, CalledOff, 0},
		"eight moves":   {"15", eight, match.Resigned, store.NoUndo, TooShort, 0},
		"an undo":       {"15", quickestFive, match.OnBoard, store.HadUndo, HadUndo, 0},
		"an older game": {"15", quickestFive, match.OnBoard, store.UndoUnknown, Unwatched, 0},
		"classic":       {"3", "a1 b1 c1 b2 a2 a3 b3 c2 c3", match.OnBoard, store.NoUndo, Classic, 0},
	} {
		t.Run(name, func(t *testing.T) {
			c := newClub(t, "")
			game := c.win("ann", "bob")
			game.Round = roundOf(t, tc.size, tc.moves)
			game.Round.Ending = tc.ending
			game.Undo = tc.undo

			outcome := c.Rate(game)
			expectEqual(t, "the verdict", outcome.Verdict, tc.want)
			expectEqual(t, "the host's change", outcome.Changes[match.Host], tc.hostsChange)
			expectEqual(t, "being on the ladder", c.View().Len() == 2, tc.want == Rated)
		})
	}
}

func TestTwoKeysCannotPumpARating(t *testing.T) {
	// The record of a pair is the lower key's, so both ways round are tried.
	for _, keys := range [][2]Key{{"ann", "bob"}, {"bob", "ann"}} {
		winner, loser := keys[0], keys[1]
		c := newClub(t, t.TempDir())
		for range 200 {
			c.Rate(c.win(winner, loser))
		}
		c.restart()

		want := Outcome{Verdict: Rated, Ratings: match.BySeat[int]{1600, 1400}, Limited: true}
		expectEqual(t, "a further win", c.Rate(c.win(winner, loser)), want)
		expectEqual(t, "the winner's score", c.View().At(0).Score, Score{Wins: 201})

		expectEqual(t, "a win back", c.Rate(c.win(loser, winner)).Changes[match.Host], 24)
		expectEqual(t, "the win after that", c.Rate(c.win(winner, loser)).Changes[match.Host], 9)
	}
}

func TestDailyRivalsGoOnMovingTheirRatings(t *testing.T) {
	const games = 1000
	c := newClub(t, "")
	random := rand.New(rand.NewPCG(1, 2))

	moved := 0
	for range games {
		game := c.win("ann", "bob")
		if random.IntN(3) == 0 {
			game = c.win("bob", "ann")
		}
		if c.Rate(game).Changes[match.Host] != 0 {
			moved++
		}
	}

	if moved < games*9/10 {
		t.Errorf("only %d of %d games moved the ratings", moved, games)
	}
}

func TestAGameIsCountedOnce(t *testing.T) {
	c := newClub(t, t.TempDir())
	game := c.win("ann", "bob")
	game.Round.Number = 1
	first := c.Rate(game)
	c.restart()

	expectEqual(t, "the same end", c.Rate(game), first)

	otherEnd := game
	otherEnd.Round = c.draw("ann", "bob").Round
	otherEnd.Round.Number = 1
	undone := game
	undone.Undo = store.HadUndo
	earlier := game
	earlier.Round.Number = 0
	for _, again := range []Game{otherEnd, undone, earlier} {
		expectEqual(t, "the outcome", c.Rate(again), Outcome{Verdict: CountedBefore})
	}
	c.expect("1 ann 1516 1-0-0 W", "2 bob 1484 0-1-0 L")

	game.Round.Number = 2
	c.Rate(game)
	c.expect("1 ann 1531 2-0-0 WW", "2 bob 1469 0-2-0 LL")
}

func TestOnlyLongClosedRoomsAreForgotten(t *testing.T) {
	c := newClub(t, "")
	open := c.win("ann", "bob")
	c.Rate(open)
	c.Rate(c.win("ann", "bob"))
	c.KeepOnlyRooms(func(room store.ID) bool { return room == open.Room })

	var closed []Game
	for range closedRoomsKept {
		game := c.win("cy", "di")
		c.Rate(game)
		c.RoomClosed(game.Room)
		closed = append(closed, game)
	}
	expectEqual(t, "the rooms remembered", len(c.counted.latest), 1+closedRoomsKept)

	before := linesOf(c.View())
	c.Rate(open)
	c.Rate(closed[0])
	c.expect(before...)
}

// places is a quota with so many left.
type places int

func (p *places) Take() error {
	if *p == 0 {
		return errors.New("full")
	}
	*p--
	return nil
}

func (p *places) Give() { *p++ }

func TestEntriesCountAgainstTheirAddresses(t *testing.T) {
	c := newClub(t, "")
	var hosts, guests places
	play := func(host, guest Key) Verdict {
		game := c.win(host, guest)
		game.Quotas = match.BySeat[store.Quota]{&hosts, &guests}
		return c.Rate(game).Verdict
	}

	hosts = 2
	expectEqual(t, "with no place for the guest", play("ann", "bob"), NoSpace)
	expectEqual(t, "what the host has left", hosts, 2)
	c.expect()

	guests = 1
	expectEqual(t, "with places", play("ann", "bob"), Rated)
	expectEqual(t, "what is left", hosts+guests, 0)
	expectEqual(t, "the entries", c.Entries(), 3)

	expectEqual(t, "a game that makes no entry", play("bob", "ann"), Rated)
}
