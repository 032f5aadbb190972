package store

import (
	"slices"
	"testing"
	"time"

	"tictactoe/internal/coach"
	"tictactoe/internal/gametest"
	"tictactoe/internal/match"
	"tictactoe/rules"
)

func helpedAgainst(level coach.Level, round match.Round) Game {
	round.Helped = true
	return against(level, round)
}

func TestAHelpedGameIsVersion3OnlyIfItIsWon(t *testing.T) {
	for moves, want := range map[string]int{"a1": version1, hostLoses: version1, drawn: version1, hostWins: version3} {
		file := newGameFile(helpedAgainst(coach.Easy, classic(t, "", moves).Round))
		read, err := decodeGame("a", encode(file))
		check(t, err)

		if file.Version != want || !read.Helped {
			t.Errorf("%s: version %d, helped %v", moves, file.Version, read.Helped)
		}
	}
}

func TestAHelpedWinIsAWinThatBeatsNoLevel(t *testing.T) {
	won := resignedBy(match.Guest, gametest.Game(t, "15", "h8"))
	oldestFirst := []Game{
		against(coach.Easy, won),
		helpedAgainst(coach.Easy, won),
		against(coach.Easy, won),
		helpedAgainst(coach.Hard, won),
	}
	var games []*Summary
	for _, game := range slices.Backward(oldestFirst) {
		games = append(games, new(game.Summary()))
	}

	stats := Summarise(games)
	if stats.Beaten != coach.Easy || stats.Wins != 4 || stats.Helped != 2 || stats.Streak != 4 {
		t.Errorf("got %+v", stats)
	}
	if streak := stats.StreakAgainst(coach.Easy, rules.Standard()); streak != 1 {
		t.Errorf("%d wins count towards the next level", streak)
	}
}

func TestHelpIsNotedOnlyInAnUnfinishedGameAgainstTheComputer(t *testing.T) {
	played := time.Date(2026, 12, 1, 18, 0, 0, 0, time.UTC)
	unfinished := classic(t, "", "a1 b2").Round
	tests := []struct {
		name string
		game Game
		want bool
	}{
		{"unfinished", against(coach.Easy, unfinished), true},
		{"won", against(coach.Easy, classic(t, "", hostWins).Round), false},
		{"against a friend", Game{Round: unfinished}, false},
	}

	for _, test := range tests {
		test.game.ID = "a"
		test.game.Updated = played
		dir := writeContents(t, contents{Games: []Game{test.game}})

		s := open(t, Config{Dir: dir})
		s.NoteHelp("a")
		check(t, s.Close())

		got := readContents(t, dir).Games[0]
		if got.Helped != test.want || !got.Updated.Equal(played) {
			t.Errorf("%s: helped %v, played at %v", test.name, got.Helped, got.Updated)
		}
	}
}

func TestNotingHelpLeavesAGameThatIsBeingPlayed(t *testing.T) {
	game := against(coach.Easy, classic(t, "", "a1 b2").Round)
	game.ID = "a"
	dir := writeContents(t, contents{Games: []Game{game}})

	playing := open(t, Config{Dir: dir})
	_, err := playing.Resume(t.Context(), "a")
	check(t, err)

	other := open(t, Config{Dir: dir})
	for _, s := range []*Store{playing, other} {
		s.NoteHelp("a")
		check(t, s.Flush(t.Context()))
	}
	if readContents(t, dir).Games[0].Helped {
		t.Error("the file was changed under its player")
	}
}
