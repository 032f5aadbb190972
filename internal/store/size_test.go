package store

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"tictactoe/internal/coach"
	"tictactoe/internal/learn"
	"tictactoe/internal/match"
	"tictactoe/rules"
)

// nearlyFullBoard returns a game of 399 moves on the largest board.
func nearlyFullBoard(tb testing.TB, ruleSet rules.RuleSet) rules.Game {
	const side = 20
	variant, err := rules.NewVariant(side, side)
	check(tb, err)

	// In this pattern no line has more than two alike.
	var byMark [2][]rules.Square
	for row := 1; row <= side; row++ {
		for column := 1; column <= side; column++ {
			mark := (column/2 + row) % 2
			byMark[mark] = append(byMark[mark], rules.Square{Row: row, Column: column})
		}
	}

	game := rules.New(variant.WithRules(ruleSet))
	for move := range side*side - 1 {
		game, err = game.Play(byMark[move%2][move/2])
		check(tb, err)
	}
	return game
}

// largestContents has every field as long as it can be. JSON spells < in six bytes.
func largestContents(tb testing.TB) contents {
	game := nearlyFullBoard(tb, rules.Renju)
	round := roundOf(game)
	round.Clock = match.Clock{Base: 30 * match.Day, PerMove: true}
	round = round.WithTurnTimes(slices.Repeat([]time.Duration{round.Clock.Base}, game.Len()))
	name := strings.Repeat("<", MaxNameBytes)
	seat := RoomSeat{Identity: strings.Repeat("a", maxIDLength), Name: name, Address: strings.Repeat("1", 45)}

	progress := coach.Progress{Attempts: math.MaxInt32, Due: map[string]int{}}
	for i := range 100 {
		progress.Own = append(progress.Own, coach.Puzzle{
			ID:        fmt.Sprintf("own-%08x", i),
			Game:      game.Rewind(game.Len() - 1),
			Goal:      coach.Defend,
			Solutions: game.Moves()[game.Len()-2:],
			MinChance: math.Pi / 10,
		})
	}
	for _, puzzle := range (learn.Learner{Progress: progress}).Catalogue() {
		progress.Due[puzzle.ID] = math.MaxInt32
	}

	return contents{
		Games:    []Game{{ID: "a", Round: round, Opponent: Opponent{Friends: [2]string{name, name}}}},
		Rooms:    []Room{{ID: "a", Name: name, Seats: [2]RoomSeat{seat, seat}, Round: round}},
		Settings: Settings{Names: [2]string{name, name}},
		Progress: progress,
	}
}

// docs/hosting.md gives these bounds.
func TestTheLargestFiles(t *testing.T) {
	dir := writeContents(t, largestContents(t))
	s := open(t, Config{Dir: dir})
	s.changeLog(func(log *learn.Log) {
		for _, puzzle := range (learn.Learner{Progress: largestContents(t).Progress}).Catalogue() {
			log.Note(learn.Try{Puzzle: *puzzle, Outcome: learn.Missed, First: true})
		}
	})
	check(t, s.Close())

	bounds := map[string]int{"games/a.json": 10, "rooms/a.json": 12, settingsPath: 3, progressPath: 220, learningPath: 60}
	for name, kilobytes := range bounds {
		size := len(contentOf(t, dir, name))
		if size > 1000*kilobytes {
			t.Errorf("%s has %d bytes", name, size)
		}
	}
}

func BenchmarkReplacingTheLargestGame(b *testing.B) {
	f := newGameFile(largestContents(b).Games[0])
	old := encode(f)
	for b.Loop() {
		_, err := f.over(old, false)
		check(b, err)
	}
}

func BenchmarkReplacingTheLargestProgress(b *testing.B) {
	progress := largestContents(b).Progress
	codec := progressCodec{}
	old, err := codec.encode(progress, nil)
	check(b, err)
	for b.Loop() {
		_, err := codec.encode(progress, old)
		check(b, err)
	}
}
