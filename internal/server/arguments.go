package server

import (
	"cmp"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/pflag"

	"tictactoe/internal/player"
	"tictactoe/internal/room"
)

// arguments is the command that a client gave to ssh.
type arguments struct {
	player.Game
	player.Look
	room            string
	token           room.Token
	puzzles, review bool
}

const synopsis = `Usage: ssh -t DESTINATION [ROOM [SIZE]] [flags]

With no ROOM, the size screen opens; put -- before flags that come first.
Without -t, the game is played line by line.

`

// parseArguments returns the arguments, or an error and how they should have been.
func parseArguments(words []string) (args arguments, usage string, err error) {
	flags := pflag.NewFlagSet("ssh", pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	args.Game.Register(flags)
	args.Look.Register(flags)
	flags.Func("seat", "a guest's `TOKEN`, from their rejoin command", func(text string) (err error) {
		args.token, err = room.ParseToken(text)
		return err
	})
	flags.BoolVar(&args.puzzles, "puzzles", false, "open the lessons and puzzles")
	flags.BoolVar(&args.review, "review", false, "print a review of your latest game")
	usage = synopsis + flags.FlagUsages()
	if err := flags.Parse(words); err != nil {
		return args, usage, err
	}
	args.room = flags.Arg(0)
	switch {
	case flags.NArg() > 2:
		err = errors.New("too many arguments")
	case args.room != "" && (args.Resume || args.AgainstComputer()):
		err = errors.New("a room is for two people; leave it out to resume or to play the computer")
	case args.room != "" && (args.puzzles || args.review):
		err = errors.New("leave the room out for --puzzles or --review")
	case flags.NArg() == 2:
		if err = args.Size.Set(flags.Arg(1)); err != nil {
			err = fmt.Errorf("%q is no size: %w", flags.Arg(1), err)
		}
	}
	return args, usage, cmp.Or(err, args.Check())
}
