package store

import (
	"encoding/json"
	"reflect"
	"slices"
	"testing"

	"tictactoe/internal/coach"
	"tictactoe/internal/gametest"
	"tictactoe/internal/match"
	"tictactoe/rules"
)

func against(level coach.Level, round match.Round) Game {
	return Game{Round: round, Opponent: Opponent{Computer: coach.Opponent{Level: level}}}
}

// resignedBy returns a game that one seat has given up.
func resignedBy(loser match.Seat, game rules.Game) match.Round {
	round := roundOf(game)
	round.Ending = match.Resigned
	round.Loser = loser
	return round
}

func TestSummarise(t *testing.T) {
	calledOff := classic(t, "", "a1").Round
	calledOff.Ending = match.CalledOff
	rounds := map[rune]match.Round{
		'w': classic(t, "", hostWins).Round,
		'l': classic(t, "", hostLoses).Round,
		'd': classic(t, "", drawn).Round,
		'u': classic(t, "", "a1").Round,
		'c': calledOff,
	}

	games := []Game{
		{Round: rounds['w'], Opponent: Opponent{Imported: true}},
		{Round: rounds['w'], Opponent: Opponent{Name: "Bo"}},
	}
	for _, result := range "lwwwdwucw" {
		games = append(games, against(coach.Easy, rounds[result]))
	}
	games = append(games, Game{Round: rounds['l']})
	slices.Reverse(games) // to have the newest first

	want := Stats{
		Tally: Tally{Games: 11, Wins: 6, Losses: 2, Draws: 1, Unfinished: 2, BestStreak: 3},
		Groups: []Group{
			{
				Classic: true,
				Against: Computer,
				Level:   coach.Easy,
				Tally:   Tally{Games: 9, Wins: 5, Losses: 1, Draws: 1, Unfinished: 2, Streak: 2, BestStreak: 3, unhelpedStreak: 2},
			},
			{Classic: true, Against: Online, Tally: Tally{Games: 1, Wins: 1, Streak: 1, BestStreak: 1, unhelpedStreak: 1}},
			{Classic: true, Against: Friend, Tally: Tally{Games: 1, Losses: 1}},
		},
	}
	if got := statsOf(games); !reflect.DeepEqual(got, want) {
		t.Errorf("got\n%+v\nwant\n%+v", got, want)
	}
}

func TestOnlyAWinAtFiveInARowFromAnEmptyBoardBeatsALevel(t *testing.T) {
	five := gametest.Game(t, "15", "h8")
	stats := statsOf([]Game{
		against(coach.Easy, resignedBy(match.Guest, five)),
		against(coach.Medium, resignedBy(match.Guest, five)),
		against(coach.Easy, resignedBy(match.Guest, five)),
		against(coach.Hard, resignedBy(match.Host, five)),
		against(coach.Hard, roundOf(five)),
		against(coach.Hard, resignedBy(match.Guest, setUp(t, rules.O))),
		against(coach.Hard, classic(t, "", hostWins).Round),
	})

	if stats.Beaten != coach.Medium {
		t.Errorf("got %q", stats.Beaten)
	}
}

func TestAStreakIsAgainstOneLevelUnderOneRuleSet(t *testing.T) {
	renju := gametest.GameUnder(t, "15", rules.Renju, "h8")
	freestyle := gametest.Game(t, "15", "h8")
	stats := statsOf([]Game{
		against(coach.Easy, resignedBy(match.Guest, renju)),
		against(coach.Easy, resignedBy(match.Guest, freestyle)),
		against(coach.Easy, resignedBy(match.Guest, renju)),
	})

	got := []int{
		stats.StreakAgainst(coach.Easy, renju.Variant()),
		stats.StreakAgainst(coach.Easy, freestyle.Variant()),
		stats.StreakAgainst(coach.Hard, renju.Variant()),
		stats.StreakAgainst(coach.Easy, rules.Variant{}),
	}
	if want := []int{2, 1, 0, 0}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestTheFieldsOfATallyInJSON(t *testing.T) {
	tally := Tally{Games: 1, Wins: 2, Losses: 3, Draws: 4, Unfinished: 5, Streak: 6, BestStreak: 7, Helped: 8}
	got, err := json.Marshal(tally)
	const want = `{"games":1,"wins":2,"losses":3,"draws":4,"unfinished":5,"streak":6,"best_streak":7,"helped":8}`
	if err != nil || string(got) != want {
		t.Errorf("got %s, %v", got, err)
	}
}

func statsOf(games []Game) Stats {
	var summaries []*Summary
	for _, game := range games {
		summaries = append(summaries, new(game.Summary()))
	}
	return Summarise(summaries)
}
