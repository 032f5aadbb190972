// Package options defines the flags of a game once, for the command line and
// for the command that a visitor gives to ssh.
package options

import (
	"github.com/spf13/pflag"

	"tictactoe/rules"
	"tictactoe/view"
)

// Game is what to play, and through which face.
type Game struct {
	Size           Size
	Plain, NoClear bool
}

// Register adds the flags.
func (g *Game) Register(flags *pflag.FlagSet) {
	flags.Var(&g.Size, "size", "3 for classic; 5 to 20, or ROWSxCOLUMNS, for five in a row")
	flags.BoolVar(&g.Plain, "plain", false, "play line by line; classic unless --size is given")
	flags.BoolVar(&g.NoClear, "no-clear", false, "in line mode, do not clear the screen each round")
}

// LineGame returns the empty board of line mode.
func (g *Game) LineGame() rules.Game { return rules.New(g.Size.Or(rules.Classic())) }

// Look is how the full screen is drawn.
type Look struct {
	Theme view.Theme
	ASCII bool
}

// Register adds the flags.
func (l *Look) Register(flags *pflag.FlagSet) {
	Choice(flags, &l.Theme, "theme", "colours", view.Themes())
	flags.BoolVar(&l.ASCII, "ascii", false, "draw in ASCII only")
}
