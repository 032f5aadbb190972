package teatest

import (
	"flag"
	"fmt"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"github.com/rogpeppe/go-internal/testscript"

	"tictactoe/internal/room"
	"tictactoe/internal/store"
	"tictactoe/model"
	"tictactoe/view"
)

func TestScenarios(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:           "scenarios",
		UpdateScripts: flag.Lookup("update").Value.String() == "true", // Charm's teatest defines the flag
		Setup: func(env *testscript.Env) error {
			tb, _ := env.T().(testing.TB)
			s := &stage{tb: tb, hub: room.NewHub(10), programs: map[string]*program{}}
			env.Values[stageKey{}] = s
			env.Defer(s.hub.Close)
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"start":    command((*stage).start),
			"as":       command((*stage).as),
			"press":    command((*stage).press),
			"type":     command((*stage).typeText),
			"paste":    command((*stage).paste),
			"play":     command((*stage).play),
			"click":    command((*stage).click),
			"hover":    command((*stage).hover),
			"wheel":    command((*stage).wheel),
			"resize":   command((*stage).resize),
			"after":    command((*stage).wait),
			"gone":     command((*stage).gone),
			"expect":   command((*stage).expect),
			"screen":   command((*stage).printScreen),
			"pictures": command((*stage).printPictures),
			"exited":   command((*stage).exited),
		},
	})
}

type stageKey struct{}

// stage is one scenario's program, and the command being run on it.
type stage struct {
	tb       testing.TB
	hub      *room.Hub
	programs map[string]*program // by visitor
	program  *program
	// model and saves are those of the program that was started last.
	model *model.Model
	saves *store.Store
	// waited is the time, in nanoseconds, for the clocks of local games.
	waited  atomic.Int64
	script  *testscript.TestScript
	negated bool
}

func command(run func(*stage, []string)) func(*testscript.TestScript, bool, []string) {
	return func(script *testscript.TestScript, negated bool, args []string) {
		s, _ := script.Value(stageKey{}).(*stage)
		s.script, s.negated = script, negated
		run(s, args)
	}
}

func (s *stage) resize(args []string) {
	var size resized
	_, err := fmt.Sscanf(args[0], "%dx%d", &size.Width, &size.Height)
	s.script.Check(err)
	s.program.Send(size)
}

func (s *stage) expect(texts []string) {
	for _, text := range texts {
		shows := func(screen string) bool { return strings.Contains(ansi.Strip(screen), text) }
		if s.negated && shows(s.screen()) || !s.negated && !s.program.waitFor(shows) {
			s.script.Fatalf("wrong about %q on this screen:\n%s", text, ansi.Strip(s.screen()))
		}
	}
}

func (s *stage) gone(args []string) {
	if !s.program.waitFor(func(screen string) bool { return !strings.Contains(ansi.Strip(screen), args[0]) }) {
		s.script.Fatalf("%q stays on this screen:\n%s", args[0], ansi.Strip(s.screen()))
	}
}

func (s *stage) screen() string {
	screen, running := s.program.screen()
	if !running {
		s.script.Fatalf("the program has quit")
	}
	return screen
}

// roomCode is the one random thing on a screen.
var roomCode = regexp.MustCompile(`\b[A-Z]{3}-\d{4}\b`)

func (s *stage) printScreen(args []string) {
	screen := s.screen()
	if len(args) == 0 {
		screen = ansi.Strip(screen)
	}
	screen = roomCode.ReplaceAllString(screen, "BCD-1234")
	for line := range strings.Lines(strings.ReplaceAll(screen, "\x1b", "␛")) {
		_, err := fmt.Fprintln(s.script.Stdout(), strings.TrimRight(line, " \n"))
		s.script.Check(err)
	}
}

func (s *stage) exited([]string) {
	if !s.program.quits() {
		s.script.Fatalf("the program is still running")
	}
}

func (s *stage) printPictures([]string) {
	answer := make(pictureProbe, 1)
	s.program.Send(answer)
	for _, p := range <-answer {
		if sprite, c := p.Sprite, p.Sprite.Color; sprite.Shape != view.GridShape {
			_, err := fmt.Fprintf(s.script.Stdout(), "%s #%02x%02x%02x %dx%d at %d,%d\n", sprite.Shape, c.R, c.G, c.B, sprite.Columns, sprite.Lines, p.X, p.Y)
			s.script.Check(err)
		}
	}
}
