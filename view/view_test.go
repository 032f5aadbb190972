package view

import (
	"fmt"
	"strings"
	"testing"
	"unicode"

	"github.com/charmbracelet/x/ansi"

	"tictactoe/rules"
)

func gameOn(t *testing.T, size string, moves ...rules.Square) rules.Game {
	t.Helper()
	variant, err := rules.ParseVariant(size)
	game := rules.New(variant)
	for _, move := range moves {
		if err == nil {
			game, err = game.Play(move)
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func playScreen(game rules.Game, w, h int) Screen {
	return Screen{
		Width: w, Height: h,
		Body: Play{
			Board: Board{Game: game, Cursor: game.Last()}, Line: game, Title: "Title", Status: "Status", Mark: rules.X,
			Players: []Player{{Mark: rules.X, Name: "名前がとても長い人の名前がとても長い"}, {Mark: rules.O, Name: "Zoë\x1b[31m\a"}},
			Buttons: []Button{{Label: "Undo", Key: "u", Action: 1}},
		},
		Keys: []Button{{Label: "Help", Key: "?", Action: 2}},
	}
}

func cells(f Frame) [][]rune {
	var lines [][]rune
	for line := range strings.SplitSeq(ansi.Strip(f.Content), "\n") {
		lines = append(lines, []rune(line))
	}
	return lines
}

// Each square is drawn alone on the board. Whatever that changes must hit-test
// to the square, or to nothing if it is a ruled line.
func TestEveryDrawnSquareHitTestsToItself(t *testing.T) {
	for _, test := range []struct {
		size string
		w, h int
	}{{"3", 80, 24}, {"3", 30, 10}, {"5x20", 120, 40}, {"20", 80, 23}, {"20x5", 80, 24}, {"7", 120, 40}} {
		render := func(game rules.Game) Frame {
			return Render(Screen{Width: test.w, Height: test.h, Body: Play{Board: Board{Game: game}}})
		}
		empty := gameOn(t, test.size)
		before := cells(render(empty))
		for square := range empty.Variant().Squares() {
			frame, drawn := render(gameOn(t, test.size, square)), 0
			for y, line := range cells(frame) {
				for x, glyph := range line {
					if glyph == before[y][x] || strings.ContainsRune("▌", glyph) {
						continue
					}
					drawn++
					if got := frame.At(x, y); got != (Target{Part: OnSquare, Square: square}) {
						t.Fatalf("%+v: %v is drawn at %d,%d, which hit-tests to %+v", test, square, x, y, got)
					}
				}
			}
			if drawn == 0 {
				t.Fatalf("%+v: %v is not drawn", test, square)
			}
		}
	}
}

func TestLinesAndLabelsAreNoSquares(t *testing.T) {
	for _, size := range []string{"3", "9", "20"} {
		frame := Render(Screen{Width: 80, Height: 24, Body: Play{Board: Board{Game: gameOn(t, size)}}})
		for y, line := range cells(frame) {
			for x, glyph := range line {
				if !strings.ContainsRune(" ·▌▀", glyph) && frame.At(x, y).Part == OnSquare {
					t.Fatalf("size %s: %c at %d,%d is a square", size, glyph, x, y)
				}
			}
		}
	}
}

func TestFramesFillTheirWindowExactly(t *testing.T) {
	game := gameOn(t, "20", rules.Square{Row: 20, Column: 20})
	for w := 1; w <= 100; w += 3 {
		for h := 1; h <= 28; h += 3 {
			screen := playScreen(game, w, h)
			if (w+h)%2 == 0 {
				screen.Dialog = &Dialog{Text: []string{strings.Repeat("word ", 6)}, Buttons: screen.Keys}
			}
			lines := strings.Split(Render(screen).Content, "\n")
			for _, line := range lines {
				if len(lines) != h || ansi.StringWidth(line) != w {
					t.Fatalf("%dx%d: %d lines, one %d wide: %s", w, h, len(lines), ansi.StringWidth(line), ansi.Strip(line))
				}
			}
		}
	}
}

func TestTheLargestBoardFitsTheSmallestUsualWindow(t *testing.T) {
	for _, h := range []int{23, 24} {
		frame := Render(playScreen(gameOn(t, "20"), 80, h))
		if got := fmt.Sprint(frame.Scroll.First, frame.Scroll.Last); got != "A1 T20" {
			t.Errorf("80x%d shows %s", h, got)
		}
	}
}

func TestTheBoardGrowsWithTheWindow(t *testing.T) {
	var widths []int
	for _, size := range [][2]int{{80, 24}, {120, 30}, {120, 40}, {200, 55}, {200, 70}} {
		widths = append(widths, Render(playScreen(gameOn(t, "15"), size[0], size[1])).board.area.w)
	}
	if fmt.Sprint(widths) != "[45 61 75 105 135]" {
		t.Errorf("got %v", widths)
	}
}

func TestTextStaysText(t *testing.T) {
	screen := playScreen(gameOn(t, "3", rules.Square{Row: 1, Column: 1}), 80, 24)
	if content := Render(screen).Content; strings.Contains(content, "\x1b[31m") || strings.Contains(content, "\a") {
		t.Error("a name's control codes reached the frame")
	}
	screen.Look.ASCII = true
	content := Render(screen).Content
	if strings.ContainsFunc(content, func(r rune) bool { return r > unicode.MaxASCII }) || !strings.Contains(content, "Zoe") {
		t.Errorf("not ASCII:\n%s", ansi.Strip(content))
	}
}

func TestAScreenWithoutABodyDrawsTheRest(t *testing.T) {
	screen := Screen{Width: minWidth, Height: minHeight, Message: Message{Text: "Loading"}, Keys: []Button{{Label: "Help", Key: "?", Action: 2}}}
	expect := func(want string) {
		t.Helper()
		if got := ansi.Strip(Render(screen).Content); !strings.Contains(got, want) {
			t.Errorf("no %q in:\n%s", want, got)
		}
	}
	expect("Loading")
	expect("? help")
	screen.Dialog = &Dialog{Text: []string{"Leave?"}}
	expect("Leave?")
}
