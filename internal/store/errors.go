package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
)

// Reasons that a game cannot be had.
var (
	ErrNoSuchGame      = errors.New("there is no such saved game")
	ErrNothingToResume = errors.New("there is no unfinished game to resume")
	ErrGameOver        = errors.New("that game is over")
	ErrOnlineGame      = errors.New("an online game goes on in its room")
	ErrInvitedGame     = errors.New("a game with an invited friend goes on with a new invitation")
	ErrNoInvitedGame   = errors.New("there is no unfinished game with an invited friend")
	ErrImportedGame    = errors.New("that game was imported")
	ErrOpenElsewhere   = errors.New("that game is open in another copy of tictactoe")
)

// Reasons for a [Problem], beside those of the operating system.
var (
	ErrNewer   = errors.New("it was written by a newer version of tictactoe")
	ErrDamaged = errors.New("it is damaged")
	ErrBadName = errors.New("a game's name has only letters, digits and dashes")
	// ErrUnreadable refuses to write what no reader would take.
	ErrUnreadable = errors.New("what was to be saved could not be read back")
)

var (
	errNotInvited = errors.New("that game was not played by invitation")
	errTooLarge   = errors.New("it is over 1 MiB")
	errBusy       = errors.New("another copy of tictactoe is writing the file")
)

// unreadable returns [ErrUnreadable], with why a reader refuses the content.
func unreadable(refusal error) error {
	return fmt.Errorf("%w: %w", ErrUnreadable, refusal)
}

// damaged returns [ErrDamaged], with what exactly is wrong.
func damaged(detail error) error {
	return fmt.Errorf("%w (%w)", ErrDamaged, detail)
}

// Problem is a file that could not be read, or may not be replaced. It is left as it is.
type Problem struct {
	// Name is the file's path within the store.
	Name string
	Err  error
}

func (p Problem) Error() string {
	return fmt.Sprintf("%s was left alone: %v", p.Name, Cause(p.Err))
}

func (p Problem) Unwrap() error { return p.Err }

// IsProblem reports whether an error is a [Problem], which trying again does not cure.
func IsProblem(err error) bool {
	_, ok := errors.AsType[Problem](err)
	return ok
}

// Cause returns what went wrong with a file, without its path.
func Cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		return linkErr.Err
	}
	return err
}
