package view

import (
	"fmt"
	"sync"
	"testing"

	"github.com/charmbracelet/colorprofile"

	"tictactoe/rules"
)

func purgeCaches() {
	buttonCache.Purge()
	keyHelpCache.Purge()
	artCache.Purge()
	latestDrawings.Purge()
	paletteCache.Purge()
}

// If a cache's key lacks something that the drawing depends on, a frame comes out
// differently after a similar one. On a server that one may be another player's.
func TestAFrameDoesNotDependOnThoseBefore(t *testing.T) {
	game := gameOn(t, "5", "a1 b2 c3")
	changes := map[string]func(*Screen, *Play){
		"theme":        func(s *Screen, _ *Play) { s.Look.Theme = woodTheme },
		"colour depth": func(s *Screen, _ *Play) { s.Look.Colors = colorprofile.ANSI },
		"ASCII":        func(s *Screen, _ *Play) { s.Look.ASCII = true },
		"pictures":     func(s *Screen, _ *Play) { s.Look.Pictures = true },
		"dialog":       func(s *Screen, _ *Play) { s.Dialog = &Dialog{Title: "A dialog"} },
		"width":        func(s *Screen, _ *Play) { s.Width += 6 },
		"height":       func(s *Screen, _ *Play) { s.Height -= 8 },
		"pointer":      func(s *Screen, _ *Play) { s.Pointer = Target{Part: OnButton, Action: 1} },
		"help's key":   func(s *Screen, _ *Play) { s.Keys[0].Key = "x" },
		"help's label": func(s *Screen, _ *Play) { s.Keys[0].Label = "jump" },

		"button's label":    func(_ *Screen, p *Play) { p.Buttons[0].Label = "Back" },
		"button's key":      func(_ *Screen, p *Play) { p.Buttons[0].Key = "b" },
		"button's disabled": func(_ *Screen, p *Play) { p.Buttons[0].Disabled = true },
		"button's focus":    func(_ *Screen, p *Play) { p.Buttons[2].Focused = true },

		"status": func(_ *Screen, p *Play) { p.Status = "X waits" },
		"detail": func(_ *Screen, p *Play) { p.Detail = "Wait" },
		"mark":   func(_ *Screen, p *Play) { p.Mark = rules.O },
		"name":   func(_ *Screen, p *Play) { p.Players[0].Name = "eve" },
		"tag":    func(_ *Screen, p *Play) { p.Players[0].Tag = "away" },
		"score":  func(_ *Screen, p *Play) { p.Players[0].Score = "3" },
		"clock":  func(_ *Screen, p *Play) { p.Players[0].Clock = "4:58" },
		"hurry":  func(_ *Screen, p *Play) { p.Players[0].Hurry = true },
		"turn":   func(_ *Screen, p *Play) { p.Players[0].ToMove = false },

		"landing":      func(_ *Screen, p *Play) { p.Board.Landing = 1 },
		"line":         func(_ *Screen, p *Play) { p.Line = gameOn(t, "5", "a1 b2 d4") },
		"moves played": func(_ *Screen, p *Play) { p.Board.Game = game },
	}
	changed := func(change func(*Screen, *Play)) Screen {
		play := samplePlay(game)
		play.Board.Game = game.Rewind(2)
		screen := Screen{Width: 100, Height: 32, Keys: []Button{{Key: "m", Label: "move"}}}
		change(&screen, &play)
		screen.Body = play
		return screen
	}

	base := changed(func(*Screen, *Play) {})
	for name, change := range changes {
		checkIndependent(t, name, base, changed(change))
	}
}

func TestAReviewHasAMoveListOfItsOwn(t *testing.T) {
	game := gameOn(t, "5", "a1")
	list := func(review *Review) Screen {
		play := Play{Board: Board{Game: game.Rewind(0)}, Line: game, Review: review}
		return Screen{Width: 30, Height: 10, Body: movesOnly{play}}
	}

	// Only outside a review are the moves still to come greyed.
	unremarked := list(&Review{Remarks: []string{""}})
	checkIndependent(t, "review", list(nil), unremarked)
	checkIndependent(t, "remarks", unremarked, list(&Review{Remarks: []string{"??"}}))
}

func TestAScrolledMoveListIsNotTheUnscrolledOne(t *testing.T) {
	play := samplePlay(longGame(t))
	unscrolled := Screen{Width: 30, Height: 10, Body: movesOnly{play}}
	play.Scroll.Moves = 3
	checkIndependent(t, "scroll", unscrolled, Screen{Width: 30, Height: 10, Body: movesOnly{play}})
}

// movesOnly is a body that gives the move list the whole window.
type movesOnly struct{ Play }

func (m movesOnly) draw(c *canvas, _ *Screen) { m.drawMoves(c, c.rect) }

func checkIndependent(t *testing.T, name string, first, second Screen) {
	t.Helper()
	purgeCaches()
	want := Render(second).Content

	purgeCaches()
	if Render(first).Content == want {
		t.Errorf("%s: the change does not show", name)
	}
	if Render(second).Content != want {
		t.Errorf("%s: a part of the frame before is shown", name)
	}
}

func TestACacheForgetsWhatIsLongestUnused(t *testing.T) {
	made := 0
	c := newCache[string, int](2)
	for _, key := range []string{"a", "b", "a", "c", "a", "b"} {
		c.get(key, func() int {
			made++
			return made
		})
	}
	if made != 4 {
		t.Errorf("made %d values, want a, b, c and b again", made)
	}
}

func TestSessionsDrawAtTheSameTime(t *testing.T) {
	game := gameOn(t, "5", "a1 b2 c3")
	var screens []Screen
	var want []string
	for i, theme := range Themes() {
		play := samplePlay(game)
		play.Players[0].Name = fmt.Sprint("player ", i)
		screen := sampleScreen(play, 80, 24).with(Look{Theme: theme})
		screens = append(screens, screen)
		want = append(want, Render(screen).Content)
	}

	purgeCaches()
	var sessions sync.WaitGroup
	for i, screen := range screens {
		sessions.Go(func() {
			for range 10 {
				if Render(screen).Content != want[i] {
					t.Errorf("session %d drew another frame", i)
				}
			}
		})
	}
	sessions.Wait()
}
