package view

import (
	"fmt"
	"image"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/colorprofile"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/exp/golden"

	"tictactoe/rules"
)

// The snapshots are in testdata. Record them again, and then read the difference:
//
//	go test ./view -update

// A snapshot has what a scenario's lacks: the style of every cell, the click targets and whole sprites.
func snapshot(s Screen) string {
	purgeCaches()
	frame := Render(s)

	var out strings.Builder
	for line := range strings.SplitSeq(plainText(frame), "\n") {
		fmt.Fprintln(&out, strings.TrimRight(line, " "))
	}
	fmt.Fprintf(&out, "-- styles --\n%s", styleMap(frame))

	fmt.Fprintf(&out, "-- targets --\nscroll %+v\n", frame.Scroll)
	for _, area := range targetAreas(s, frame, targetName) {
		fmt.Fprintln(&out, area)
	}

	fmt.Fprintln(&out, "-- pictures --")
	for _, p := range frame.Pictures {
		fmt.Fprintf(&out, "%d,%d layer %d %v\n", p.X, p.Y, p.Layer, setFields(p.Sprite))
	}
	return out.String()
}

// setFields leaves out the fields that are zero, which are most of them.
func setFields(sprite Sprite) string {
	var set []string
	for field, value := range reflect.ValueOf(sprite).Fields() {
		switch {
		case value.IsZero():
		case value.Kind() == reflect.String:
			set = append(set, fmt.Sprintf("%+q", value))
		case value.Kind() == reflect.Bool:
			set = append(set, field.Name)
		default:
			set = append(set, fmt.Sprint(value))
		}
	}
	return strings.Join(set, " ")
}

// styleMap has a character for each cell's style, and then says what each stands for.
func styleMap(f Frame) string {
	const symbols = ".abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"

	var out strings.Builder
	var styles []string
	cells := cellsOf(f)
	for y := range cells.Height() {
		for x := range cells.Width() {
			style := styleName(cells.CellAt(x, y))
			if !slices.Contains(styles, style) {
				styles = append(styles, style)
			}
			out.WriteByte(symbols[slices.Index(styles, style)])
		}
		out.WriteByte('\n')
	}

	for i, style := range styles {
		fmt.Fprintf(&out, "%c %s\n", symbols[i], style)
	}
	return out.String()
}

// styleName leaves out what does not show on a blank.
func styleName(cell *uv.Cell) string {
	style := cell.Style
	showsInk := cell.Content != " " || style.Attrs&uv.AttrReverse != 0 || style.Underline != uv.UnderlineNone
	if !showsInk {
		style = uv.Style{Bg: style.Bg}
	}
	return "SGR " + strings.Trim(style.String(), "\x1b[")
}

var partNames = map[Part]string{
	OnButton: "button",
	OnSquare: "board",
	OnEdge:   "edge",
	OnMoves:  "moves",
	OnField:  "field",
	OnValue:  "value",
	OnRow:    "row",
}

func partName(target Target) string { return partNames[target.Part] }

func targetName(target Target) string {
	switch target.Part {
	case OnButton:
		return fmt.Sprint("button ", target.Action)
	case OnSquare:
		return partName(target)
	case OnEdge:
		return fmt.Sprint("edge ", target.Square)
	case OnValue:
		return fmt.Sprintf("value %d of field %d", target.Value, target.Index)
	}
	return fmt.Sprint(partName(target), " ", target.Index)
}

// targetAreas returns the bounds of the cells whose targets have the same name, in reading order.
func targetAreas(s Screen, f Frame, nameOf func(Target) string) []string {
	var names []string
	bounds := map[string]image.Rectangle{}
	for y := range s.Height {
		for x := range s.Width {
			target := f.At(x, y)
			if target.Part == OnNothing {
				continue
			}
			name := nameOf(target)
			if bounds[name].Empty() {
				names = append(names, name)
			}
			bounds[name] = bounds[name].Union(image.Rect(x, y, x+1, y+1))
		}
	}

	var areas []string
	for _, name := range names {
		b := bounds[name]
		areas = append(areas, fmt.Sprintf("%s: %dx%d at %d,%d", name, b.Dx(), b.Dy(), b.Min.X, b.Min.Y))
	}
	return areas
}

func checkSnapshot(t *testing.T, name string, s Screen) {
	t.Run(name, func(t *testing.T) { golden.RequireEqual(t, snapshot(s)) })
}

func (s Screen) with(look Look) Screen {
	s.Look = look
	return s
}

func (s Screen) pointingAt(target Target) Screen {
	s.Pointer = target
	return s
}

