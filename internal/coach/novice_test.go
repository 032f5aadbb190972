package coach

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"tictactoe/internal/match"
	"tictactoe/rules"
)

// novice is a model of a first game. It shares no code with the levels, and never reads ahead.
type novice struct{ random *rand.Rand }

const (
	// blocksWin is how often a novice sees that the opponent wins next.
	blocksWin = 0.8
	// blocksThree is how often they see an open three.
	blocksThree = 0.5
)

func (n novice) move(game rules.Game) rules.Square {
	own := game.Turn()
	other := own.Opponent()
	toWin := 5
	if game.Variant().IsClassic() {
		toWin = 3
	}

	wins := squaresMaking(game, own, toWin, 0)
	losses := squaresMaking(game, other, toWin, 0)
	switch {
	case len(wins) > 0:
		return n.anyOf(wins)
	case len(losses) > 0 && n.random.Float64() < blocksWin:
		return n.anyOf(losses)
	case game.Variant().IsClassic():
		return n.anyOf(squaresMaking(game, own, 1, 0))
	}

	threeEnds := squaresMaking(game, other, 4, 2)
	hasOwnThree := len(squaresMaking(game, own, 4, 2)) > 0
	if len(threeEnds) > 0 && !hasOwnThree && n.random.Float64() < blocksThree {
		return n.anyOf(threeEnds)
	}
	return n.lengthen(game)
}

// lengthen adds to the novice's longest line that has an open end, or starts one.
func (n novice) lengthen(game rules.Game) rules.Square {
	for length := 4; length > 1; length-- {
		for openEnds := 2; openEnds > 0; openEnds-- {
			if squares := squaresMaking(game, game.Turn(), length, openEnds); len(squares) > 0 {
				return n.anyOf(squares)
			}
		}
	}

	if game.Len() == 0 {
		return game.Variant().Center()
	}
	if beside := squaresMaking(game, game.Turn().Opponent(), 2, 0); len(beside) > 0 {
		return n.anyOf(beside)
	}
	return n.anyOf(squaresMaking(game, game.Turn(), 1, 0))
}

func (n novice) anyOf(squares []rules.Square) rules.Square {
	return squares[n.random.IntN(len(squares))]
}

// squaresMaking returns where a mark would make an unbroken line of at least a length, and so many open ends.
func squaresMaking(game rules.Game, mark rules.Mark, length, openEnds int) []rules.Square {
	var squares []rules.Square
	for row := range game.Variant().Rows() {
		for column := range game.Variant().Columns() {
			square := rules.Square{Row: row + 1, Column: column + 1}
			if game.At(square) == rules.None && makes(game, square, mark, length, openEnds) {
				squares = append(squares, square)
			}
		}
	}
	return squares
}

func makes(game rules.Game, square rules.Square, mark rules.Mark, length, openEnds int) bool {
	for _, step := range [][2]int{{0, 1}, {1, 0}, {1, 1}, {1, -1}} {
		ahead, openAhead := runFrom(game, square, mark, step[0], step[1])
		behind, openBehind := runFrom(game, square, mark, -step[0], -step[1])
		if ahead+1+behind >= length && openAhead+openBehind >= openEnds {
			return true
		}
	}
	return false
}

// runFrom counts the marks that follow a square in one direction, and the open end, if there is one, after them.
func runFrom(game rules.Game, square rules.Square, mark rules.Mark, rows, columns int) (marks, openEnds int) {
	for {
		square.Row += rows
		square.Column += columns

		switch {
		case !game.Variant().Contains(square), game.At(square) == mark.Opponent():
			return marks, 0
		case game.At(square) == rules.None:
			return marks, 1
		}
		marks++
	}
}

// noviceAgainst returns the score of some games, in which the novice has the host's seat.
func noviceAgainst(tb testing.TB, level Level, variant rules.Variant, opener match.Seat, games int) match.Score {
	pool := NewPool(1)
	var score match.Score

	for seed := range uint64(games) {
		player := novice{random: rand.New(rand.NewPCG(seed, 0))}
		state := match.State{Round: match.Terms{Variant: variant}.Begin(opener)}
		state.Earlier = score

		for !state.Over() {
			if state.Actor() == match.Guest {
				state = act(tb, pool, state, Opponent{Level: level, Seed: seed})
				continue
			}

			var err error
			state, err = state.Apply(match.Both, moveTo(player.move(state.Game)))
			if err != nil {
				tb.Fatal(err)
			}
		}
		score = state.Score()
	}
	return score
}

func TestANoviceWinsMoreThanTheyLoseAtTheFirstLevel(t *testing.T) {
	for variant, games := range map[rules.Variant]int{rules.Classic(): 100, rules.Standard(): 20} {
		score := noviceAgainst(t, FirstLevel, variant, match.Host, games)
		if 2*score.Wins[match.Host] < 3*score.Wins[match.Guest] {
			t.Errorf("%v: the score is %+v", variant, score)
		}
	}
}

// BenchmarkNovice reports how a novice fares against the lower levels.
func BenchmarkNovice(b *testing.B) {
	openers := match.BySeat[string]{"first", "second"}

	for _, variant := range []rules.Variant{rules.Classic(), rules.Standard()} {
		for _, level := range Levels()[:Medium.Number()] {
			for _, opener := range match.Seats {
				b.Run(fmt.Sprint(variant, "/", level.Number(), "/", openers[opener]), func(b *testing.B) {
					for b.Loop() {
						score := noviceAgainst(b, level, variant, opener, *ladderGames)
						b.ReportMetric(float64(100*score.Wins[match.Host])/float64(*ladderGames), "%won")
						b.ReportMetric(float64(100*score.Wins[match.Guest])/float64(*ladderGames), "%lost")
					}
				})
			}
		}
	}
}
