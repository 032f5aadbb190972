package screenio

import (
	"strings"

	"tictactoe/internal/record"
	"tictactoe/internal/work"
	"tictactoe/rules"
)

// ReadGame reads a game that was pasted.
type ReadGame struct {
	Text      string
	Numbering rules.Numbering
}

// GameRead answers ReadGame.
type GameRead struct {
	work.IsEvent
	record.Record
}

// GameUnread answers ReadGame if the text is no game.
type GameUnread struct {
	work.IsEvent
	Cause error
}

// Begin implements [work.Effect].
func (e ReadGame) Begin(*work.Runner) work.Task {
	return func() work.Event {
		game, err := record.Read(strings.NewReader(e.Text), record.Options{Numbering: e.Numbering})
		if err != nil {
			return GameUnread{Cause: err}
		}
		return GameRead{Record: game}
	}
}