func (s Screen) saying(message Message) Screen {
	s.Message = message
	return s
}

func (s Screen) under(dialog *Dialog) Screen {
	s.Dialog = dialog
	return s
}

func TestPlayScreens(t *testing.T) {
	classic := sampleScreen(samplePlay(gameOn(t, "3", "b2 a1")), 70, 22)
	checkSnapshot(t, "classic", classic.pointingAt(Target{Part: OnButton, Action: 1}))
	checkSnapshot(t, "classic-no-color", classic.with(noColor).pointingAt(Target{Part: OnButton, Action: 1}))
	checkSnapshot(t, "classic-ascii", classic.with(ascii))
	checkSnapshot(t, "classic-16-colors", classic.with(Look{Colors: colorprofile.ANSI, Light: true}))
	checkSnapshot(t, "classic-pictures", classic.with(pixels))

	won := sampleScreen(sampleWin(gameOn(t, "3", "a3 a1 b2 b1 c1")), 70, 22)
	checkSnapshot(t, "won", won.pointingAt(Target{Part: OnButton, Action: 1}))
	checkSnapshot(t, "won-ascii", won.with(ascii))
	checkSnapshot(t, "won-pictures", won.with(pixels))

	game := longGame(t)
	long := samplePlay(game)
	long.Board.Game = game.Rewind(40)
	long.Footnote = "A footnote"
	long.Text = []string{"A paragraph that is too long for one line."}
	long.Scroll.Moves = 1
	checkSnapshot(t, "move-list", sampleScreen(long, 80, 34))
	checkSnapshot(t, "without-key-help", sampleScreen(samplePlay(game), 70, 17))

	long.Board.Cursor = at("h8")
	checkSnapshot(t, "scrolled", sampleScreen(long, 30, 10))
	long.Text = nil
	checkSnapshot(t, "stacked", sampleScreen(long, 56, 22))

	checkSnapshot(t, "review", sampleScreen(sampleReview(game), 80, 24))
	short := sampleScreen(sampleReview(gameOn(t, "9", winRising)), 70, 20)
	checkSnapshot(t, "review-graph-under-board", short)
	checkSnapshot(t, "review-no-color", short.with(noColor))
	checkSnapshot(t, "review-stacked", sampleScreen(sampleReview(gameOn(t, "3", "b2 a1 c3 c1")), 40, 14))
}

func TestMessages(t *testing.T) {
	empty := sampleScreen(nil, 40, 10)
	long := strings.Repeat("A long message. ", 6)
	checkSnapshot(t, "cut", empty.saying(Message{Text: long, Tone: Notable}))
	checkSnapshot(t, "prompt", empty.saying(Message{Text: "Square:", Prompt: &Prompt{Text: "h8", Caret: 1}}))
	question := Message{Text: "Is this too long for one line?", Buttons: sampleButtons()[:2]}
	checkSnapshot(t, "question", empty.saying(question))
	checkSnapshot(t, "warning", sampleScreen(sampleList(t, 3), 60, 18).saying(Message{Text: long, Tone: Warning}))
	checkSnapshot(t, "too-small", sampleScreen(nil, 29, 4))
	checkSnapshot(t, "far-too-small", sampleScreen(nil, 10, 1))
	checkSnapshot(t, "tiny", sampleScreen(nil, 6, 1))
}

func TestFormsAndLists(t *testing.T) {
	form := sampleScreen(sampleForm(t), 80, 24)
	checkSnapshot(t, "form", form.pointingAt(Target{Part: OnValue, Index: 0, Value: 0}))
	checkSnapshot(t, "form-ascii", form.with(ascii))
	checkSnapshot(t, "form-small", sampleScreen(sampleForm(t), 40, 10))

	checkSnapshot(t, "list", sampleScreen(sampleList(t, 40), 116, 26).pointingAt(Target{Part: OnRow, Index: 16}))
	checkSnapshot(t, "list-narrow", sampleScreen(sampleList(t, 3), 32, 14).with(noColor))
	checkSnapshot(t, "list-empty", sampleScreen(sampleList(t, 0), 50, 14))
}

func TestDialogs(t *testing.T) {
	play := samplePlay(gameOn(t, "3", "b2 a1"))
	checkSnapshot(t, "spaced", sampleScreen(play, 80, 22).under(sampleDialog()))

	wide := sampleDialog()
	wide.Wide = true
	checkSnapshot(t, "wide", sampleScreen(play, 92, 13).under(wide).with(noColor))

	scrolled := sampleDialog()
	scrolled.Scroll = 1
	checkSnapshot(t, "scrolled", sampleScreen(play, 40, 10).under(scrolled))
}

