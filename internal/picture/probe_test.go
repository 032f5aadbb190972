package picture

import (
	"math/rand/v2"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"

	"tictactoe/model"
	"tictactoe/view"
)

// methodOf is what each terminal is to get.
var methodOf = map[string]method{
	"kitty":            byKitty,
	"Konsole":          byKitty,
	"iTerm2":           byKitty,
	"Warp":             byKitty,
	"xterm.js":         bySixel,
	"WezTerm":          bySixel,
	"foot":             bySixel,
	"xterm with Sixel": bySixel,
	"Windows Terminal": bySixel,
	"xterm":            textOnly,
	"tmux":             textOnly,
	"Apple Terminal":   textOnly,
	"Linux console":    textOnly,
}

// shuffle mixes the answers of a round, but for the fence. It keeps the order of those that have one form.
func shuffle(answers []tea.Msg, random *rand.Rand) {
	isLimit := func(i int) bool {
		_, ok := answers[i].(uv.UnknownCsiEvent)
		return ok
	}
	for range 20 {
		i := random.IntN(len(answers))
		if i+2 < len(answers) && (!isLimit(i) || !isLimit(i+1)) {
			answers[i], answers[i+1] = answers[i+1], answers[i]
		}
	}
}

func TestEachTerminalGetsWhatWorksAndNothingElseFirst(t *testing.T) {
	for name, kind := range kinds {
		for seed := range uint64(6) {
			synctest.Test(t, func(t *testing.T) {
				random := rand.New(rand.NewPCG(seed, 0))
				mode := []view.PictureMode{view.PicturesAuto, view.PicturesOn}[seed%2]
				want := methodOf[name]
				wantedCell := cellSize{width: kind.Cell().X, height: kind.Cell().Y}

				s := open(t, model.Config{Pictures: mode})
				if seed%3 == 0 {
					s.send(tea.WindowSizeMsg{Width: 100, Height: 30})
				}
				for s.answered < len(s.asked) {
					answers := s.round(kind)
					shuffle(answers, random)
					for _, answer := range answers {
						s.send(answer)
						right := s.screen.method == want && s.screen.probe.cell() == wantedCell
						if s.screen.method != textOnly && !right {
							t.Fatalf("%s, %s: method %d at %v", name, mode, s.screen.method, s.screen.probe.cell())
						}
					}
				}

				if s.screen.method != want {
					t.Errorf("%s, %s: method %d, want %d", name, mode, s.screen.method, want)
				}
			})
		}
	}
}

func TestATerminalThatNamesItselfLateGetsNoKittyFrame(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		kind := kinds["xterm.js"]
		s := open(t, model.Config{})

		first := s.round(kind)
		name, rest := first[0], first[1:]
		s.send(rest...)

		second := s.round(kind)
		answers, fenced := second[:len(second)-1], second[len(second)-1]
		s.send(answers...)
		s.send(name, fenced)
		if s.screen.method != bySixel || len(s.terminal.images) > 0 {
			t.Errorf("method %d, with %d kitty images", s.screen.method, len(s.terminal.images))
		}
	})
}

func TestNoTerminalIsAskedWhatItMightPrint(t *testing.T) {
	const harmless = "\x1b[>q\x1b[16t\x1b[14t\x1b[0c"
	for _, name := range []string{"Apple Terminal", "Linux console", "tmux"} {
		synctest.Test(t, func(t *testing.T) {
			s := open(t, model.Config{Pictures: view.PicturesOn})
			s.answerAs(kinds[name])
			if s.asked != harmless {
				t.Errorf("%s was asked %q", name, s.asked)
			}
		})
	}
}

func TestNothingIsAskedWherePicturesAreNotWanted(t *testing.T) {
	for name, test := range map[string]struct {
		config model.Config
		env    string
	}{
		"tmux":               {env: "TERM=tmux-256color"},
		"tmux in disguise":   {env: "TMUX=/tmp/socket"},
		"screen":             {env: "TERM=screen"},
		"screen in disguise": {env: "STY=1.pts-0"},
		"off":                {config: model.Config{Pictures: view.PicturesOff}},
		"ascii":              {config: model.Config{ASCII: true}},
		"mono":               {config: model.Config{Theme: "mono"}},
	} {
		synctest.Test(t, func(t *testing.T) {
			s := open(t, test.config, test.env)
			if s.asked != "" || s.screen.method != textOnly {
				t.Errorf("%s: asked %q, and chose method %d", name, s.asked, s.screen.method)
			}
		})
	}
}

func TestASilentTerminalGetsPicturesOnlyOnDemand(t *testing.T) {
	for mode, want := range map[view.PictureMode]method{view.PicturesAuto: textOnly, view.PicturesOn: byKitty} {
		synctest.Test(t, func(t *testing.T) {
			s := open(t, model.Config{Pictures: mode})
			s.send(overdueMsg{})
			if s.screen.method != want {
				t.Errorf("%s: method %d", mode, s.screen.method)
			}
		})
	}
}

func TestAnswersAreExpectedOnlyForAWhile(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		silent, answering := open(t, model.Config{}), open(t, model.Config{})
		answering.answerAs(kinds["foot"])
		if !silent.screen.ExpectsAnswers() || answering.screen.ExpectsAnswers() {
			t.Error("only the silent terminal owes answers")
		}

		time.Sleep(time.Second)
		if silent.screen.ExpectsAnswers() {
			t.Error("answers are still expected after a second")
		}
	})
}

func TestARefusalEndsTheKittyProtocol(t *testing.T) {
	for name, want := range map[string]method{"kitty": textOnly, "Konsole": bySixel} {
		synctest.Test(t, func(t *testing.T) {
			s := open(t, model.Config{})
			s.answerAs(kinds[name])
			s.send(uv.KittyGraphicsEvent{Payload: []byte("ENOSPC")})
			s.frame("text")
			if s.screen.method != want || len(s.terminal.images) > 0 {
				t.Errorf("%s: method %d, with %d kitty images", name, s.screen.method, len(s.terminal.images))
			}
		})
	}
}

func TestAWindowLargerThanXtermsImagesIsMeasuredByItsPty(t *testing.T) {
	kind := kinds["xterm with Sixel"]
	kind.CellWidth = 11
	kind.CellHeight = 22

	for pty, want := range map[pixelSize]cellSize{{}: {}, {1324, 884}: {11, 22}} {
		synctest.Test(t, func(t *testing.T) {
			s := open(t, model.Config{})
			s.screen.MeasureWindowBy(func() (int, int) { return pty.width, pty.height })
			s.answerAs(kind)

			got := s.screen.probe.known.cell
			if got != want || (s.screen.method == bySixel) != want.plausible() {
				t.Errorf("a pty of %v gives a cell of %v, and method %d", pty, got, s.screen.method)
			}
		})
	}
}

func TestAbsurdAnswersGetText(t *testing.T) {
	for name, answer := range map[string]string{
		"a vast cell":    "\x1b[6;9999;9999t",
		"a vast window":  "\x1b[6;512;128t",
		"a tiny cell":    "\x1b[6;4;3t",
		"four registers": "\x1b[?1;0;4S",
		"no width":       strings.Repeat("\x1b[?2;0;0;0S ", 2),
	} {
		synctest.Test(t, func(t *testing.T) {
			s := open(t, model.Config{Pictures: view.PicturesOn})
			s.answerAs(kinds["Windows Terminal"])
			for part := range strings.FieldsSeq(answer) {
				s.send(decodeAnswer(part))
			}
			if s.screen.method != textOnly {
				t.Errorf("%s: method %d", name, s.screen.method)
			}
		})
	}
}
