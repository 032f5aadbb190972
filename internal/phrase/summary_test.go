package phrase

import (
	"testing"

	"tictactoe/internal/coach"
	"tictactoe/internal/match"
	"tictactoe/internal/store"
	"tictactoe/internal/study"
)

func TestWhatDecidedAGame(t *testing.T) {
	round := roundOn(t, "15", "h8 i9")
	endedBy := func(ending match.Ending) store.Game { return store.Game{Round: ended(round, ending, match.Guest)} }

	recorded := store.Game{Round: round}
	recorded.Recorded = study.OWon

	tests := []struct {
		game    store.Game
		decider int
		want    string
	}{
		{game: endedBy(match.Resigned), decider: 2, want: "Decided by: move 2, I9."},
		{game: endedBy(match.Resigned), want: "Decided by: resignation."},
		{game: endedBy(match.TimedOut), want: "Decided by: the clock."},
		{game: endedBy(match.Abandoned), want: "Decided by: a forfeit."},
		{game: recorded, want: "Decided by: no single move."},
		{game: endedBy(match.Agreed), decider: 1, want: "Biggest slip: move 1, H8."},
		{game: endedBy(match.Agreed), want: "Decided by: nothing, a draw."},
		{game: store.Game{Round: round}, want: "Decided by: nothing yet."},
	}
	for _, test := range tests {
		expect(t, Decider(test.game, coach.Summary{Decider: test.decider}, onFive).String(), test.want)
	}
}

func TestEveryIdeaFitsBesideItsButtonInTheNarrowestPanel(t *testing.T) {
	const room = 28 - len("[Practise]")
	for _, theme := range coach.Themes() {
		if text := ToPractise(coach.Summary{Idea: theme}).Text; len(text) > room {
			t.Errorf("%q is too long", text)
		}
	}
}
