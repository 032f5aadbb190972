package store

import (
	"cmp"
	"slices"

	"tictactoe/internal/engine"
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
	Against Kind
	Level   engine.Level
	Tally
}

// Stats is a tally of all games, and of each group.
type Stats struct {
	Tally
	Groups []Group
}

// Summarise counts games that come newest first. The most played group is first.
func Summarise(games []Game) Stats {
	var stats Stats
	for _, g := range slices.Backward(games) {
		own := Group{Classic: g.Game.Variant().IsClassic(), Against: g.Opponent.Kind(), Level: g.Opponent.Computer.Level}
		i := slices.IndexFunc(stats.Groups, func(group Group) bool {
			group.Tally = Tally{}
			return group == own
		})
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
