package fairplay

import (
	"flag"
	"log"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"tictactoe/internal/command"
	"tictactoe/internal/flow"
	"tictactoe/internal/match"
	"tictactoe/rules"
)

// TestMain sets defaults, which the command line may replace.
func TestMain(m *testing.M) {
	defaults := map[string]string{
		"rapid.seed":       "1",
		"rapid.checks":     "100",
		"rapid.steps":      "60",
		"rapid.nofailfile": "true",
	}
	for name, value := range defaults {
		if err := flag.Set(name, value); err != nil {
			log.Fatal(err)
		}
	}
	m.Run()
}

var clocks = []match.Clock{
	{},
	{Base: time.Minute},
	{Base: time.Minute, Increment: 30 * time.Second},
	{Base: 10 * time.Minute, Increment: 2 * time.Second},
	{Base: 3 * match.Day, PerMove: true},
}

// drawTerms returns a game that is small enough to end by chance.
func drawTerms(t *rapid.T) match.Terms {
	small, err := rules.NewVariant(5, 5)
	if err != nil {
		t.Fatal(err)
	}

	terms := rapid.SampledFrom([]match.Terms{
		{Variant: small, Opening: match.Swap2},
		{Variant: rules.Classic()},
		{Variant: small},
	}).Draw(t, "game")
	terms.Clock = rapid.SampledFrom(clocks).Draw(t, "clock")
	return terms
}

// drawWait returns a time to pass. Most are short, so that most games go on.
func drawWait(t *rapid.T) time.Duration {
	most := rapid.SampledFrom([]time.Duration{
		time.Second, 5 * time.Second, 20 * time.Second, 3 * time.Minute, 2 * match.Day,
	}).Draw(t, "most")
	return time.Duration(rapid.Int64Range(1, most.Milliseconds()).Draw(t, "ms")) * time.Millisecond
}

// drawRequest returns any command but a move. Those that end a game are rarer.
func drawRequest(t *rapid.T) flow.Asked {
	often := []command.ID{command.Undo, command.Accept, command.Decline, command.Draw, command.Redo}
	seldom := []command.ID{command.Rematch, command.Restart, command.Claim, command.CallOff, command.Resign, command.TakeO}
	return flow.Asked{Command: rapid.SampledFrom(slices.Concat(often, often, seldom)).Draw(t, "command")}
}

// drawTurn returns something that the player to move may do with their turn.
func drawTurn(t *rapid.T, s flow.State) flow.Asked {
	if choices := s.SideChoices(); choices != nil {
		return flow.Asked{Command: rapid.SampledFrom(choices).Draw(t, "choice")}
	}

	var empty []rules.Square
	for square := range s.Game.Variant().Squares() {
		if s.Game.At(square) == rules.None {
			empty = append(empty, square)
		}
	}
	return flow.Asked{Command: command.Place, Square: rapid.SampledFrom(empty).Draw(t, "square")}
}

// wantSameGame compares two paused games, of which one may have been through a file.
func wantSameGame(t *rapid.T, what string, got, want match.Round) {
	if got != want {
		t.Fatalf("%s is\n%+v, want\n%+v", what, got, want)
	}
}
