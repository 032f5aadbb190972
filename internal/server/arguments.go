package server

import (
	"errors"
	"fmt"
	"io"

	"github.com/spf13/pflag"

	"tictactoe/internal/player"
	"tictactoe/internal/room"
	"tictactoe/internal/store"
)

// arguments is the command that a client gave to ssh.
type arguments struct {
	player.Game
	player.Look
	room    string
	token   room.Token
	puzzles bool
	course  player.Puzzles
	lobby   bool
	// analyse opens an analysis board. That is of the saved game whose ID stands in the room's place, if one does.
	analyse bool
	studied store.ID
	print   printRequest
}

const synopsis = `Usage: ssh -t DESTINATION [ROOM [SIZE]] [flags]
       ssh DESTINATION -- --history | --stats | --review | --ladder [--json]
       ssh DESTINATION -- --export [ID] [--format NAME] [--review]
       ssh -t DESTINATION -- --analyse [ID]
       ssh -t DESTINATION puzzles --daily | --idea NAME [--json]

With no ROOM, the first screen opens; put -- before flags that come first.
Without -t, the game is played line by line.

`

// usage says what a command may be.
func usage() string {
	return synopsis + new(arguments).flags().FlagUsages()
}

// parseArguments reads a command. The error is [pflag.ErrHelp] if that asks for help.
func parseArguments(words []string) (*arguments, error) {
	args := new(arguments)
	flags := args.flags()
	if err := flags.Parse(words); err != nil {
		return nil, err
	}

	positional, err := args.takePuzzles(flags.Args())
	if err != nil {
		return nil, err
	}

	if err := args.print.complete(flags, positional); err != nil {
		return nil, err
	}
	if args.print.wanted() {
		return args, nil
	}

	if args.analyse {
		return args, args.takeStudied(positional)
	}
	return args, args.takeRoom(positional)
}

// takePuzzles follows the flags that choose puzzles, and returns the words that are left. With
// those flags, "puzzles" is the command that the program itself has. Without them it is a room.
func (a *arguments) takePuzzles(words []string) ([]string, error) {
	if a.course.Given() {
		a.puzzles = true
		if len(words) > 0 && words[0] == "puzzles" {
			words = words[1:]
		}
	}

	if a.puzzles && a.print.json && !a.print.wanted() {
		a.print.ask(puzzlesPrintout)
	}
	return words, a.course.Check()
}

// takeRoom reads the room and the size, if they are given.
func (a *arguments) takeRoom(words []string) error {
	if len(words) > 2 {
		return errors.New("too many arguments")
	}

	if len(words) > 0 {
		a.room = words[0]
	}
	if err := a.checkRoom(); err != nil {
		return err
	}

	if len(words) == 2 {
		size := words[1]
		if err := a.Size.Set(size); err != nil {
			return fmt.Errorf("%q is no size: %w", size, err)
		}
	}
	return a.Check()
}

// flags returns the flags that set the arguments.
func (a *arguments) flags() *pflag.FlagSet {
	flags := pflag.NewFlagSet("ssh", pflag.ContinueOnError)
	flags.SetOutput(io.Discard)

	a.Game.Register(flags)
	a.Look.Register(flags)
	flags.Func("seat", "a guest's `TOKEN`, from their rejoin command", a.setToken)
	flags.BoolVar(&a.puzzles, "puzzles", false, "open the lessons and puzzles")
	a.course.Register(flags)
	flags.BoolVar(&a.lobby, "lobby", false, "open the lobby, to see who is here and challenge them")
	flags.BoolVar(&a.analyse, "analyse", false, "open an analysis board: empty, or of the saved game whose ID follows")
	a.print.register(flags)
	return flags
}

func (a *arguments) setToken(text string) error {
	token, err := room.ParseToken(text)
	if err != nil {
		return err
	}

	a.token = token
	return nil
}

// takeStudied reads the words that follow --analyse.
func (a *arguments) takeStudied(words []string) error {
	switch {
	case a.lobby || a.puzzles || a.Resume || a.AgainstComputer():
		return errors.New("--analyse takes no --lobby, --puzzles, --resume, --vs or --second")
	case len(words) > 1:
		return errors.New("--analyse takes one ID")
	case len(words) == 1:
		a.studied = store.ID(words[0])
	}
	return a.Check()
}

// checkRoom refuses flags that have no meaning in a room, if one is named, or in the lobby.
func (a *arguments) checkRoom() error {
	opensOther := a.room != "" || a.puzzles || a.Resume || a.AgainstComputer()

	switch {
	case a.lobby && opensOther:
		return errors.New("--lobby takes no room, and no --puzzles, --resume, --vs or --second")
	case a.room == "":
		return nil
	case a.Resume || a.AgainstComputer():
		return errors.New("a room is for two people; leave it out to resume or to play the computer")
	case a.puzzles:
		return errors.New("leave the room out for --puzzles")
	}
	return nil
}
