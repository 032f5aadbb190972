package model

import (
	"slices"
	"strings"
	"time"

	"tictactoe/internal/match"
	"tictactoe/internal/phrase"
	"tictactoe/rules"
	"tictactoe/view"
)

// newOptionsField returns the fold that holds the rules, the opening and the clock.
func newOptionsField() *field[draft] {
	return &field[draft]{
		label:   "Options",
		options: func(d draft) []string { return summaries(d.terms()) },
		style: func(d draft, f *view.Field) {
			f.Fold = view.FoldClosed
			if d.unfolded {
				f.Fold = view.FoldOpen
			}
		},
		explain: func(d draft) string {
			if d.classic {
				return "Play with a clock, or without."
			}
			return "Other rules, a fair opening, or a clock."
		},
	}
}

// summaries says what options are in force, the fullest wording first.
func summaries(terms match.Terms) []string {
	clock := "no clock"
	var briefClock []string
	if terms.Clock.IsSet() {
		clock = terms.Clock.String() + " clock"
		briefClock = []string{terms.Clock.String()}
	}
	if terms.Variant.IsClassic() {
		return []string{phrase.Capital(clock)}
	}

	var opening []string
	if terms.Opening == match.Swap2 {
		opening = []string{"Swap2"}
	}
	name := []string{ruleSetOptions[terms.Variant.Rules()].name}
	briefName := []string{phrase.Capital(terms.Variant.Rules().String())}

	return []string{
		strings.Join(slices.Concat(name, opening, []string{clock}), ", "),
		strings.Join(slices.Concat(name, opening, briefClock), ", "),
		strings.Join(slices.Concat(briefName, opening, briefClock), " "),
		"More",
	}
}

var ruleSetOptions = []option[rules.RuleSet]{
	rules.Freestyle: {value: rules.Freestyle, name: "Freestyle"},
	rules.Exact:     {value: rules.Exact, name: "Exactly five"},
	rules.Renju:     {value: rules.Renju, name: "Renju"},
	rules.Caro:      {value: rules.Caro, name: "Caro"},
}

func newRulesField() *field[draft] {
	ruleSet := func(d *draft) *rules.RuleSet { return &d.rules }
	f := choiceField("Rules", ruleSet, ruleSetOptions)

	goal := func(d draft) string { return phrase.Goal(d.terms().Variant) }
	return f.styled(under).onlyWhen(draft.showsRules).explainedBy(goal)
}

func newOpeningField() *field[draft] {
	opening := func(d *draft) *match.Opening { return &d.opening }
	f := choiceField("Opening", opening, []option[match.Opening]{
		{value: match.InTurn, name: "Free", explanation: "The players take turns from the first mark."},
		{value: match.Swap2, name: "Swap2", explanation: phrase.Swap2},
	})
	return f.styled(under).onlyWhen(draft.showsRules)
}

func newClockField() *field[draft] {
	return &field[draft]{
		label: "Clock",
		get:   func(d draft) int { return slices.Index(offeredClocks(d), d.clock) },
		set: func(d *draft, i int) {
			clocks := offeredClocks(*d)
			d.clock = clocks[wrap(i, len(clocks))]
		},
		options: clockNames,
		style:   under,
		applies: func(d draft) bool { return d.unfolded },
		explain: func(d draft) string { return phrase.Clock(d.clock) },
	}
}

// offeredClocks returns the usual clocks, and the chosen one if a flag has set another.
func offeredClocks(d draft) []match.Clock {
	clocks := []match.Clock{
		{}, // none
		{Base: time.Minute},
		{Base: 3 * time.Minute, Increment: 2 * time.Second},
		{Base: 5 * time.Minute, Increment: 3 * time.Second},
		{Base: 10 * time.Minute},
		{Base: 3 * match.Day, PerMove: true},
	}
	if !slices.Contains(clocks, d.clock) {
		clocks = append(clocks, d.clock)
	}
	return clocks
}

func clockNames(d draft) []string {
	var names []string
	for _, clock := range offeredClocks(d) {
		names = append(names, phrase.Capital(clock.String()))
	}
	return names
}
