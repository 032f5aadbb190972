package store

import (
	"cmp"
	"slices"

	"tictactoe/internal/coach"
	"tictactoe/internal/match"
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
	// Beaten is the highest level beaten at five in a row, if any.
	Beaten coach.Level
}

// Summarise counts games that come newest first. The most played group is first.
// Imported games are other people's, and do not count.
func Summarise(games []Game) Stats {
	var stats Stats
	for _, g := range slices.Backward(games) {
		if g.Opponent.Imported {
			continue
		}
		v, level := g.Game.Variant(), g.Opponent.Computer.Level
		if level.Number() > stats.Beaten.Number() && !v.IsClassic() && !g.Game.HasSetup() && g.Winner() == g.Mark(match.Host) {
			stats.Beaten = level
		}
		own := Group{Classic: v.IsClassic(), Rules: v.Rules(), Against: g.Opponent.Kind(), Level: level}
		i := stats.find(own)
		if i < 0 {
			i, stats.Groups = len(stats.Groups), append(stats.Groups, own)
		}
		stats.count(g.Round)
		stats.Groups[i].count(g.Round)
	}
	slices.SortStableFunc(stats.Groups, func(a, b Group) int { return cmp.Compare(b.Games, a.Games) })
	return stats
}

func (t *Tally) count(r match.Round) {
	t.Games++
	switch winner := r.Winner(); {
	case !r.Over(), r.Ending == match.CalledOff:
		t.Unfinished++
	case winner == rules.None:
		t.Draws, t.Streak = t.Draws+1, 0
	case winner == r.Mark(match.Host):
		t.Wins, t.Streak = t.Wins+1, t.Streak+1
		t.BestStreak = max(t.BestStreak, t.Streak)
	default:
		t.Losses, t.Streak = t.Losses+1, 0
	}
}

func (s Stats) find(wanted Group) int {
	return slices.IndexFunc(s.Groups, func(group Group) bool {
		group.Tally = Tally{}
		return group == wanted
	})
}

// StreakAgainst returns the wins running against a level.
func (s Stats) StreakAgainst(level coach.Level, v rules.Variant) int {
	if i := s.find(Group{Classic: v.IsClassic(), Rules: v.Rules(), Against: Computer, Level: level}); i >= 0 {
		return s.Groups[i].Streak
	}
	return 0
}
