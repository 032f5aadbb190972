package server

import (
	"errors"

	"tictactoe/internal/phrase"
)

// Exit statuses, as the local program has them.
const (
	succeeded = 0
	failed    = 1
	misused   = 2
)

// normalEnd is a reason to end a session that is no failure. The player is told
// it, and the exit status is 0.
type normalEnd string

func (e normalEnd) Error() string { return string(e) }

// The reasons for which a session ends before its player leaves the game.
var (
	errShutdown    = normalEnd("The server is shutting down.")
	errHostLeft    = normalEnd("The host has left.")
	errIdle        = normalEnd("Closing after an hour without input.")
	errInterrupted = normalEnd("Interrupted.")

	errHungUp  = errors.New("the client hung up")
	errFlood   = errors.New("too much input at once")
	errCrashed = errors.New("the game failed, which is a fault of the server")
)

// ending is the last that a client gets of a session.
type ending struct {
	status int
	// message is for standard error, and may be empty.
	message string
}

// endingOf returns the ending for what came of playing.
func endingOf(err error) ending {
	if err == nil {
		return ending{status: succeeded}
	}

	message := phrase.Sentence(err) + "\n"
	if _, ok := errors.AsType[normalEnd](err); ok {
		return ending{status: succeeded, message: message}
	}
	return ending{status: failed, message: message}
}
