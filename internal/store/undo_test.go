package store

import (
	"testing"

	"tictactoe/internal/gametest"
	"tictactoe/internal/match"
)

func TestWhatIsKnownOfAnUndoOnceAnOlderReleaseHasPlayedOn(t *testing.T) {
	written := match.New(gametest.Game(t, "15", "h8 i9"), match.Host).Round
	playedOn := match.New(gametest.Game(t, "15", "h8 i9 j10"), match.Host).Round
	rematch := written
	rematch.Number++

	for name, c := range map[string]struct {
		noted Undo
		found match.Round
		want  Undo
	}{
		"none, as written":     {NoUndo, written, NoUndo},
		"none, and more moves": {NoUndo, playedOn, UndoUnknown},
		"none, and a rematch":  {NoUndo, rematch, UndoUnknown},
		"one, and more moves":  {HadUndo, playedOn, HadUndo},
		"one, and a rematch":   {HadUndo, rematch, UndoUnknown},
		"nothing noted":        {UndoUnknown, written, UndoUnknown},
	} {
		if got := newUndoFields(c.noted, written).undoIn(c.found); got != c.want {
			t.Errorf("%s: got %d, want %d", name, got, c.want)
		}
	}
}
