package store

import (
	"cmp"
	"slices"

	"tictactoe/internal/coach"
	"tictactoe/internal/study"
	"tictactoe/rules"
)

// Tally counts games from the side of the store's owner.
type Tally struct {
	Games      int `json:"games"`
	Wins       int `json:"wins"`
	Losses     int `json:"losses"`
	Draws      int `json:"draws"`
	Unfinished int `json:"unfinished"`
	// Streak is the wins since the last loss or draw.
	Streak     int `json:"streak"`
	BestStreak int `json:"best_streak"`
	// Helped is those of the wins that had help.
	Helped int `json:"helped"`

	// unhelpedStreak is the wins since the last loss, draw or helped win.
	unhelpedStreak int
}

// Group is the tally of one game against one kind of opponent.
type Group struct {
	Classic bool
	Rules   rules.RuleSet
	Against Kind
	Level   coach.Level
	Tally
}

// Stats is a tally of all games, and of each group.
type Stats struct {
	Tally
	Groups []Group
	// Beaten is the highest level beaten at five in a row without help, if any.
	Beaten coach.Level
}

// Summarise counts games that come newest first. The most played group is first.
// Imported games are other people's, and do not count.
func Summarise(games []*Summary) Stats {
	var stats Stats
	for _, game := range slices.Backward(games) {
		if !game.Opponent.Imported {
			stats.add(game)
		}
	}

	slices.SortStableFunc(stats.Groups, func(a, b Group) int { return cmp.Compare(b.Games, a.Games) })
	return stats
}

// StreakAgainst returns the wins running against a level, without help.
func (s Stats) StreakAgainst(level coach.Level, v rules.Variant) int {
	i := s.indexOf(emptyGroup(v, Computer, level))
	if i < 0 {
		return 0
	}
	return s.Groups[i].unhelpedStreak
}

// add counts a game that is newer than those so far.
func (s *Stats) add(g *Summary) {
	variant := g.Variant()
	level := g.Opponent.Computer.Level

	group := emptyGroup(variant, g.Opponent.Kind(), level)
	i := s.indexOf(group)
	if i < 0 {
		i = len(s.Groups)
		s.Groups = append(s.Groups, group)
	}
	s.Groups[i].count(g)
	s.count(g)

	wholeGameOfFive := !variant.IsClassic() && !g.HasSetup()
	wonAlone := g.HostWon() && !g.HelpedWin
	if wholeGameOfFive && wonAlone && level.Number() > s.Beaten.Number() {
		s.Beaten = level
	}
}

func emptyGroup(v rules.Variant, against Kind, level coach.Level) Group {
	return Group{Classic: v.IsClassic(), Rules: v.Rules(), Against: against, Level: level}
}

// indexOf finds the group that differs from an empty one only in its tally, or returns -1.
func (s Stats) indexOf(empty Group) int {
	return slices.IndexFunc(s.Groups, func(group Group) bool {
		group.Tally = Tally{}
		return group == empty
	})
}

func (t *Tally) count(g *Summary) {
	t.Games++

	switch {
	case g.Result == "":
		t.Unfinished++
	case g.HostWon():
		t.countWin(g.HelpedWin)
	case g.Result == study.Drawn:
		t.Draws++
		t.endStreak()
	default:
		t.Losses++
		t.endStreak()
	}
}

func (t *Tally) countWin(helped bool) {
	t.Wins++
	t.Streak++
	t.BestStreak = max(t.BestStreak, t.Streak)

	if helped {
		t.Helped++
		t.unhelpedStreak = 0
	} else {
		t.unhelpedStreak++
	}
}

func (t *Tally) endStreak() {
	t.Streak = 0
	t.unhelpedStreak = 0
}
