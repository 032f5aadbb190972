package player

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"strconv"

	"github.com/spf13/pflag"

	"tictactoe/internal/engine"
	"tictactoe/view"
)

// Game is what to play, and through which face.
type Game struct {
	Size           Size
	Plain, NoClear bool
	Second, Resume bool

	level   engine.Level
	seed    *uint64
	noBoard *bool
}

// Register adds the flags.
func (g *Game) Register(flags *pflag.FlagSet) {
	flags.Var(&g.Size, "size", "3 for classic; 5 to 20, or ROWSxCOLUMNS, for five in a row")
	Choice(flags, &g.level, "vs", "play the computer", engine.Levels())
	flags.BoolVar(&g.Second, "second", false, "let the computer start (medium, without --vs)")
	flags.Func("seed", "the same `N` and moves give the same game", func(text string) error {
		n, err := strconv.ParseInt(text, 10, 64)
		if err != nil {
			return errors.New("a seed is a whole number")
		}
		g.seed = new(uint64(n))
		return nil
	})
	flags.BoolVar(&g.Resume, "resume", false, "go on with the latest unfinished game")
	flags.BoolVar(&g.Plain, "plain", false, "play line by line; classic unless --size is given")
	flags.BoolVar(&g.NoClear, "no-clear", false, "in line mode, do not clear the screen each round")
	flags.BoolFunc("no-board", "line mode with a line for each move and no grid; remembered until --no-board=false", func(text string) error {
		on, err := strconv.ParseBool(text)
		g.noBoard, g.Plain = &on, true
		return err
	})
}

// AgainstComputer reports whether the flags ask for the computer.
func (g *Game) AgainstComputer() bool { return g.level != "" || g.Second }

// opponent returns the computer's level, if it plays, and its seed.
func (g *Game) opponent() engine.Opponent {
	opponent := engine.Opponent{Level: g.level, Seed: rand.Uint64()}
	if g.Second {
		opponent.Level = cmp.Or(g.level, engine.Medium)
	}
	if g.seed != nil {
		opponent.Seed = *g.seed
	}
	return opponent
}

// Check refuses flags that contradict each other.
func (g *Game) Check() error {
	if g.Resume && (g.Size.Variant != nil || g.AgainstComputer()) {
		return errors.New("--resume keeps the saved game's size and opponent, so it takes no --size, --vs or --second")
	}
	return nil
}

// Look is how the full screen is drawn.
type Look struct {
	Theme          view.Theme
	Pictures       view.PictureMode
	ASCII, NoSweep bool
}

// Register adds the flags.
func (l *Look) Register(flags *pflag.FlagSet) {
	Choice(flags, &l.Theme, "theme", "colours", view.Themes())
	Choice(flags, &l.Pictures, "pictures", "draw the board in pixels", view.PictureModes())
	flags.BoolVar(&l.ASCII, "ascii", false, "draw in ASCII only")
	flags.BoolVar(&l.NoSweep, "no-sweep", false, "turn all motion off")
}
