package learn

import (
	"cmp"
	"slices"
	"sync"

	"tictactoe/internal/coach"
	"tictactoe/rules"
)

// The puzzle of the day is for everybody, so it is neither trivial nor for experts.
const (
	easiestDaily = 800
	hardestDaily = 1500
)

// dailyPuzzles are taken in turn, so that none comes again before all have been. An ID
// ends in a checksum, so ordering by that mixes the kinds.
var dailyPuzzles = sync.OnceValue(func() []*coach.Puzzle {
	suitable := pointersTo(coach.Puzzles(), func(p *coach.Puzzle) bool {
		middling := p.Rating >= easiestDaily && p.Rating <= hardestDaily
		return middling && p.Game.Variant().Rules() == rules.Freestyle
	})

	checksum := func(p *coach.Puzzle) string { return p.ID[len(p.Goal):] }
	slices.SortFunc(suitable, func(a, b *coach.Puzzle) int { return cmp.Compare(checksum(a), checksum(b)) })
	return suitable
})

// Daily returns the puzzle of a day.
func Daily(day Day) coach.Puzzle {
	puzzles := dailyPuzzles()
	return *puzzles[uint(day)%uint(len(puzzles))]
}

// Streak is a run of days on each of which the puzzle of the day was solved, with help or without.
type Streak struct {
	Days int
	Last Day
	// Best is the longest run so far.
	Best int
}

// Extend records that the puzzle of a day was solved.
func (s *Streak) Extend(day Day) {
	alreadyCounted := s.Days > 0 && day <= s.Last
	if alreadyCounted {
		return
	}

	if day != s.Last+1 {
		s.Days = 0
	}
	s.Days++
	s.Last = day
	s.Best = max(s.Best, s.Days)
}
