package study

import (
	"errors"
	"strings"
	"testing"
	"unicode/utf8"

	"tictactoe/internal/gametest"
	"tictactoe/rules"
)

func TestATreeIsBounded(t *testing.T) {
	var steps []Step
	for first := range rules.Standard().Squares() {
		steps = append(steps, Step{Number: 1, Move: first, Comment: strings.Repeat("é", 1000)})
		for second := range rules.Standard().Squares() {
			if second != first {
				steps = append(steps, Step{Number: 2, Move: second})
			}
		}
	}

	tree, losses := Build(rules.New(rules.Standard()), steps)
	if got := tree.size(); got.moves != MaxMoves || !got.fits() || losses != (Losses{Excess: true}) {
		t.Errorf("got %+v, %+v", got, losses)
	}
	if _, err := tree.With(gametest.Game(t, "15", "o15")); !errors.Is(err, ErrFull) {
		t.Errorf("one move more gave %v", err)
	}
}

func TestOtherPeoplesTextIsCleanedAndCut(t *testing.T) {
	if got := CleanComment(" a\x1b[2J\u202e\tb \r\nc\a "); got != "a[2J b\nc" {
		t.Errorf("got %q", got)
	}
	for _, long := range []string{strings.Repeat("連", MaxCommentBytes), strings.Repeat("\xff", MaxCommentBytes)} {
		if got := CleanComment(long); len(got) > MaxCommentBytes || !utf8.ValidString(got) {
			t.Errorf("got %d bytes", len(got))
		}
	}

	got := Tags{Event: "a\nb\x9b", Place: strings.Repeat("x", 999), Recorded: "\x1b"}.Clean()
	if strings.ContainsAny(got.Event, "\n") || len(got.Place) != maxTagBytes || got.Recorded != "" {
		t.Errorf("got %+v", got)
	}
}
