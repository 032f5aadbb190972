package model

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"tictactoe/internal/coach"
	"tictactoe/internal/command"
	"tictactoe/internal/gametest"
	"tictactoe/rules"
	"tictactoe/view"
)

// The control codes that keyOf takes for keys.
const (
	enter = "\r"
	esc   = "\x1b"
	tab   = "\t"
	ctrlC = "\x03"
	ctrlK = "\x0b"
	ctrlL = "\x0c"
	ctrlN = "\x0e"
	ctrlO = "\x0f"
	ctrlR = "\x12"
	ctrlT = "\x14"
)

var usualWindow = tea.WindowSizeMsg{Width: 80, Height: 24}

// runner does Bubble Tea's part in a synctest bubble: it runs commands and hands back their messages.
type runner struct {
	*Model
	t       *testing.T
	results chan tea.Msg

	// bells and exited are what the model has asked of the terminal.
	bells  int
	exited bool
}

// inBubble makes a subtest in which time passes only when the test sleeps.
func inBubble(t *testing.T, name string, test func(t *testing.T)) {
	t.Run(name, func(t *testing.T) { synctest.Test(t, test) })
}

// launch starts a model, which is closed at the end of the test.
func launch(t *testing.T, config Config) *runner {
	// No time passes while the engine thinks, so it must stop by itself.
	if config.Parts.Engines == nil {
		config.Parts.Engines = coach.NewOwnPool(2).SearchingUpTo(5000)
	}
	r := &runner{Model: New(config), t: t, results: make(chan tea.Msg, 1000)}
	t.Cleanup(r.Close)

	r.run(r.Init())
	r.send(usualWindow)
	return r
}

// classicGame is the configuration of a classic game for two, in which nothing moves by itself.
func classicGame() Config { return Config{Variant: new(rules.Classic()), NoSweep: true} }

// run starts a command, or each of a batch.
func (r *runner) run(cmd tea.Cmd) {
	if cmd == nil {
		return
	}

	go func() {
		switch msg := cmd().(type) {
		case nil:
		case tea.BatchMsg:
			for _, cmd := range msg {
				r.run(cmd)
			}
		default:
			r.results <- msg
		}
	}()
}

// update handles one message, and leaves the results of its commands waiting.
func (r *runner) update(msg tea.Msg) {
	switch msg := msg.(type) {
	case tea.RawMsg:
		r.bells += strings.Count(fmt.Sprint(msg.Msg), "\a")
	case tea.QuitMsg:
		r.exited = true
	}

	_, cmd := r.Update(msg)
	r.run(cmd)
}

// takeResults returns the results that need no more time, and does not hand them to the model.
func (r *runner) takeResults() []tea.Msg {
	synctest.Wait()

	var results []tea.Msg
	for len(r.results) > 0 {
		results = append(results, <-r.results)
	}
	return results
}

// settle handles every result that needs no more time.
func (r *runner) settle() {
	for synctest.Wait(); len(r.results) > 0; synctest.Wait() {
		r.update(<-r.results)
	}
}

func (r *runner) send(messages ...tea.Msg) {
	for _, msg := range messages {
		r.update(msg)
		r.settle()
	}
}

// wait lets time pass in small steps, as each frame asks for the next.
func (r *runner) wait(duration time.Duration) {
	const step = 5 * time.Millisecond
	for range duration / step {
		time.Sleep(step)
		r.settle()
	}
}

// keyOf takes a character for its key, and most control codes for Ctrl and a letter.
func keyOf(r rune) tea.KeyPressMsg {
	switch {
	case r == tea.KeyEnter, r == tea.KeyEscape, r == tea.KeyTab:
		return tea.KeyPressMsg{Code: r}
	case r < ' ':
		return tea.KeyPressMsg{Code: r + 'a' - 1, Mod: tea.ModCtrl}
	}
	return tea.KeyPressMsg{Code: r, Text: string(r)}
}

func (r *runner) typeKeys(keys string) {
	for _, k := range keys {
		r.send(keyOf(k))
	}
}

// typeAhead types faster than any command can answer.
func (r *runner) typeAhead(keys string) {
	for _, k := range keys {
		r.update(keyOf(k))
	}
}

// pressKeys sends keys that have no character, such as tea.KeyUp.
func (r *runner) pressKeys(codes ...rune) {
	for _, code := range codes {
		r.send(tea.KeyPressMsg{Code: code})
	}
}

// play types moves such as "h8 i9".
func (r *runner) play(moves string) {
	r.settle()
	for move := range strings.FieldsSeq(moves) {
		r.typeKeys(move + enter)
	}
}

func (r *runner) pasteText(text string) { r.send(tea.PasteMsg{Content: text}) }

// cellsOf returns a click for each cell of the frame that has a target.
func (r *runner) cellsOf(wanted func(view.Target) bool) []tea.MouseClickMsg {
	var cells []tea.MouseClickMsg
	for y := range r.height {
		for x := range r.width {
			if wanted(r.frame.At(x, y)) {
				cells = append(cells, tea.MouseClickMsg{X: x, Y: y, Button: tea.MouseLeft})
			}
		}
	}

	if len(cells) == 0 {
		r.t.Helper()
		r.t.Fatalf("the target is not on this screen:\n%s", r.screen())
	}
	return cells
}

func isButton(id command.ID) func(view.Target) bool {
	return func(t view.Target) bool { return t.Part == view.OnButton && t.Action == view.Action(id) }
}

func (r *runner) clickOnSquare(name string) tea.MouseClickMsg {
	square := gametest.Square(r.t, name)
	return r.cellsOf(func(t view.Target) bool { return t.Part == view.OnSquare && t.Square == square })[0]
}

func (r *runner) screen() string { return ansi.Strip(r.View().Content) }

// expect settles, and then demands that the screen shows each text.
func (r *runner) expect(texts ...string) {
	r.t.Helper()
	r.settle()
	r.expectNow(texts...)
}

func (r *runner) expectNow(texts ...string) {
	r.t.Helper()
	for _, text := range texts {
		if !strings.Contains(r.screen(), text) {
			r.t.Fatalf("no %q on this screen:\n%s", text, r.screen())
		}
	}
}

func (r *runner) expectNo(text string) {
	r.t.Helper()
	r.settle()
	if strings.Contains(r.screen(), text) {
		r.t.Fatalf("%q is on this screen:\n%s", text, r.screen())
	}
}

// expectMoves demands the moves of the open game, as "[H8 I9]", with no dialog over it.
func (r *runner) expectMoves(want string) {
	r.t.Helper()
	r.settle()
	if got := fmt.Sprint(r.game.Game.Moves()); got != want || r.dialog != nil {
		r.t.Fatalf("got the moves %s, want %s and no dialog:\n%s", got, want, r.screen())
	}
}
