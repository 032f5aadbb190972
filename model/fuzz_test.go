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
	"tictactoe/view"
)

var randomSteps = flag.Int("steps", 1_100, "messages for TestRandomInput")

// stepsPerVisit is short, since random input soon strays from the small boards, where games end.
const stepsPerVisit = 100

// eraseScreen must never get from a paste to the terminal.
const eraseScreen = "\x1b[2J"

var (
	specialKeys = []rune{
		tea.KeyEnter, tea.KeyEnter, tea.KeyEnter, tea.KeyEscape, tea.KeyUp, tea.KeyDown, tea.KeyLeft, tea.KeyRight,
		tea.KeyTab, tea.KeyBackspace, tea.KeyHome, tea.KeyEnd, tea.KeyPgUp, tea.KeyPgDown,
	}
	typedKeys   = []rune("abcdfghijklmnopqrstuvwxyz?/+-, 0123456789é名")
	controlKeys = []rune(ctrlN + ctrlR + ctrlK + ctrlT + ctrlG + ctrlX)
)

// Two visitors of one server take turns at random, so every screen is reached.
// In the bubble, time passes only when the test says so.
func TestRandomInput(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 2))
	screensSeen := map[string]bool{}

	for visit := range *randomSteps / stepsPerVisit {
		synctest.Test(t, func(t *testing.T) {
			visitors := launchVisitors(t, visit)
			for range stepsPerVisit {
				r := oneOf(random, visitors)
				r.send(randomMessage(random, r.Model))
				time.Sleep(30 * time.Millisecond)

				screensSeen[fmt.Sprintf("%T", r.top())] = true
				r.checkFrame()
				checkPosition(t, r.game.Game)
			}
		})
	}

	const kindsOfScreen = 7
	if len(screensSeen) < kindsOfScreen { // a long run also finds the ladder, and sets up a position
		t.Errorf("reached only %v", screensSeen)
	}
}

// starts is the places where a visit may begin: by the configuration, then by a paste and keys.
var starts = []struct {
	inRoom, classic, puzzles bool
	level                    coach.Level
	paste, keys              string
}{
	{inRoom: true},
	{classic: true},
	{classic: true, level: coach.Easy},
	{},
	{keys: "s"},                // History
	{keys: "o"},                // Online
	{puzzles: true, keys: esc}, // their list
	{keys: "5x6" + enter},      // a board that is soon searched and soon full
	{paste: wonGame},
	{paste: wonGame, keys: "hhe"}, // Explore
	{puzzles: true},
}

func launchVisitors(t *testing.T, visit int) []*runner {
	engines := coach.NewPool(2)
	hub := room.NewHub(50, time.Now)
	t.Cleanup(func() { hub.Close() })
	start := starts[visit%len(starts)]

	var visitors []*runner
	for _, name := range []string{"ann", "名前"} {
		config := visiting(hub, name)
		if start.inRoom {
			config = seated(t, hub, name, match.Terms{})
		}
		if start.classic {
			config.Variant = new(rules.Classic())
		}
		config.Parts.Visitor.Arrive()
		if visit%4 == 1 {
			config.Parts.Wishes.Clock = &match.Clock{Base: 3 * time.Second}
		}
		config.ASCII = visit%3 == 0
		config.NoSweep = false
		config.Parts.Engines = engines.SearchingUpTo(500)
		config.Parts.Puzzles = start.puzzles
		config.Parts.Opponent.Level = start.level

		r := launch(t, config)
		if start.paste != "" {
			r.pasteText(start.paste)
		}
		r.typeKeys(start.keys)
		if visit%2 == 1 {
			r.challenged(fmt.Sprint("guest", len(visitors)))
		}
		visitors = append(visitors, r)
	}
	return visitors
}

func oneOf[T any](random *rand.Rand, values []T) T { return values[random.IntN(len(values))] }