// squareSizes has a window in which 5x5 gets each kind of square.
var squareSizes = []struct {
	name string
	w, h int
}{
	{"2x1", 14, 6},
	{"3x1", 18, 6},
	{"4x1", 24, 6},
	{"4x2", 23, 11},
	{"5x2", 28, 12},
	{"7x3", 38, 16},
	{"9x4", 48, 21},
	{"11x5", 58, 26},
}

// boardOnly is a body that gives a board the whole window, which may be any size.
type boardOnly struct {
	Play
	w, h int
}

func (b boardOnly) draw(c *canvas, _ *Screen) { b.drawBoard(c, b.fit(c, b.w, b.h), c.rect) }

func boardScreen(board Board, w, h int) Screen {
	body := boardOnly{Play: Play{Board: board}, w: w, h: h}
	return Screen{Width: max(w, minWidth), Height: max(h, minHeight), Body: body}
}

// Each snapshot has a game with everything marked on it, the same with numbers, and wins.
func TestSquares(t *testing.T) {
	marked := Board{
		Game:    gameOn(t, "5", "a1 b1 c1 c2 d2"),
		Cursor:  at("b3"),
		Ghost:   rules.X,
		Threats: []rules.Square{at("c1")},
		Notes: []Note{
			{Square: at("a4"), Text: "?"},
			{Square: at("c4"), Text: "1", Mark: rules.O},
			{Square: at("e4"), Text: "*", Mark: rules.X, Quiet: true},
			{Square: at("a1"), Text: "?"},
		},
	}
	across := gameOn(t, "5", winAcross)
	boards := []Board{
		marked,
		{Game: across, Numbered: true, Cursor: at("a1")},
		{Game: across, Gleam: at("c3"), Landing: LandingFrames, Cursor: at("a3")},
		{Game: gameOn(t, "5", winRising), Landing: 1},
	}
	looks := map[string]Look{"color": {}, "no-color": noColor}

	for _, size := range squareSizes {
		for lookName, look := range looks {
			t.Run(size.name+"-"+lookName, func(t *testing.T) {
				var out strings.Builder
				for _, board := range boards {
					out.WriteString(snapshot(boardScreen(board, size.w, size.h).with(look).pointingAt(onSquare("e1"))))
				}
				golden.RequireEqual(t, out.String())
			})
		}
	}

	checkSnapshot(t, "4x1-pictures", boardScreen(marked, 24, 6).with(pixels).pointingAt(onSquare("e1")))
	checkSnapshot(t, "9x4-pictures", boardScreen(marked, 48, 21).with(pixels).pointingAt(onSquare("e1")))
	checkSnapshot(t, "5x2-pictures-numbered", boardScreen(boards[1], 28, 12).with(pixels))
	checkSnapshot(t, "5x2-pictures-gleam", boardScreen(boards[2], 28, 12).with(pixels))
	checkSnapshot(t, "5x2-ascii", boardScreen(marked, 28, 12).with(ascii))
	checkSnapshot(t, "17x8", boardScreen(Board{Game: gameOn(t, "3", "a1 b1")}, 58, 27))
	checkSnapshot(t, "7x3-ascii", boardScreen(marked, 38, 16).with(ascii))
}

// Each line of a snapshot says where things lie in one window. A window that only
// repeats the line before is left out.
func TestLayouts(t *testing.T) {
	withFootnote := samplePlay(longGame(t))
	withFootnote.Footnote = "A footnote"
	bodies := map[string]Body{
		"classic": sampleWin(gameOn(t, "3", "a3 a1 b2 b1 c1")),
		"five":    withFootnote,
		"review":  sampleReview(gameOn(t, "9", winRising)),
		"form":    sampleForm(t),
		"list":    sampleList(t, 30),
	}

	var windows []image.Point
	for w := minWidth; w <= 160; w++ {
		windows = append(windows, image.Pt(w, 25))
	}
	for h := minHeight; h <= 52; h++ {
		windows = append(windows, image.Pt(120, h))
	}

	for name, body := range bodies {
		t.Run(name, func(t *testing.T) {
			var out strings.Builder
			previous := ""
			for _, window := range windows {
				screen := Screen{Width: window.X, Height: window.Y, Body: body, Keys: sampleKeys[:1]}
				layout := strings.Join(targetAreas(screen, Render(screen), partName), "; ")
				if layout != previous {
					fmt.Fprintf(&out, "%dx%d %s\n", window.X, window.Y, layout)
				}
				previous = layout
			}
			golden.RequireEqual(t, out.String())
		})
	}
}
