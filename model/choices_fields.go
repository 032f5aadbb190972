package model

import (
	"fmt"
	"slices"
	"time"

	"tictactoe/internal/coach"
	"tictactoe/internal/match"
	"tictactoe/internal/phrase"
	"tictactoe/internal/store"
	"tictactoe/rules"
)

// The fields of the size screen, of which New room has some.
var (
	gameField         = newGameField()
	rowsField         = newSideField("Rows", func(c *gameChoices) *int { return &c.rows })
	columnsField      = newSideField("Columns", func(c *gameChoices) *int { return &c.columns })
	againstField      = newAgainstField()
	levelField        = newLevelField()
	classicLevelField = newClassicLevelField()
	startsField       = newStartsField()
	namesField        = newNamesField()
	rulesField        = newRulesField()
	openingField      = newOpeningField()
	clockField        = newClockField()
)

func newGameField() *field[gameChoices] {
	classic := func(c *gameChoices) *bool { return &c.classic }
	return choiceField("Game", classic, []option[bool]{
		{value: true, name: "Classic"},
		{value: false, name: "Five in a row"},
	})
}

func newSideField(label string, side func(*gameChoices) *int) *field[gameChoices] {
	f := &field[gameChoices]{
		label:   label,
		low:     rules.MinSide,
		high:    rules.MaxSide,
		get:     func(c gameChoices) int { return *side(&c) },
		set:     func(c *gameChoices, n int) { *side(c) = clampSide(n) },
		applies: gameChoices.fiveInARow,
	}

	const explanation = "%s: type a number from %d to %d, or use the arrows or the wheel."
	return f.explainedAs(fmt.Sprintf(explanation, label, f.low, f.high))
}

func newAgainstField() *field[gameChoices] {
	againstComputer := func(c *gameChoices) *bool { return &c.againstComputer }
	return choiceField("Against", againstComputer, []option[bool]{
		{value: false, name: "Friend"},
		{value: true, name: "Computer"},
	})
}

// levelExplanations has a sentence for each of [coach.Levels].
var levelExplanations = []string{
	"Level 1 overlooks a great deal. A child can beat it.",
	"Easy makes the mistakes that beginners make.",
	"Level 3 blocks most threes, but seldom looks ahead.",
	"Medium often looks ahead, and punishes short tactics.",
	"Level 5 nearly always looks ahead.",
	"Level 6 overlooks nothing short.",
	"Level 7 reads long chains of threats.",
	"Hard uses the whole engine.",
}

func newLevelField() *field[gameChoices] {
	levels := coach.Levels()
	number := func(c gameChoices) int { return c.computerLevel().Number() }

	return &field[gameChoices]{
		label:   "Level",
		low:     1,
		high:    len(levels),
		get:     number,
		set:     func(c *gameChoices, n int) { c.level = levels[clamp(n, 1, len(levels))-1] },
		name:    levelName,
		applies: func(c gameChoices) bool { return c.againstComputer && !c.classic },
		explain: func(c gameChoices) string { return levelExplanations[number(c)-1] },
	}
}

// levelName returns the name of the chosen level, if it has more than a number.
func levelName(c gameChoices) string {
	level := c.computerLevel()
	if !level.Named() {
		return ""
	}
	return phrase.Capital(phrase.Level(level))
}

// newClassicLevelField offers the three levels that classic has. It shows any
// other as the one that stands for it.
func newClassicLevelField() *field[gameChoices] {
	levels := []coach.Level{coach.Easy, coach.Medium, coach.Hard}
	names := []string{"Easy", "Medium", "Hard"}
	explanations := []string{
		"Easy makes the mistakes that beginners make.",
		"Medium can be caught by a fork.",
		"Hard never loses.",
	}
	index := func(c gameChoices) int {
		return slices.Index(levels, c.computerLevel().On(rules.Classic()))
	}

	return &field[gameChoices]{
		label:   "Level",
		get:     index,
		set:     func(c *gameChoices, i int) { c.level = levels[wrap(i, len(levels))] },
		options: func(gameChoices) []string { return names },
		applies: func(c gameChoices) bool { return c.againstComputer && c.classic },
		explain: func(c gameChoices) string { return explanations[index(c)] },
	}
}

func newStartsField() *field[gameChoices] {
	computerStarts := func(c *gameChoices) *bool { return &c.computerStarts }
	f := choiceField("Starts", computerStarts, []option[bool]{
		{value: false, name: "You"},
		{value: true, name: "Computer"},
	})
	return f.onlyWhen(func(c gameChoices) bool { return c.againstComputer })
}

// newNamesField has a value that is always 0, so that a step to the left means
// the first name, and one to the right the second.
func newNamesField() *field[gameChoices] {
	f := &field[gameChoices]{
		label: "Names",
		texts: true,
		get:   func(gameChoices) int { return 0 },
		options: func(c gameChoices) []string {
			names := phrase.Names(store.Opponent{Friends: c.names})
			return names[:]
		},
		applies: func(c gameChoices) bool { return !c.againstComputer },
	}
	return f.explainedAs("Click a name to change it, or press ← for the first and → for the second.")
}

func newRulesField() *field[gameChoices] {
	ruleSet := func(c *gameChoices) *rules.RuleSet { return &c.rules }
	f := choiceField("Rules", ruleSet, []option[rules.RuleSet]{
		{value: rules.Freestyle, name: "Freestyle"},
		{value: rules.Exact, name: "Exactly five"},
		{value: rules.Renju, name: "Renju"},
		{value: rules.Caro, name: "Caro"},
	})

	goal := func(c gameChoices) string { return phrase.Goal(c.terms().Variant) }
	return f.onlyWhen(gameChoices.fiveInARow).explainedBy(goal)
}

func newOpeningField() *field[gameChoices] {
	opening := func(c *gameChoices) *match.Opening { return &c.opening }
	f := choiceField("Opening", opening, []option[match.Opening]{
		{value: match.InTurn, name: "Free", explanation: "The players take turns from the first mark."},
		{value: match.Swap2, name: "Swap2", explanation: phrase.Swap2},
	})
	return f.onlyWhen(gameChoices.fiveInARow)
}

func newClockField() *field[gameChoices] {
	return &field[gameChoices]{
		label: "Clock",
		get:   func(c gameChoices) int { return slices.Index(offeredClocks(c), c.clock) },
		set: func(c *gameChoices, i int) {
			clocks := offeredClocks(*c)
			c.clock = clocks[wrap(i, len(clocks))]
		},
		options: clockNames,
		explain: func(c gameChoices) string { return phrase.Clock(c.clock) },
	}
}

// offeredClocks returns the usual clocks, and the chosen one if a flag has set another.
func offeredClocks(c gameChoices) []match.Clock {
	clocks := []match.Clock{
		{}, // none
		{Base: time.Minute},
		{Base: 3 * time.Minute, Increment: 2 * time.Second},
		{Base: 5 * time.Minute, Increment: 3 * time.Second},
		{Base: 10 * time.Minute},
		{Base: 3 * match.Day, PerMove: true},
	}
	if !slices.Contains(clocks, c.clock) {
		clocks = append(clocks, c.clock)
	}
	return clocks
}

func clockNames(c gameChoices) []string {
	var names []string
	for _, clock := range offeredClocks(c) {
		names = append(names, phrase.Capital(clock.String()))
	}
	return names
}
