package teatest

import (
	"flag"
	"fmt"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"tictactoe/model"
	"tictactoe/rules"
	"tictactoe/view"
)

// launch is what the flags of the start command set.
type launch struct {
	config  model.Config
	window  tea.WindowSizeMsg
	noColor bool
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
	flags.BoolVar(&l.config.ASCII, "ascii", false, "as for the program")
	flags.BoolVar(&l.noColor, "no-color", false, "a terminal without colour")
	return flags
}

func (s *stage) start(args []string) {
	l := launch{window: tea.WindowSizeMsg{Width: 80, Height: 24}}
	s.script.Check(startFlags(&l).Parse(args))
	colors := colorprofile.ANSI256
	if l.noColor {
		colors = colorprofile.ASCII
	}
	m := model.New(l.config)
	s.script.Defer(m.Close)
	s.program = run(s.tb, m, l.window, colors)
	s.script.Defer(s.program.stop)
}
