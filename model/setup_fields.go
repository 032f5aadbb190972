package model

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"tictactoe/internal/coach"
	"tictactoe/internal/match"
	"tictactoe/internal/phrase"
	"tictactoe/internal/store"
	"tictactoe/rules"
)

func isFive(s store.Settings) bool          { return !s.Classic }
func againstComputer(s store.Settings) bool { return s.Computer }

// The fields of the size screen.
var (
	gameField    = choice("Game", func(s *store.Settings) *bool { return &s.Classic }, yesNo, "Classic", "Five in a row")
	rowsField    = side("Rows", func(s *store.Settings) *int { return &s.Rows })
	columnsField = side("Columns", func(s *store.Settings) *int { return &s.Columns })
	againstField = choice("Against", func(s *store.Settings) *bool { return &s.Computer }, noYes, "Friend", "Computer")
	levelField   = &field{
		label: "Level", low: 1, high: len(coach.Levels()), applies: func(s store.Settings) bool { return s.Computer && !s.Classic },
		get:  func(s store.Settings) int { return levelOf(s).Number() },
		set:  func(s *store.Settings, n int) { s.Level = coach.Levels()[clamp(n, 1, len(coach.Levels()))-1] },
		name: func(s store.Settings) string { return phrase.Capital(strings.Trim(string(levelOf(s)), "0123456789")) },
		explain: func(s store.Settings) string {
			return [...]string{
				"Level 1 overlooks a great deal. A child can beat it.", "Easy makes the mistakes that beginners make.",
				"Level 3 blocks most threes, but seldom looks ahead.", "Medium often looks ahead, and punishes short tactics.",
				"Level 5 nearly always looks ahead.", "Level 6 overlooks nothing short.", "Level 7 reads long chains of threats.", "Hard uses the whole engine.",
			}[levelOf(s).Number()-1]
		},
	}
	classicLevelField = (&field{
		label: "Level", applies: func(s store.Settings) bool { return s.Computer && s.Classic },
		options: func(store.Settings) []string { return []string{"Easy", "Medium", "Hard"} },
		get:     func(s store.Settings) int { return slices.Index(namedLevels, levelOf(s).On(rules.Classic())) },
		set:     func(s *store.Settings, i int) { s.Level = namedLevels[cycle(i, 0, len(namedLevels))] },
	}).explained("Easy makes the mistakes that beginners make.", "Medium can be caught by a fork.", "Hard never loses.")
	rulesField = choice("Rules", func(s *store.Settings) *rules.RuleSet { return &s.Rules }, rules.RuleSets(), "Freestyle", "Exactly five", "Renju", "Caro").when(isFive).
			explainedBy(func(s store.Settings) string { return phrase.Goal(termsOf(s).Variant) })
	openingField = choice("Opening", func(s *store.Settings) *match.Opening { return &s.Opening }, []match.Opening{"", match.Swap2}, "Free", "Swap2").when(isFive).
			explained("The players take turns from the first mark.", phrase.Swap2)
	clockField = (&field{
		label: "Clock",
		options: func(s store.Settings) (names []string) {
			for _, c := range clocksFor(s) {
				names = append(names, phrase.Capital(c.String()))
			}
			return names
		},
		get: func(s store.Settings) int { return slices.Index(clocksFor(s), s.Clock) },
		set: func(s *store.Settings, i int) { s.Clock = clocksFor(*s)[cycle(i, 0, len(clocksFor(*s)))] },
	}).explainedBy(func(s store.Settings) string { return phrase.Clock(s.Clock) })
	startsField = choice("Starts", func(s *store.Settings) *bool { return &s.Second }, noYes, "You", "Computer").when(againstComputer)
	// namesField is typed and not set. A step to the left or right means that name.
	namesField = (&field{
		label:   "Names",
		options: func(s store.Settings) []string { return new(phrase.Names(store.Opponent{Friends: s.Names}))[:] },
		get:     func(store.Settings) int { return 0 },
		applies: func(s store.Settings) bool { return !s.Computer },
	}).explained("Click a name to change it, or press ← for the first and → for the second.")
)

func side(label string, setting func(*store.Settings) *int) *field {
	get := func(s store.Settings) int {
		return clamp(cmp.Or(*setting(&s), rules.Standard().Rows()), rules.MinSide, rules.MaxSide)
	}
	return (&field{
		label: label, low: rules.MinSide, high: rules.MaxSide, get: get, applies: isFive,
		set: func(s *store.Settings, n int) { s.Classic, *setting(s) = false, clamp(n, rules.MinSide, rules.MaxSide) },
	}).explained(label + ": type a number from 5 to 20, or use the arrows or the wheel.")
}

var namedLevels = []coach.Level{coach.Easy, coach.Medium, coach.Hard}

// clocksFor returns the usual clocks, and the chosen one if a flag has set another.
func clocksFor(s store.Settings) []match.Clock {
	clocks := []match.Clock{
		{}, {Base: time.Minute}, {Base: 3 * time.Minute, Increment: 2 * time.Second}, {Base: 5 * time.Minute, Increment: 3 * time.Second},
		{Base: 10 * time.Minute}, {Base: 3 * match.Day, PerMove: true},
	}
	if !slices.Contains(clocks, s.Clock) {
		return append(clocks, s.Clock)
	}
	return clocks
}

// termsOf returns the game that the settings choose.
func termsOf(s store.Settings) match.Terms {
	if s.Classic {
		return match.Terms{Clock: s.Clock}
	}
	variant, _ := rules.FiveInARow(rowsField.get(s), columnsField.get(s)) // both are in range
	return match.Terms{Variant: variant.WithRules(s.Rules), Opening: s.Opening, Clock: s.Clock}
}

func chooseVariant(s *store.Settings, v rules.Variant) {
	if s.Classic = v.IsClassic(); !s.Classic {
		s.Rows, s.Columns = v.Rows(), v.Columns()
	}
}

// levelOf returns the level that the settings choose, whoever the opponent is.
func levelOf(s store.Settings) coach.Level {
	if s.Level.Number() == 0 {
		return coach.Medium
	}
	return s.Level
}
