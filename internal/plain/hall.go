package plain

import (
	"time"

	"tictactoe/internal/command"
	"tictactoe/internal/work"
)

// hall is the activity of being in a server's lobby with no game. What can be done there is in lobby.go.
type hall struct{}

func (hall) status() status { return status{ownTurn: true, endless: true, inLobby: true} }

func (hall) knows(id command.ID) bool { return id == command.Help || id == command.Exit }

func (hall) announceTurn(time.Time) {}

func (hall) step(work.Event, time.Time) []work.Effect { return nil }
