package rules_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"tictactoe/rules"
)

// naiveBoard is a second judge, which shares no code with the real one. It reads each
// line through a square as text: O, X, a dot for an empty square and # for the edge.
type naiveBoard struct {
	variant rules.Variant
	marks   map[rules.Square]string
}

// fiveAndEnds is the length of the text of five in a row, with the square at each end.
const fiveAndEnds = 7

func (b naiveBoard) at(s rules.Square) string {
	if !b.variant.Contains(s) {
		return "#"
	}
	if mark, ok := b.marks[s]; ok {
		return mark
	}
	return "."
}

// text returns the unbroken line through a square, with the square at each end.
func (b naiveBoard) text(s rules.Square, step step) string {
	mark := b.at(s)
	before, after := 0, 0
	for b.at(along(s, step, before)) == mark {
		before--
	}
	for b.at(along(s, step, after)) == mark {
		after++
	}
	return b.at(along(s, step, before)) + strings.Repeat(mark, after-before-1) + b.at(along(s, step, after))
}

func (b naiveBoard) wins(s rules.Square) bool {
	set := b.variant.Rules()
	longerWins := set == rules.Freestyle || (set == rules.Renju && b.at(s) == "X")
	for _, step := range steps {
		text := b.text(s, step)
		blocked := set == rules.Caro && (text == "XOOOOOX" || text == "OXXXXXO")
		if len(text) == fiveAndEnds && !blocked {
			return true
		}
		if len(text) > fiveAndEnds && longerWins {
			return true
		}
	}
	return false
}

// countMoves counts the empty squares in a line with s at which an O passes a test.
func (b naiveBoard) countMoves(s rules.Square, step step, passes func(move rules.Square) bool) int {
	count := 0
	for n := -4; n <= 4; n++ {
		move := along(s, step, n)
		if b.at(move) != "." {
			continue
		}
		b.marks[move] = "O"
		if passes(move) {
			count++
		}
		delete(b.marks, move)
	}
	return count
}

func (b naiveBoard) waysToFive(s rules.Square, step step) int {
	return b.countMoves(s, step, func(rules.Square) bool { return len(b.text(s, step)) == fiveAndEnds })
}

func (b naiveBoard) isStraightFour(s rules.Square, step step) bool {
	return b.text(s, step) == ".OOOO." && b.waysToFive(s, step) == 2
}

func (b naiveBoard) isRealThree(s rules.Square, step step) bool {
	ways := b.countMoves(s, step, func(move rules.Square) bool {
		return b.isStraightFour(s, step) && !b.wins(move) && !b.isFoul(move)
	})
	return ways > 0
}

// isFoul judges an O that stands on a square.
func (b naiveBoard) isFoul(s rules.Square) bool {
	if b.wins(s) {
		return false
	}
	var fours, threes int
	for _, step := range steps {
		ways := b.waysToFive(s, step)
		switch {
		case len(b.text(s, step)) > fiveAndEnds:
			return true
		case b.isStraightFour(s, step):
			fours++
		case ways > 0:
			fours += ways
		case b.isRealThree(s, step):
			threes++
		}
	}
	return fours > 1 || threes > 1
}

// playBesideNaiveJudge tries each move until the game ends, and fails if the judges disagree.
func playBesideNaiveJudge(t *testing.T, variant rules.Variant, moves []rules.Square) (won bool, fouls int) {
	game := rules.New(variant)
	naive := naiveBoard{variant: variant, marks: map[rules.Square]string{}}
	for _, square := range moves {
		mark := game.Turn()
		naive.marks[square] = mark.String()
		foul := variant.Rules() == rules.Renju && mark == rules.O && naive.isFoul(square)

		next, err := game.Play(square)
		if foul != (err != nil) {
			t.Fatalf("%v %v: %v after %v gives %v", variant.Rules(), variant, square, game.Moves(), err)
		}
		if foul {
			fouls++
			delete(naive.marks, square)
			continue
		}

		game = next
		won = game.Outcome().Winner() == mark
		if won != naive.wins(square) {
			t.Fatalf("%v %v: after %v, won is %v", variant.Rules(), variant, game.Moves(), won)
		}
		if game.Over() {
			break
		}
	}
	return won, fouls
}

func TestRandomGamesAgreeWithANaiveJudge(t *testing.T) {
	for _, set := range rules.RuleSets() {
		random := rand.New(rand.NewPCG(1, uint64(set)))
		var wins, fouls int
		for range 150 {
			variant := randomBoard(random, 6, 9).WithRules(set)
			won, refused := playBesideNaiveJudge(t, variant, shuffledSquares(random, variant))
			if won {
				wins++
			}
			fouls += refused
		}

		tooFewFouls := set == rules.Renju && fouls < 30
		if wins < 30 || tooFewFouls {
			t.Errorf("%v: only %d wins and %d fouls were met", set, wins, fouls)
		}
	}
}
