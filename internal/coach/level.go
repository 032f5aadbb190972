package coach

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"tictactoe/internal/engine"
	"tictactoe/rules"
)

// Level is how well the computer plays: a number from 1 to 8, or the name that three of them have.
type Level string

// The levels with names, which are all that classic has.
const (
	Easy   Level = "easy"
	Medium Level = "medium"
	Hard   Level = "hard"
)

// Levels lists the levels, the weakest first.
func Levels() []Level { return []Level{"1", Easy, "3", Medium, "5", "6", "7", Hard} }

// ParseLevel reads a level's number or name.
func ParseLevel(text string) (Level, bool) {
	if n, _ := rules.ParseNumber(text); n >= 1 && n <= len(Levels()) {
		return Levels()[n-1], true
	}
	level := Level(strings.ToLower(text))
	return level, level.Number() > 0
}

// Number returns the level's place from 1, or 0 if it is none.
func (l Level) Number() int { return slices.Index(Levels(), l) + 1 }

// Next returns the level above in a variant, or "" if there is none.
func (l Level) Next(v rules.Variant) Level {
	for _, next := range Levels()[l.On(v).Number():] {
		if next.On(v) == next {
			return next
		}
	}
	return ""
}

// Named reports whether the level has a name beside its number.
func (l Level) Named() bool { return l == Easy || l == Medium || l == Hard }

// On returns the level that stands for this one in a variant.
func (l Level) On(v rules.Variant) Level {
	if v.IsClassic() && l != "" {
		return [...]Level{Easy, Easy, Easy, Medium, Medium, Medium, Hard, Hard, Hard}[l.Number()]
	}
	return l
}

// skill is what makes a level. It is bounded by nodes and not by time, so that a seed repeats a game.
type skill struct {
	// unsearched is the share of moves that are played without reading ahead.
	unsearched float64
	// missRate is the chance that such a move overlooks one of the opponent's diagonals.
	// Rows and columns, and the player's own lines, are overlooked half as often.
	missRate float64
	// temperature is how far it strays from the move that looks best, in logits.
	temperature  float64
	nodes, noise int
}

// fullNodes is the whole engine's, and takes a slow core a quarter of a second.
const fullNodes = 150_000

// BenchmarkLevels shows how far apart these are.
var skills = [...]skill{
	{unsearched: 1, missRate: 0.55, temperature: 1.4},
	{unsearched: 1, missRate: 0.21, temperature: 1.1},
	{unsearched: 0.8, missRate: 0.05, temperature: 0.9, nodes: 128, noise: 100},
	{unsearched: 0.4, missRate: 0.015, temperature: 0.7, nodes: 128, noise: 100},
	{unsearched: 0.11, temperature: 0.6, nodes: 256, noise: 80},
	{nodes: 1000, noise: 50},
	{nodes: 8000, noise: 24},
	{nodes: fullNodes, noise: 12},
}

func (l Level) skill() skill { return skills[max(l.Number(), 1)-1] }

// unsearchedMove plays as a person does who does not read ahead: what looks best along the lines that they notice.
func (s skill) unsearchedMove(survey *engine.Survey, game rules.Game, random *rand.Rand) (best rules.Square) {
	unseen := func(missRate float64) (lines engine.Lines) {
		for line, chance := range [...]float64{missRate / 2, missRate / 2, missRate, missRate} {
			if random.Float64() < chance {
				lines |= engine.Across << line
			}
		}
		return lines
	}
	survey.Look(game.Variant(), game.Position())
	if fives := survey.Squares(game.Turn(), engine.MakesFive); fives != nil {
		return fives[0]
	}
	missRate := s.missRate
	if survey.Squares(game.Turn().Opponent(), engine.MakesFive) != nil {
		missRate /= 3 // a four is hard to miss
	}
	top := math.Inf(-1)
	for square, looks := range survey.Moves(unseen(s.missRate/2), unseen(missRate)) {
		// This noise draws a move in proportion to its odds.
		if looks -= s.temperature * math.Log(random.ExpFloat64()); looks > top {
			best, top = square, looks
		}
	}
	return best
}

// classicChoices returns the moves among which a level draws at 3x3. The lower
// levels look less far ahead: Easy sometimes misses a threat, and Medium a fork.
func classicChoices(game rules.Game, level Level, random *rand.Rand) []rules.Square {
	plies := classicSquares
	switch level.On(game.Variant()) {
	case Easy:
		plies = 1 + min(random.IntN(3), 1)
	case Medium:
		plies = 3 + random.IntN(2)
	}
	moves, _ := bestClassicMoves(game, plies, nil)
	return moves
}
