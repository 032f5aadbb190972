package teatest

import (
	"cmp"
	"encoding"
	"flag"
	"fmt"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"tictactoe/internal/coach"
	"tictactoe/internal/learn"
	"tictactoe/internal/match"
	"tictactoe/internal/record"
	"tictactoe/internal/room"
	"tictactoe/internal/store"
	"tictactoe/internal/terminal"
	"tictactoe/model"
	"tictactoe/rules"
	"tictactoe/view"
)

// startOptions is what the flags of the start command set.
type startOptions struct {
	config model.Config

	window   tea.WindowSizeMsg
	noColor  bool
	pictures bool

	restart bool
	visitor string
	user    string
	key     bool
	room    string
	replay  string

	invited   bool
	portTaken bool
}

func startFlags(o *startOptions) *flag.FlagSet {
	flags := flag.NewFlagSet("start", flag.ContinueOnError)
	addProgramFlags(flags, &o.config)

	flags.Func("window", "WxH; 80x24 if not given", func(text string) error {
		_, err := fmt.Sscanf(text, "%dx%d", &o.window.Width, &o.window.Height)
		return err
	})
	flags.BoolVar(&o.noColor, "no-color", false, "a terminal without colour")
	flags.BoolVar(&o.pictures, "pictures", false, "a terminal that shows pictures")

	flags.BoolVar(&o.restart, "restart", false, "keep what the program before has saved")
	flags.StringVar(&o.visitor, "visitor", "", "come to the scenario's server, as a guest of this name")
	flags.BoolVar(&o.key, "key", false, "but with a key")
	flags.StringVar(&o.user, "user", "", "and log in with this other name")
	flags.StringVar(&o.room, "room", "", "and go into this room")
	flags.BoolVar(&o.invited, "invited", false, "or come to the latest local program's invitation instead")
	flags.BoolVar(&o.portTaken, "port-taken", false, "a machine on which no invitation can listen")
	flags.StringVar(&o.replay, "replay", "", "open this file of the scenario, as the replay command does")
	flags.BoolVar(&o.config.Parts.Puzzles, "puzzles", false, "as the puzzles command")
	flags.BoolVar(&o.config.Parts.Course.Daily, "daily", false, "and as its flag")
	return flags
}

// addProgramFlags adds the flags that the program itself has.
func addProgramFlags(flags *flag.FlagSet, config *model.Config) {
	const usage = "as for the program"

	flags.Func("size", usage, func(text string) error {
		variant, err := rules.ParseVariant(text)
		config.Variant = &variant
		return err
	})
	flags.Func("rules", usage, override(&config.Parts.Wishes.Rules))
	flags.Func("opening", usage, override(&config.Parts.Wishes.Opening))
	flags.Func("clock", usage, override(&config.Parts.Wishes.Clock))

	flags.Func("vs", usage+"; the seed is always 0", func(text string) error {
		config.Parts.Opponent = coach.Opponent{Level: coach.Level(text), Repeatable: true}
		return nil
	})
	flags.BoolVar(&config.Parts.Second, "second", false, usage)

	flags.Func("theme", usage, func(text string) error {
		config.Theme = view.Theme(text)
		return nil
	})
	flags.BoolVar(&config.ASCII, "ascii", false, usage)
}

// unmarshaler is a pointer to a T that can be read from text.
type unmarshaler[T any] interface {
	*T
	encoding.TextUnmarshaler
}

// override returns the parser of a flag that sets a field of [match.Overrides].
func override[T any, P unmarshaler[T]](field **T) func(string) error {
	return func(text string) error {
		*field = new(T)
		return P(*field).UnmarshalText([]byte(text))
	}
}

func (o startOptions) colors() colorprofile.Profile {
	if o.noColor {
		return colorprofile.ASCII
	}
	return colorprofile.ANSI256
}

func (s *stage) start(args []string) {
	options := startOptions{window: tea.WindowSizeMsg{Width: 80, Height: 24}}
	s.script.Check(startFlags(&options).Parse(args))

	if options.restart {
		s.program.stop()
		s.model.Close()
	} else {
		s.saves = s.newSaves()
	}

	s.model = model.New(s.configure(options))
	s.script.Defer(s.model.Close)
	s.model.Update(terminal.HasPictures(options.pictures))

	s.program = run(s.tb, s.model, options.window, options.colors())
	s.script.Defer(s.program.stop)
	s.programs[options.visitor] = s.program
}

// newSaves returns a store in memory, whose clock goes on by a minute whenever it is read.
// Its calendar goes on only by what the scenario waits.
func (s *stage) newSaves() *store.Store {
	began := time.Date(2026, 12, 25, 9, 0, 0, 0, time.Local)
	now := began

	return store.Open(store.Config{
		Now: func() time.Time {
			now = now.Add(time.Minute)
			return now
		},
		Today: func() learn.Day { return learn.DayOf(began.Add(time.Duration(s.waited.Load()))) },
	})
}

// analysisNodes has the engine come to rest, with the same lines each time.
const analysisNodes = 30_000

// configure connects the configuration that the flags have set to the stage.
func (s *stage) configure(options startOptions) model.Config {
	config := options.config
	config.Parts.Store = s.saves

	// Snapshots need fixed times, no motion, and searches on one thread.
	config.Parts.Time = s
	config.NoSweep = true
	config.Parts.Engines = coach.NewPool(1).AnalysingUpTo(analysisNodes)

	switch {
	case options.invited:
		s.followInvitation(options.visitor, &config.Parts)
	case options.visitor != "":
		config.Parts.Visitor = s.newVisitor(options)
	default:
		s.inviter = &inviter{stage: s, portTaken: options.portTaken}
		config.Parts.Inviter = s.inviter
	}
	if options.room != "" {
		terms := match.Terms{Variant: *config.Variant}.With(config.Parts.Wishes)
		seat, err := config.Parts.Visitor.Enter(options.room, terms)
		s.script.Check(err)
		config.Parts.Seat = seat
	}
	if options.replay != "" {
		game, err := record.Read(strings.NewReader(s.script.ReadFile(options.replay)), record.Options{})
		s.script.Check(err)
		config.Parts.Replay = &game
	}
	return config
}

func (s *stage) newVisitor(options startOptions) *room.Visitor {
	visitor := &room.Visitor{
		Hub:     s.hub,
		ID:      room.Identity(options.visitor),
		Name:    cmp.Or(options.user, options.visitor),
		Token:   "abcdefghijklmnop",
		Command: "ssh -t example.org",
		History: s.saves,
	}
	if options.key {
		visitor.ID = room.KeyIdentity([]byte(options.visitor))
		visitor.Token = ""
	}

	visitor.Arrive()
	s.script.Defer(visitor.Close)
	return visitor
}

func (s *stage) as(args []string) { s.program = s.programs[args[0]] }

func (s *stage) wait(args []string) {
	passed, err := time.ParseDuration(args[0])
	s.script.Check(err)

	s.screen() // what was sent before happens first
	s.waited.Add(int64(passed))
}

// Now is the time for every clock, at a keyboard or in a room.
func (s *stage) Now() time.Time { return time.Unix(1, s.waited.Load()) }