func randomMessage(random *rand.Rand, m *Model) tea.Msg {
	percent := random.IntN(100)
	resizes := percent < 1 || (m.frame.TooSmall && percent < 30)

	switch {
	case resizes:
		return tea.WindowSizeMsg{Width: 1 + random.IntN(130), Height: 1 + random.IntN(42)}
	case percent < 2:
		return tea.PasteMsg{Content: "h8" + eraseScreen + "\n" + strings.Repeat("名", random.IntN(40))}
	case percent < 3:
		return tea.PasteMsg{Content: wonGame}
	case percent < 40:
		return tea.MouseClickMsg(randomMouse(random, m, tea.MouseLeft))
	case percent < 45:
		return tea.MouseMotionMsg(randomMouse(random, m, tea.MouseLeft))
	case percent < 50:
		wheel := oneOf(random, []tea.MouseButton{tea.MouseWheelUp, tea.MouseWheelDown})
		return tea.MouseWheelMsg(randomMouse(random, m, wheel))
	case percent < 53:
		return keyOf(oneOf(random, controlKeys))
	case percent < 80:
		return tea.KeyPressMsg{Code: oneOf(random, specialKeys)}
	}
	return keyOf(oneOf(random, typedKeys))
}

// randomMouse points anywhere in the window or just outside, but mostly at a target.
func randomMouse(random *rand.Rand, m *Model, button tea.MouseButton) tea.Mouse {
	const tries = 10

	mouse := tea.Mouse{Button: button}
	for range tries {
		mouse.X = random.IntN(m.width+2) - 1
		mouse.Y = random.IntN(m.height+2) - 1
		if m.frame.At(mouse.X, mouse.Y).Part != view.OnNothing {
			break
		}
	}
	return mouse
}

// checkFrame demands a frame that fits the window, and has nothing that was pasted to harm it.
func (r *runner) checkFrame() {
	content := r.View().Content
	lines := strings.Split(content, "\n")

	fits := len(lines) <= r.height
	for _, line := range lines {
		fits = fits && ansi.StringWidth(line) <= r.width
	}
	if !fits || strings.Contains(content, eraseScreen) {
		r.t.Fatalf("at %dx%d:\n%s", r.width, r.height, r.screen())
	}

	r.checkNothingLost()

	// This fails if a description refers to something that is changed afterwards.
	described := r.Describe()
	described.Pointer = r.underPointer()
	if afresh := view.Render(described).Content; content != afresh {
		r.t.Fatalf("the window shows\n%s\nin place of\n%s", content, afresh)
	}
}

// checkPosition judges a game by its squares alone.
func checkPosition(t *testing.T, game rules.Game) {
	variant := game.Variant()
	counts := map[rules.Mark]int{}
	hasLine := map[rules.Mark]bool{}
	for square := range variant.Squares() {
		mark := game.At(square)
		counts[mark]++
		hasLine[mark] = hasLine[mark] || beginsLine(game, square)
	}

	first, second := variant.First(), variant.First().Opponent()
	inTurn := counts[first] == (game.Len()+1)/2 && counts[second] == game.Len()/2
	if !inTurn && !game.HasSetup() {
		t.Fatalf("the sides have not moved in turn in %v", game.Moves())
	}

	for _, mark := range []rules.Mark{first, second} {
		won := game.Outcome().Winner() == mark
		if variant.Rules() == rules.Freestyle && hasLine[mark] != won {
			t.Fatalf("the lines and the winner disagree in %v", game.Moves())
		}
	}
}

// beginsLine reports whether enough marks to win are alike, from a square on.
func beginsLine(game rules.Game, from rules.Square) bool {
	goal := min(game.Variant().Rows(), 5)

	for _, step := range []struct{ rows, columns int }{{0, 1}, {1, 0}, {1, 1}, {1, -1}} {
		length := 0
		for square := from; length < goal && game.At(square) == game.At(from); length++ {
			square.Row += step.rows
			square.Column += step.columns
		}
		if length == goal {
			return true
		}
	}
	return false
}
