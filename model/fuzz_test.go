package model

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"tictactoe/internal/coach"
	"tictactoe/internal/match"
	"tictactoe/internal/room"
	"tictactoe/rules"
)

var (
	randomSteps = flag.Int("steps", 5_000, "messages for TestRandomInput")

	specialKeys = []rune{
		tea.KeyEnter, tea.KeyEnter, tea.KeyEnter, tea.KeyEscape, tea.KeyUp, tea.KeyDown, tea.KeyLeft, tea.KeyRight,
		tea.KeyTab, tea.KeyBackspace, tea.KeyHome, tea.KeyEnd, tea.KeyPgUp, tea.KeyPgDown,
	}
	typedKeys = []rune("abcdfghijklmnopqrstuvwxyz?/+-, 0123456789é名")
)

func randomMessage(random *rand.Rand, m *Model) tea.Msg {
	mouse := tea.Mouse{X: random.IntN(m.width+2) - 1, Y: random.IntN(m.height+2) - 1, Button: tea.MouseLeft}
	switch roll := random.IntN(100); {
	case roll < 1 || m.frame.TooSmall && roll < 30:
		return tea.WindowSizeMsg{Width: 1 + random.IntN(130), Height: 1 + random.IntN(42)}
	case roll < 2:
		return tea.PasteMsg{Content: "h8\x1b[2J\n" + strings.Repeat("名", random.IntN(40))}
	case roll < 3:
		return tea.PasteMsg{Content: "3x3\nb2 b1 a1 c3 a3 c1 a2"}
	case roll < 40:
		return tea.MouseClickMsg(mouse)
	case roll < 45:
		return tea.MouseMotionMsg(mouse)
	case roll < 50:
		mouse.Button = []tea.MouseButton{tea.MouseWheelUp, tea.MouseWheelDown}[roll%2]
		return tea.MouseWheelMsg(mouse)
	case roll < 53:
		return tea.KeyPressMsg{Code: rune("nrkt"[random.IntN(4)]), Mod: tea.ModCtrl}
	case roll < 80:
		return tea.KeyPressMsg{Code: specialKeys[random.IntN(len(specialKeys))]}
	}
	r := typedKeys[random.IntN(len(typedKeys))]
	return tea.KeyPressMsg{Code: r, Text: string(r)}
}

// Two visitors of one server take turns at random, so every screen is reached.
// In the bubble, time passes only when the test says so.
func TestRandomInput(t *testing.T) {
	steps := *randomSteps
	if testing.Short() {
		steps /= 5
	}
	synctest.Test(t, func(t *testing.T) {
		random, hub, engines := rand.New(rand.NewPCG(1, 2)), room.NewHub(50), coach.NewPool(2)
		defer hub.Close()
		var runners [2]runner
		seen := map[string]bool{}
		for step := range steps {
			i := random.IntN(2)
			// Fresh visitors keep coming back to the small board, where games end.
			if step%500 == 0 {
				for n := range runners {
					runners[n].stop()
					runners[n] = newRunner(hub, engines, n, step)
				}
			}
			r := runners[i]
			r.send(randomMessage(random, r.Model))
			time.Sleep(30 * time.Millisecond)
			seen[fmt.Sprintf("%T", r.top())] = true

			lines := strings.Split(r.View().Content, "\n")
			for _, line := range lines {
				if len(lines) > r.height || ansi.StringWidth(line) > r.width || strings.Contains(line, "\x1b[2J") {
					t.Fatalf("step %d at %dx%d:\n%s", step, r.width, r.height, ansi.Strip(r.View().Content))
				}
			}
			if fault := illegal(r.game.Game); fault != "" {
				t.Fatalf("step %d: %s in %v", step, fault, r.game.Game.Moves())
			}
		}
		for _, r := range runners {
			r.stop()
		}
		if len(seen) != 8 && !testing.Short() {
			t.Errorf("reached only %v", seen)
		}
	})
}

func newRunner(hub *room.Hub, engines *coach.Pool, n, step int) runner {
	name := []string{"ann", "名前"}[n]
	config := Config{ASCII: step%1500 == 0}
	config.Parts.Engines = engines
	config.Parts.Visitor = &room.Visitor{Hub: hub, ID: room.Identity(name), Name: name, Address: fmt.Sprint(step)}
	switch step / 500 % 9 {
	case 8:
		config.Parts.Puzzles = true
	case 0, 4:
		config.Parts.Seat, _ = config.Parts.Visitor.Enter(fmt.Sprint("room", step), match.Terms{})
	case 1, 5:
		config.Variant = new(rules.Classic())
	case 2, 6:
		config.Variant, config.Parts.Opponent.Level = new(rules.Classic()), coach.Easy
	}
	r := launch(config)
	if step/500%9 == 7 {
		r.send(tea.KeyPressMsg{Code: 's', Text: "s"}) // History
	}
	return r
}

func (r runner) stop() {
	if r.Model != nil {
		r.Close()
	}
}

// illegal says what is wrong with a position, judged by its squares alone.
func illegal(game rules.Game) string {
	v, goal := game.Variant(), min(game.Variant().Rows(), 5)
	counts, lines := map[rules.Mark]int{}, map[rules.Mark]bool{}
	for s := range v.Squares() {
		counts[game.At(s)]++
		for _, d := range [][2]int{{0, 1}, {1, 0}, {1, 1}, {1, -1}} {
			n := 1
			for n < goal && game.At(rules.Square{Row: s.Row + n*d[0], Column: s.Column + n*d[1]}) == game.At(s) {
				n++
			}
			lines[game.At(s)] = lines[game.At(s)] || n == goal
		}
	}
	switch first, second, winner := v.First(), v.First().Opponent(), game.Outcome().Winner(); {
	case !game.HasSetup() && (counts[first] != (game.Len()+1)/2 || counts[second] != game.Len()/2):
		return "the sides have not moved in turn"
	case v.Rules() == rules.Freestyle && (lines[first] != (winner == first) || lines[second] != (winner == second)):
		return "the lines and the winner disagree"
	}
	return ""
}
