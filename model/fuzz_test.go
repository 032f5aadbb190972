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

	"tictactoe/internal/engine"
	"tictactoe/internal/room"
	"tictactoe/rules"
)

var (
	randomSteps = flag.Int("steps", 10_000, "messages for TestRandomInput")

	specialKeys = []rune{
		tea.KeyEnter, tea.KeyEnter, tea.KeyEnter, tea.KeyEscape, tea.KeyUp, tea.KeyDown, tea.KeyLeft, tea.KeyRight,
		tea.KeyTab, tea.KeyBackspace, tea.KeyHome, tea.KeyEnd, tea.KeyPgUp, tea.KeyPgDown,
	}
	typedKeys = []rune("abcdfghijklmnopqrstuvwxy?/+-, 0123456789é名")
)

func randomMessage(random *rand.Rand, m *Model) tea.Msg {
	mouse := tea.Mouse{X: random.IntN(m.width+2) - 1, Y: random.IntN(m.height+2) - 1, Button: tea.MouseLeft}
	switch roll := random.IntN(100); {
	case roll < 1 || m.frame.TooSmall && roll < 30:
		return tea.WindowSizeMsg{Width: 1 + random.IntN(130), Height: 1 + random.IntN(42)}
	case roll < 2:
		return tea.PasteMsg{Content: "h8\x1b[2J\n" + strings.Repeat("名", random.IntN(40))}
	case roll < 40:
		return tea.MouseClickMsg(mouse)
	case roll < 45:
		return tea.MouseMotionMsg(mouse)
	case roll < 50:
		mouse.Button = []tea.MouseButton{tea.MouseWheelUp, tea.MouseWheelDown}[roll%2]
		return tea.MouseWheelMsg(mouse)
	case roll < 80:
		return tea.KeyPressMsg{Code: specialKeys[random.IntN(len(specialKeys))]}
	}
	r := typedKeys[random.IntN(len(typedKeys))]
	return tea.KeyPressMsg{Code: r, Text: string(r)}
}

// runner does Bubble Tea's part: it runs commands and hands back their messages.
type runner struct {
	*Model
	results chan tea.Msg
}

func (r runner) run(cmd tea.Cmd) {
	if cmd != nil {
		go func() { r.results <- cmd() }()
	}
}

// send handles a message, and then every result that needs no more time.
func (r runner) send(msg tea.Msg) {
	for {
		if batch, ok := msg.(tea.BatchMsg); ok {
			for _, cmd := range batch {
				r.run(cmd)
			}
		} else {
			_, cmd := r.Update(msg)
			r.run(cmd)
		}
		synctest.Wait()
		select {
		case msg = <-r.results:
		default:
			return
		}
	}
}

// Two visitors of one server take turns at random, so every screen is reached.
// In the bubble, time passes only when the test says so.
func TestRandomInput(t *testing.T) {
	steps := *randomSteps
	if testing.Short() {
		steps /= 5
	}
	synctest.Test(t, func(t *testing.T) {
		random, hub, engines := rand.New(rand.NewPCG(1, 2)), room.NewHub(50), engine.NewPool(2)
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
			seen[fmt.Sprintf("%T", r.screen)] = true

			lines := strings.Split(r.View().Content, "\n")
			for _, line := range lines {
				if len(lines) > r.height || ansi.StringWidth(line) > r.width || strings.Contains(line, "\x1b[2J") {
					t.Fatalf("step %d at %dx%d:\n%s", step, r.width, r.height, ansi.Strip(r.View().Content))
				}
			}
			if r.game != nil && !legal(r.game.state.Game) {
				t.Fatalf("step %d: illegal position %v", step, r.game.state.Game.Moves())
			}
		}
		for _, r := range runners {
			r.stop()
		}
		if len(seen) != 5 && !testing.Short() {
			t.Errorf("reached only %v", seen)
		}
	})
}

func newRunner(hub *room.Hub, engines *engine.Pool, n, step int) runner {
	name := []string{"ann", "名前"}[n]
	config := Config{ASCII: step%1500 == 0}
	config.Parts.Engines = engines
	config.Parts.Visitor = &room.Visitor{Hub: hub, ID: room.Identity(name), Name: name, Address: fmt.Sprint(step)}
	switch step / 500 % 4 {
	case 0:
		config.Parts.Seat, _ = config.Parts.Visitor.Enter(fmt.Sprint("room", step), rules.Classic())
	case 1:
		config.Variant = new(rules.Classic())
	case 2:
		config.Variant, config.Parts.Opponent.Level = new(rules.Classic()), engine.Easy
	}
	r := runner{New(config), make(chan tea.Msg, 100)}
	r.run(r.Init())
	r.send(tea.WindowSizeMsg{Width: 80, Height: 24})
	return r
}

func (r runner) stop() {
	if r.Model != nil {
		r.Close()
	}
}

// legal reports whether the squares hold exactly the marks that the moves put there.
func legal(game rules.Game) bool {
	again := rules.New(game.Variant())
	for _, move := range game.Moves() {
		again, _ = again.Play(move)
	}
	return again == game
}
