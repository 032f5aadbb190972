package main

import (
	"math"
	"math/rand/v2"

	"tictactoe/internal/coach"
	"tictactoe/rules"
)

// perRuleSet has a count for freestyle, exactly five and Renju, and is indexed by a rules.RuleSet.
type perRuleSet [3]int

// A kind is the puzzles of a theme whose win takes up to so many moves. That of a defence takes none.
type kind struct {
	theme   coach.Theme
	longest int
	wanted  perRuleSet
}

const anyLength = math.MaxInt

// A quota is how many puzzles of each kind are wanted. A puzzle is of the first kind that it fits.
type quota []kind

func fullQuota() quota {
	return quota{
		{theme: coach.MakeFive, longest: 1, wanted: perRuleSet{25, 4, 4}},
		{theme: coach.OpenFour, longest: 2, wanted: perRuleSet{60, 8, 8}},
		{theme: coach.TwoFours, longest: 2, wanted: perRuleSet{30, 5, 3}},
		{theme: coach.FourAndThree, longest: anyLength, wanted: perRuleSet{90, 12, 14}},
		{theme: coach.TwoThrees, longest: anyLength, wanted: perRuleSet{60, 10, 5}},
		{theme: coach.ChainOfFours, longest: 4, wanted: perRuleSet{60, 10, 9}},
		{theme: coach.ChainOfFours, longest: anyLength, wanted: perRuleSet{45, 10, 9}},
		{theme: coach.ChainOfThreats, longest: 5, wanted: perRuleSet{110, 15, 14}},
		{theme: coach.ChainOfThreats, longest: anyLength, wanted: perRuleSet{70, 11, 10}},
		{theme: coach.QuietMove, longest: anyLength, wanted: perRuleSet{50, 6, 6}},

		{theme: coach.BlockFour, wanted: perRuleSet{25, 4, 4}},
		{theme: coach.BlockThree, wanted: perRuleSet{130, 25, 25}},
		{theme: coach.StopAttack, wanted: perRuleSet{25, 3, 3}},

		{theme: coach.Overline, longest: anyLength, wanted: perRuleSet{rules.Exact: 23}},
		{theme: coach.ForbiddenPoint, longest: 3, wanted: perRuleSet{rules.Renju: 25}},
		{theme: coach.ForbiddenPoint, longest: anyLength, wanted: perRuleSet{rules.Renju: 35}},
	}
}

// entry returns the count that a puzzle comes under, or nil if there is none.
func (q quota) entry(p coach.Puzzle) *int {
	set := p.Game.Variant().Rules()
	for i, k := range q {
		fits := k.theme == p.Theme && p.WinIn <= k.longest
		if fits && int(set) < len(k.wanted) {
			return &q[i].wanted[set]
		}
	}
	return nil
}

func (q quota) wants(p coach.Puzzle) bool {
	wanted := q.entry(p)
	return wanted != nil && *wanted > 0
}

func (q quota) take(p coach.Puzzle) {
	if q.wants(p) {
		*q.entry(p)--
	}
}

func (q quota) total() int {
	total := 0
	for _, k := range q {
		for _, wanted := range k.wanted {
			total += wanted
		}
	}
	return total
}

// drawRuleSet draws a rule set, in proportion to the puzzles that are wanted under it. Some must be.
func (q quota) drawRuleSet(random *rand.Rand) rules.RuleSet {
	var lots []rules.RuleSet
	for _, k := range q {
		for set, wanted := range k.wanted {
			for range wanted {
				lots = append(lots, rules.RuleSet(set))
			}
		}
	}
	return lots[random.IntN(len(lots))]
}
