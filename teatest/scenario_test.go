package teatest

import (
	"flag"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"github.com/rogpeppe/go-internal/testscript"

	"tictactoe/internal/ladder"
	"tictactoe/internal/names"
	"tictactoe/internal/room"
	"tictactoe/internal/store"
	"tictactoe/internal/termtest"
	"tictactoe/model"
	"tictactoe/view"
)

func TestMain(m *testing.M) {
	termtest.RunMoreAtOnce()
	m.Run()
}

func TestScenarios(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:           "scenarios",
		UpdateScripts: flag.Lookup("update").Value.String() == "true", // Charm's teatest defines the flag
		Setup:         setUp,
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

// stageKey finds the stage among a script's values.
type stageKey struct{}

func setUp(env *testscript.Env) error {
	const maxRooms = 10

	tb, _ := env.T().(testing.TB)
	s := &stage{tb: tb, programs: map[string]*program{}}
	s.hub = room.NewHub(maxRooms, s.Now)
	register := new(names.Register)
	s.hub.KeepNames(register)
	s.hub.KeepLadder(ladder.New(register, nil, nil), func(string) store.Quota { return store.Unlimited{} })

	env.Values[stageKey{}] = s
	env.Defer(s.hub.Close)
	return nil
}

// stage is one scenario's program, and the command being run on it.
type stage struct {
	tb       testing.TB
	hub      *room.Hub
	programs map[string]*program // by visitor
	program  *program
	// inviter is that of the local program that was started last.
	inviter *inviter
	// model and saves are those of the program that was started last.
	model *model.Model
	saves *store.Store
	// waited is the time, in nanoseconds, that the scenario has let pass.
	waited  atomic.Int64
	script  *testscript.TestScript
	negated bool
}

// command makes a method of the stage into a command of testscript.
func command(run func(*stage, []string)) func(*testscript.TestScript, bool, []string) {
	return func(script *testscript.TestScript, negated bool, args []string) {
		s, _ := script.Value(stageKey{}).(*stage)
		s.script = script
		s.negated = negated
		run(s, args)
	}
}

func (s *stage) resize(args []string) {
	var size resized
	_, err := fmt.Sscanf(args[0], "%dx%d", &size.Width, &size.Height)
	s.script.Check(err)
	s.program.Send(size)
}

// shows returns the condition that a screen has a text on it.
func shows(text string) func(screen string) bool {
	return func(screen string) bool { return strings.Contains(ansi.Strip(screen), text) }
}

func (s *stage) expect(texts []string) {
	for _, text := range texts {
		if s.negated {
			s.demandAbsent(text)
		} else {
			s.await(text)
		}
	}
}

func (s *stage) await(text string) {
	if !s.program.waitFor(shows(text)) {
		s.script.Fatalf("%q does not appear on this screen:\n%s", text, s.plainScreen())
	}
}

func (s *stage) demandAbsent(text string) {
	screen := s.plainScreen()
	if strings.Contains(screen, text) {
		s.script.Fatalf("%q is on this screen:\n%s", text, screen)
	}
}

func (s *stage) gone(args []string) {
	text := args[0]
	absent := func(screen string) bool { return !shows(text)(screen) }
	if !s.program.waitFor(absent) {
		s.script.Fatalf("%q stays on this screen:\n%s", text, s.plainScreen())
	}
}

func (s *stage) screen() string {
	screen, running := s.program.screen()
	if !running {
		s.script.Fatalf("the program has quit")
	}
	return screen
}

func (s *stage) plainScreen() string { return ansi.Strip(s.screen()) }

// roomCode is the one random thing on a screen.
var roomCode = regexp.MustCompile(`\b[A-Z]{3}-\d{4}\b`)

func (s *stage) printScreen(args []string) {
	screen := s.screen()
	s.program.expectSameOnBoth(s.tb, s.program.Output())

	if !slices.Contains(args, "-color") {
		screen = ansi.Strip(screen)
	}
	screen = roomCode.ReplaceAllString(screen, "BCD-1234")
	screen = strings.ReplaceAll(screen, "\x1b", "␛")

	for line := range strings.Lines(screen) {
		s.printLine(strings.TrimRight(line, " \n"))
	}
}

func (s *stage) printLine(line string) {
	_, err := fmt.Fprintln(s.script.Stdout(), line)
	s.script.Check(err)
}

func (s *stage) exited([]string) {
	if !s.program.quits() {
		s.script.Fatalf("the program is still running")
	}
}

func (s *stage) printPictures(shapes []string) {
	wanted := func(shape view.Shape) bool {
		if len(shapes) == 0 {
			return shape != view.GridShape // it is on every square
		}
		return slices.Contains(shapes, string(shape))
	}

	for _, placement := range s.program.pictures() {
		if wanted(placement.Sprite.Shape) {
			s.printLine(describePicture(placement))
		}
	}
}

func describePicture(p view.Placement) string {
	sprite := p.Sprite
	color := fmt.Sprintf("#%02x%02x%02x", sprite.Color.R, sprite.Color.G, sprite.Color.B)
	line := fmt.Sprintf("%s %s %dx%d at %d,%d", sprite.Shape, color, sprite.Columns, sprite.Lines, p.X, p.Y)
	if sprite.Rising {
		line += " rising"
	}
	if sprite.Faint {
		line += " faint"
	}
	if sprite.Text != "" {
		line += " " + sprite.Text
	}
	return line
}
