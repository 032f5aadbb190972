package coach

import (
	"slices"
	"strings"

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

// FirstLevel is where a newcomer starts. BenchmarkNovice shows that they can beat it.
const FirstLevel Level = "1"

// Levels lists the levels, the weakest first.
func Levels() []Level {
	return []Level{FirstLevel, Easy, "3", Medium, "5", "6", "7", Hard}
}

// ParseLevel reads a level's number or name.
func ParseLevel(text string) (Level, bool) {
	number, ok := rules.ParseNumber(text)
	if ok && number >= 1 && number <= len(Levels()) {
		return Levels()[number-1], true
	}

	level := Level(strings.ToLower(text))
	return level, level.Number() > 0
}

// Number returns the level's place from 1, or 0 if it is none.
func (l Level) Number() int { return slices.Index(Levels(), l) + 1 }

// Named reports whether the level has a name beside its number.
func (l Level) Named() bool { return l == Easy || l == Medium || l == Hard }

// On returns the level that stands for this one in a variant.
func (l Level) On(variant rules.Variant) Level {
	if !variant.IsClassic() || l == "" {
		return l
	}

	switch l {
	case "6", "7", Hard:
		return Hard
	case "3", Medium, "5":
		return Medium
	}
	return Easy
}

// Next returns the level above in a variant, or "" if there is none.
func (l Level) Next(variant rules.Variant) Level {
	above := Levels()[l.On(variant).Number():]
	for _, level := range above {
		if level.On(variant) == level {
			return level
		}
	}
	return ""
}

// skill is how a level plays five in a row. It is bounded by nodes and not by
// time, so that a seed repeats a game.
type skill struct {
	// unsearched is the share of moves that are played without reading ahead.
	unsearched float64
	// missRate is the chance that such a move overlooks one of the opponent's diagonals.
	// Rows and columns, and the player's own lines, are overlooked half as often.
	missRate float64
	// temperature is how far such a move strays from the one that looks best, in logits.
	temperature float64

	// nodes and noise are the limits of the other moves.
	nodes int
	noise int
}

// skills has a row for each level. BenchmarkLevels shows how far apart they are.
var skills = map[Level]skill{
	"1":    {unsearched: 1, missRate: 0.55, temperature: 1.4},
	Easy:   {unsearched: 1, missRate: 0.21, temperature: 1.1},
	"3":    {unsearched: 0.8, missRate: 0.05, temperature: 0.9, nodes: 128, noise: 100},
	Medium: {unsearched: 0.4, missRate: 0.015, temperature: 0.7, nodes: 128, noise: 100},
	"5":    {unsearched: 0.09, temperature: 0.6, nodes: 384, noise: 80},
	"6":    {nodes: 1000, noise: 50},
	"7":    {nodes: 8000, noise: 24},
	Hard:   {nodes: fullNodes, noise: 12},
}

// skill returns how the level plays. One that is unknown plays as the weakest.
func (l Level) skill() skill {
	if known, ok := skills[l]; ok {
		return known
	}
	return skills["1"]
}
