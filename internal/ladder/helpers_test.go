package ladder

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"tictactoe/internal/gametest"
	"tictactoe/internal/match"
	"tictactoe/internal/names"
	"tictactoe/internal/store"
)

// quickestFive is won by the host, in nine moves.
const quickestFive = "a1 a2 b1 b2 c1 c2 d1 d2 e1"

// club is a ladder, and the games that are played on it, each in a new room.
type club struct {
	*Ladder
	tb    testing.TB
	dir   string
	five  match.Round
	rooms int
}

// newClub keeps the ladder in a folder, unless that is empty.
func newClub(tb testing.TB, dir string) *club {
	c := &club{tb: tb, dir: dir, five: roundOf(tb, "15", quickestFive)}
	c.open()
	return c
}

func (c *club) open() {
	log, rows, err := store.OpenLog[Row](c.dir, LogName)
	check(c.tb, err)
	c.tb.Cleanup(func() { _ = log.Close() })

	c.Ladder = New(new(names.Register), log, rows)
}

func (c *club) restart() {
	check(c.tb, c.log.Close())
	c.open()
}

func roundOf(tb testing.TB, size, moves string) match.Round {
	return match.New(gametest.Game(tb, size, moves), match.Host).Round
}

// win returns a game that the host has won.
func (c *club) win(host, guest Key) Game {
	c.rooms++
	return Game{
		Room:   store.ID(fmt.Sprintf("room-%06d", c.rooms)),
		Round:  c.five,
		Undo:   store.NoUndo,
		Keys:   match.BySeat[Key]{host, guest},
		Quotas: match.BySeat[store.Quota]{store.Unlimited{}, store.Unlimited{}},
	}
}

func (c *club) draw(host, guest Key) Game {
	game := c.win(host, guest)
	game.Round = roundOf(c.tb, "15", "a1 a2 b1 b2 c1 c2 d1 d2 h8")
	game.Round.Ending = match.Agreed
	return game
}

// expect compares the ladder with lines such as "1 ann 1516 1-0-0 W": wins, losses, draws and then form.
func (c *club) expect(want ...string) {
	c.tb.Helper()
	if got := linesOf(c.View()); !slices.Equal(got, want) {
		c.tb.Errorf("the ladder is\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func linesOf(v *View) []string {
	var lines []string
	for p := range v.All() {
		lines = append(lines, fmt.Sprintf("%d %s %d %d-%d-%d %s", p.Rank, p.Key, p.Rating, p.Wins, p.Losses, p.Draws, p.Form))
	}
	return lines
}

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func expectEqual[T comparable](tb testing.TB, what string, got, want T) {
	tb.Helper()
	if got != want {
		tb.Errorf("%s is %+v, want %+v", what, got, want)
	}
}
