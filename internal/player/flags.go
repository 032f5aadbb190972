package player

import (
	"errors"
	"strconv"

	"github.com/spf13/pflag"

	"tictactoe/internal/coach"
	"tictactoe/internal/match"
	"tictactoe/rules"
	"tictactoe/view"
)

// Face is whether to play in line mode, and how.
type Face struct {
	Plain   bool
	NoClear bool
	// noBoard is nil unless the flag was given, and the saved setting then holds.
	noBoard *bool
}

// Register adds the flags.
func (f *Face) Register(flags *pflag.FlagSet) {
	const aboutNoBoard = "line mode with a line for each move and no grid; remembered until --no-board=false"

	flags.BoolVar(&f.Plain, "plain", false, "play line by line; classic unless --size is given")
	flags.BoolVar(&f.NoClear, "no-clear", false, "in line mode, do not clear the screen each round")
	flags.BoolFunc("no-board", aboutNoBoard, f.setNoBoard)
}

func (f *Face) setNoBoard(text string) error {
	noBoard, err := strconv.ParseBool(text)
	if err != nil {
		return err
	}

	f.noBoard = &noBoard
	f.Plain = true
	return nil
}

// Game is what to play, and through which face.
type Game struct {
	Face
	Size   Size
	Second bool
	Resume bool

	overrides match.Overrides
	level     coach.Level
	// seed is nil unless the flag was given.
	seed *uint64
}

// Register adds the flags.
func (g *Game) Register(flags *pflag.FlagSet) {
	g.Face.Register(flags)
	g.registerTerms(flags)

	level := funcValue{
		set:         g.setLevel,
		suggestions: []string{"easy", "medium", "hard", "1", "2", "3", "4", "5", "6", "7", "8"},
	}
	flags.Var(level, "vs", "play the computer, at a `LEVEL` from 1 to 8, or easy, medium or hard")
	flags.BoolVar(&g.Second, "second", false, "let the computer start (medium, without --vs)")
	flags.Func("seed", "the same `N` and moves give the same game", g.setSeed)

	flags.BoolVar(&g.Resume, "resume", false, "go on with the latest unfinished game")
}

// RegisterForInvitation adds those of the flags that a game with an invited friend has.
func (g *Game) RegisterForInvitation(flags *pflag.FlagSet) {
	g.Face.Register(flags)
	g.registerTerms(flags)

	flags.BoolVar(&g.Second, "second", false, "let your friend start")
	flags.BoolVar(&g.Resume, "resume", false, "go on with the latest unfinished game with an invited friend")
}

// RegisterForPuzzles adds those of the flags that the puzzles have.
func (g *Game) RegisterForPuzzles(flags *pflag.FlagSet) {
	g.Face.Register(flags)
	Rules(flags, &g.overrides.Rules, "the rules of the puzzles")
}

// RuleSet returns the one that was given, or nil.
func (g *Game) RuleSet() *rules.RuleSet { return g.overrides.Rules }

func (g *Game) registerTerms(flags *pflag.FlagSet) {
	opening := optional(&g.overrides.Opening, string(match.Swap2), "none")
	clock := optional(&g.overrides.Clock, "1+0", "3+2", "5+3", "10+0", "3d")

	flags.Var(&g.Size, "size", "3 for classic; 5 to 20, or ROWSxCOLUMNS, for five in a row")
	Rules(flags, &g.overrides.Rules, "what wins at five in a row")
	flags.Var(opening, "opening", "swap2 makes the start fair")
	flags.Var(clock, "clock", "`MINUTES+SECONDS`, as 5+3, or days for each move, as 3d")
}

func (g *Game) setLevel(text string) error {
	level, ok := coach.ParseLevel(text)
	if !ok {
		return errors.New("choose one of easy, medium, hard, or a number from 1 to 8")
	}

	g.level = level
	return nil
}

func (g *Game) setSeed(text string) error {
	seed, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		return errors.New("a seed is a whole number")
	}

	g.seed = new(uint64(seed))
	return nil
}

// AgainstComputer reports whether the flags ask for the computer.
func (g *Game) AgainstComputer() bool { return g.level != "" || g.Second }

// Check refuses flags that contradict each other.
func (g *Game) Check() error {
	hasSize := g.Size.Variant != nil
	hasTerms := g.overrides != match.Overrides{}
	classic := hasSize && g.Size.Variant.IsClassic()

	switch {
	case g.Resume && (hasSize || g.AgainstComputer()):
		return errors.New("--resume keeps the saved game's size and opponent, so it takes no --size, --vs or --second")
	case g.Resume && hasTerms:
		return errors.New("--resume keeps the saved game's terms, so it takes no --rules, --opening or --clock")
	case classic && g.overrides.NeedFive():
		return errors.New("--rules and --opening are for five in a row, on a board of 5 to 20")
	}
	return nil
}

// Terms returns what the flags ask for. If they give no size the board is the
// usual one, or the standard one for terms that need five in a row.
func (g *Game) Terms(usual rules.Variant) match.Terms {
	if g.overrides.NeedFive() {
		usual = rules.Standard()
	}

	terms := match.Terms{Variant: g.Size.Or(usual)}
	return terms.With(g.overrides)
}

// Look is how the full screen is drawn.
type Look struct {
	Theme    view.Theme
	Pictures view.PictureMode
	ASCII    bool
	NoSweep  bool
	// Numbering is nil unless the flag was given. Line mode follows it too.
	Numbering *rules.Numbering
}

// Register adds the flags.
func (l *Look) Register(flags *pflag.FlagSet) {
	l.RegisterScreen(flags)
	l.RegisterNumbering(flags)
}

// RegisterNumbering adds the one flag that commands which only print have too.
func (l *Look) RegisterNumbering(flags *pflag.FlagSet) {
	numbering := optional(&l.Numbering, rules.FromTop.String(), rules.FromBottom.String())
	flags.Var(numbering, "numbering", "count rows from this `SIDE`: top, or bottom as Renju programs do")
}

// NumberingOr returns the flag's numbering, if it was given.
func (l *Look) NumberingOr(usual rules.Numbering) rules.Numbering {
	if l.Numbering == nil {
		return usual
	}
	return *l.Numbering
}

// RegisterScreen adds the other flags.
func (l *Look) RegisterScreen(flags *pflag.FlagSet) {
	Choice(flags, &l.Theme, "theme", "colours", view.Themes())
	Choice(flags, &l.Pictures, "pictures", "draw the board in pixels", view.PictureModes())
	flags.BoolVar(&l.ASCII, "ascii", false, "draw in ASCII only")
	flags.BoolVar(&l.NoSweep, "no-sweep", false, "turn all motion off")
}
