package player

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"tictactoe/internal/coach"
	"tictactoe/internal/match"
	"tictactoe/rules"
	"tictactoe/view"
)

// Face is whether to play in line mode, and how.
type Face struct {
	Plain, NoClear bool
	noBoard        *bool
}

// Register adds the flags.
func (f *Face) Register(flags *pflag.FlagSet) {
	flags.BoolVar(&f.Plain, "plain", false, "play line by line; classic unless --size is given")
	flags.BoolVar(&f.NoClear, "no-clear", false, "in line mode, do not clear the screen each round")
	flags.BoolFunc("no-board", "line mode with a line for each move and no grid; remembered until --no-board=false", func(text string) error {
		on, err := strconv.ParseBool(text)
		f.noBoard, f.Plain = &on, true
		return err
	})
}

// Game is what to play, and through which face.
type Game struct {
	Face
	Size           Size
	Second, Resume bool

	wishes match.Overrides
	level  coach.Level
	seed   *uint64
}

// Register adds the flags.
func (g *Game) Register(flags *pflag.FlagSet) {
	g.Face.Register(flags)
	flags.Var(&g.Size, "size", "3 for classic; 5 to 20, or ROWSxCOLUMNS, for five in a row")
	Rules(flags, &g.wishes.Rules, "what wins at five in a row")
	flags.Var(optional(&g.wishes.Opening, string(match.Swap2), "none"), "opening", "swap2 makes the start fair")
	flags.Var(optional(&g.wishes.Clock, "1+0", "3+2", "5+3", "10+0", "3d"), "clock", "`MINUTES+SECONDS`, as 5+3, or days for each move, as 3d")
	flags.Var(parsed{func(text string) error {
		level, known := coach.ParseLevel(text)
		if g.level = level; !known {
			return errors.New("choose one of easy, medium, hard, or a number from 1 to 8")
		}
		return nil
	}, strings.Fields("easy medium hard 1 2 3 4 5 6 7 8")}, "vs", "play the computer, at a `LEVEL` from 1 to 8, or easy, medium or hard")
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
}

// AgainstComputer reports whether the flags ask for the computer.
func (g *Game) AgainstComputer() bool { return g.level != "" || g.Second }

// opponent returns the computer's level, if it plays, and its seed.
func (g *Game) opponent() coach.Opponent {
	opponent := coach.Opponent{Level: g.level, Seed: rand.Uint64()}
	if g.Second {
		opponent.Level = cmp.Or(g.level, coach.Medium)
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
	if g.Resume && g.wishes != (match.Overrides{}) {
		return errors.New("--resume keeps the saved game's terms, so it takes no --rules, --opening or --clock")
	}
	if g.Size.Variant != nil && g.Size.Variant.IsClassic() && g.wishes.NeedFive() {
		return errors.New("--rules and --opening are for five in a row, on a board of 5 to 20")
	}
	return nil
}

// Terms returns what the flags ask for, on the usual board if they name none.
func (g *Game) Terms(usual rules.Variant) match.Terms {
	if g.wishes.NeedFive() {
		usual = rules.Standard()
	}
	return match.Terms{Variant: g.Size.Or(usual)}.With(g.wishes)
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
