package server

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"tictactoe/internal/termtest"
)

// asGridText returns a screen's text as a grid keeps it, without the spaces that end its rows.
func asGridText(screen string) string {
	toByte := func(r rune) rune {
		if r >= utf8.RuneSelf {
			return notASCII
		}
		return r
	}

	rows := strings.Split(strings.Map(toByte, screen), "\n")
	for i, row := range rows {
		rows[i] = strings.TrimRight(row, " ")
	}
	return strings.TrimRight(strings.Join(rows, "\n"), "\n")
}

func TestAGridShowsWhatAnEmulatorDoes(t *testing.T) {
	p := start(t).play("ann", "--size 15")
	for _, square := range []string{"H8", "J10", "A1"} {
		p.send(strings.ToLower(square) + "\r")
		p.Expect("played " + square + ".")
	}
	output := []byte(p.Raw())

	g := newGrid(usualWidth, usualHeight)
	g.write(output)
	emulator := termtest.New(t, usualWidth, usualHeight)
	_, err := emulator.Write(output)
	check(t, err)

	got := asGridText(g.String())
	want := asGridText(emulator.Screen())
	if got != want {
		t.Errorf("the grid shows:\n%s\nwant:\n%s", got, want)
	}
}

// The benchmarks depend on the wording of a screen, and are not run with the tests.
func TestABotSeesAMoveOnlyOnceItIsEntered(t *testing.T) {
	_, tables := startWithTables(t, 1, usualWindow)
	opponent := tables[0].waiter()

	entered := tables[0].typeMove(opponent)
	seen, err := opponent.arrival()
	check(t, err)
	if seen.Before(entered) {
		t.Errorf("the move was seen %v before Enter", entered.Sub(seen))
	}
}

func TestMovesArePlannedAtOneASecondForThirtyPlayers(t *testing.T) {
	const rooms, period, want = 1500, 100 * time.Second, 10_000

	moves := 0
	for _, plan := range planMoves(rooms, period) {
		moves += len(plan)
	}
	if moves < want*97/100 || moves > want*103/100 {
		t.Errorf("%d moves are planned, want about %d", moves, want)
	}
}

func TestTablesDifferInPositionAndTickAllOverTheSecond(t *testing.T) {
	const count, tenth = 500, time.Second / 10
	positions := map[string]bool{}
	var ticksByTenth [10]int

	for number := range count {
		state := newTable(number).state
		positions[fmt.Sprint(state.Game.Position())] = true
		ticksByTenth[state.Times()[state.Actor()]%time.Second/tenth]++
	}

	if len(positions) != count {
		t.Errorf("%d tables have %d positions", count, len(positions))
	}
	if slices.Max(ticksByTenth[:]) > 2*slices.Min(ticksByTenth[:]) {
		t.Errorf("the ticks in each tenth of a second are %v", ticksByTenth)
	}
}
