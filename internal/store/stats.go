package store

import (
	"cmp"
	"slices"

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

// Group is the tally of one game against one class of opponent.
type Group struct {
	// Game is "classic" or "five in a row".
	Game     string `json:"game"`
	Opponent string `json:"opponent"`
	Tally
}

// Stats is a tally of all games, and of each group.
type Stats struct {
	Tally
	Groups []Group `json:"groups"`
}

// Summarise counts games that come newest first. The most played group is first.
func Summarise(games []Game) Stats {
	stats := Stats{Groups: []Group{}}
	for _, g := range slices.Backward(games) {
		kind, class := "five in a row", g.Opponent.Class()
		if g.Game.Variant().IsClassic() {
			kind = "classic"
		}
		i := slices.IndexFunc(stats.Groups, func(group Group) bool { return group.Game == kind && group.Opponent == class })
		if i < 0 {
			i, stats.Groups = len(stats.Groups), append(stats.Groups, Group{Game: kind, Opponent: class})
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
	case !r.Over():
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
