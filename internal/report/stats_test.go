package report

import (
	"slices"
	"strings"
	"testing"

	"tictactoe/internal/store"
)

func TestEachCountOfTheStatsIsInItsOwnColumn(t *testing.T) {
	tally := store.Tally{Games: 1, Wins: 2, Losses: 3, Draws: 4, Unfinished: 5, Streak: 6, BestStreak: 7, Helped: 8}
	got := statsRow("game", "against", tally)
	if want := strings.Fields("game against 1 2 3 4 5 6 7 8"); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}
