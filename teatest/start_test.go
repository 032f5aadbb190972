package teatest

import (
	"encoding"
	"flag"
	"fmt"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"tictactoe/internal/coach"
	"tictactoe/internal/match"
	"tictactoe/internal/record"
	"tictactoe/internal/room"
	"tictactoe/internal/store"
	"tictactoe/internal/terminal"
	"tictactoe/model"
	"tictactoe/rules"
	"tictactoe/view"
)

// launch is what the flags of the start command set.
type launch struct {
	config                     model.Config
	window                     tea.WindowSizeMsg
	noColor, pictures, restart bool
	visitor, room, replay      string
}

func startFlags(l *launch) *flag.FlagSet {
	flags := flag.NewFlagSet("start", flag.ContinueOnError)
	flags.Func("window", "WxH; 80x24 if not given", func(text string) error {
		_, err := fmt.Sscanf(text, "%dx%d", &l.window.Width, &l.window.Height)
		return err
	})
	flags.Func("size", "as for the program", func(text string) error {
		variant, err := rules.ParseVariant(text)
		l.config.Variant = &variant
		return err
	})
	flags.Func("theme", "as for the program", func(text string) error {
		l.config.Theme = view.Theme(text)
		return nil
	})
	flags.Func("vs", "as for the program; the seed is always 0", func(text string) error {
		l.config.Parts.Opponent = coach.Opponent{Level: coach.Level(text), Repeatable: true}
		return nil
	})
	wishes := &l.config.Parts.Wishes
	flags.Func("rules", "as for the program", wish(&wishes.Rules))
	flags.Func("opening", "as for the program", wish(&wishes.Opening))
	flags.Func("clock", "as for the program", wish(&wishes.Clock))
	flags.BoolVar(&l.config.Parts.Puzzles, "puzzles", false, "as the puzzles command")
	flags.BoolVar(&l.restart, "restart", false, "keep what the program before has saved")
	flags.BoolVar(&l.config.Parts.Second, "second", false, "as for the program")
	flags.BoolVar(&l.config.ASCII, "ascii", false, "as for the program")
	flags.BoolVar(&l.pictures, "pictures", false, "a terminal that shows pictures")
	flags.BoolVar(&l.noColor, "no-color", false, "a terminal without colour")
	flags.StringVar(&l.visitor, "visitor", "", "come to the scenario's server, as a guest of this name")
	flags.StringVar(&l.room, "room", "", "and go into this room")
	flags.StringVar(&l.replay, "replay", "", "open this file of the scenario, as the replay command does")
	return flags
}

func wish[T any, P interface {
	*T
	encoding.TextUnmarshaler
}](value **T) func(string) error {
	return func(text string) error {
		*value = new(T)
		return P(*value).UnmarshalText([]byte(text))
	}
}

func (s *stage) start(args []string) {
	l := launch{window: tea.WindowSizeMsg{Width: 80, Height: 24}}
	s.script.Check(startFlags(&l).Parse(args))
	colors := colorprofile.ANSI256
	if l.noColor {
		colors = colorprofile.ASCII
	}
	if l.visitor != "" {
		l.config.Parts.Visitor = &room.Visitor{
			Hub: s.hub, ID: room.Identity(l.visitor), Name: l.visitor, Token: "abcdefghijklmnop", Command: "ssh -t example.org",
		}
	}
	if l.room != "" {
		var err error
		l.config.Parts.Seat, err = l.config.Parts.Visitor.Enter(l.room, match.Terms{Variant: *l.config.Variant}.With(l.config.Parts.Wishes))
		s.script.Check(err)
	}
	if l.replay != "" {
		game, err := record.Read(strings.NewReader(s.script.ReadFile(l.replay)), record.Options{})
		s.script.Check(err)
		l.config.Parts.Replay = &game
	}
	// Snapshots need fixed times, no motion, and searches on one thread.
	if now := time.Date(2026, 12, 25, 9, 0, 0, 0, time.Local); l.restart {
		s.program.stop()
		s.model.Close()
	} else {
		s.saves = store.Open(store.Config{Now: func() time.Time {
			now = now.Add(time.Minute)
			return now
		}})
	}
	l.config.NoSweep, l.config.Parts.Store, l.config.Parts.Engines = true, s.saves, coach.NewPool(1)
	l.config.Parts.Time = s
	if l.visitor != "" {
		l.config.Parts.Visitor.History = l.config.Parts.Store
	}
	m := model.New(l.config)
	s.script.Defer(m.Close)
	m.Update(terminal.HasPictures(l.pictures))
	s.program = run(s.tb, m, l.window, colors)
	s.programs[l.visitor], s.model = s.program, m
	s.script.Defer(s.program.stop)
}

func (s *stage) as(args []string) { s.program = s.programs[args[0]] }

func (s *stage) wait(args []string) {
	passed, err := time.ParseDuration(args[0])
	s.script.Check(err)
	s.screen() // what was sent before happens first
	s.waited.Add(int64(passed))
}

func (s *stage) Now() time.Time { return time.Unix(1, s.waited.Load()) }
