package model

import (
	"cmp"

	"tictactoe/internal/engine"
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
	levelField   = choice("Level", func(s *store.Settings) *engine.Level { return &s.Level }, engine.Levels(), "Easy", "Medium", "Hard").when(againstComputer).explained(
		"Easy makes the mistakes that beginners make.",
		"Medium punishes short tactics.",
		"Hard uses the whole engine, and never loses at classic.",
	)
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

// variantOf returns the board that the settings choose.
func variantOf(s store.Settings) rules.Variant {
	if s.Classic {
		return rules.Classic()
	}
	variant, _ := rules.FiveInARow(rowsField.get(s), columnsField.get(s)) // both are in range
	return variant
}

func chooseVariant(s *store.Settings, v rules.Variant) {
	if s.Classic = v.IsClassic(); !s.Classic {
		s.Rows, s.Columns = v.Rows(), v.Columns()
	}
}

// levelOf returns the level that the settings choose, whoever the opponent is.
func levelOf(s store.Settings) engine.Level {
	s.Level = cmp.Or(s.Level, engine.Medium)
	return engine.Levels()[levelField.get(s)]
}
