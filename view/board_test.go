package view

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"tictactoe/rules"
)

// The colours are named by role here, so that these hold whatever the snapshots say.
func TestTheColoursOfSquares(t *testing.T) {
	playing := Board{
		Game:   gameOn(t, "5", "a1 b1 c1 c2"),
		Cursor: at("b3"),
		Ghost:  rules.O,
		Notes: []Note{
			{Square: at("a4"), Text: "?"},
			{Square: at("c4"), Text: "1", Mark: rules.O},
			{Square: at("e4"), Text: "*", Mark: rules.X, Quiet: true},
		},
	}
	won := Board{Game: gameOn(t, "5", winDown)}
	halfStruck := Board{Game: won.Game, Gleam: at("c2")}

	tests := []struct {
		name   string
		board  Board
		square string
		glyph  string
		fg, bg role
	}{
		{"a pale square", playing, "e5", "·", gridLine, paleSquare},
		{"a dark square", playing, "d5", "·", gridLine, darkSquare},
		{"a nought", playing, "a1", "O", onFill, boardNought},
		{"a cross", playing, "b1", "X", onFill, boardCross},
		{"the last move", playing, "c2", "X", onFill, boardCross},
		{"the ghost", playing, "e1", "O", onFill, fadedNought},
		{"a hint", playing, "a4", "?", page, accent},
		{"a note", playing, "c4", "1", boardNought, noughtTile},
		{"a quiet note", playing, "e4", "*", boardCross, darkSquare},
		{"the winning line", won, "c3", "O", onFill, boardNought},
		{"beside the winning line", won, "a1", "X", onFill, fadedCross},
		{"ahead of the stroke", halfStruck, "c3", "O", onFill, boardNought},
	}
	colors := trueColor.palette().colors
	for _, test := range tests {
		frame := Render(boardScreen(test.board, 18, 6).with(trueColor).pointingAt(onSquare("e1")))
		cell := cellsOf(frame).CellAt(frame.board.middle(at(test.square)))

		got := []string{cell.Content, colorName(cell.Style.Fg), colorName(cell.Style.Bg)}
		want := []string{test.glyph, colorName(colors[test.fg]), colorName(colors[test.bg])}
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", test.name, got, want)
		}
	}
}

func TestTheCursorHasAColourOfItsOwn(t *testing.T) {
	for _, moves := range []string{"", "a1"} {
		play := samplePlay(gameOn(t, "15", moves))
		frame := Render(sampleScreen(play, 80, 24).with(trueColor))
		square := frame.board.square(play.Board.Cursor)

		got := cellsOf(frame).CellAt(square.x, square.y)
		if want := colorName(trueColor.palette().colors[boardCursor]); got.Content != "[" || colorName(got.Style.Fg) != want {
			t.Errorf("after %q: got %q in %s", moves, got.Content, colorName(got.Style.Fg))
		}
	}
}

func TestANoteHidesTheGhost(t *testing.T) {
	board := Board{Game: gameOn(t, "5", ""), Ghost: rules.O, Notes: []Note{{Square: at("c3"), Text: "?"}}}
	frame := Render(boardScreen(board, 48, 21).with(pixels).pointingAt(onSquare("c3")))
	if ghosts := picturesOf(frame, NoughtShape); len(ghosts) != 0 {
		t.Errorf("got %v", ghosts)
	}
}

func TestAPreviewHasNoTargets(t *testing.T) {
	screen := sampleScreen(sampleForm(t), 80, 24)
	areas := strings.Join(targetAreas(screen, Render(screen), partName), "\n")
	if strings.Contains(areas, partNames[OnSquare]) {
		t.Errorf("the preview can be clicked:\n%s", areas)
	}
}

func picturesOf(f Frame, shape Shape) []Placement {
	return slices.DeleteFunc(slices.Clone(f.Pictures), func(p Placement) bool { return p.Sprite.Shape != shape })
}

func TestTheStrokeFollowsTheWinningLine(t *testing.T) {
	tests := []struct {
		moves          string
		glyph          string
		columns, lines int // of a picture that joins two squares of 3x1
		rising         bool
	}{
		{winAcross, "━", 6, 1, false},
		{winDown, "┃", 3, 2, false},
		{winFalling, "╲", 6, 2, false},
		{winRising, "╱", 6, 2, true},
	}
	for _, test := range tests {
		screen := boardScreen(Board{Game: gameOn(t, "5", test.moves)}, 18, 6)

		text := plainText(Render(screen.with(noColor)))
		if strings.Count(text, test.glyph+"O"+test.glyph) != 5 {
			t.Errorf("%s does not strike five marks:\n%s", test.glyph, text)
		}

		frame := Render(screen.with(pixels))
		pictures := slices.Concat(picturesOf(frame, StrokeShape), picturesOf(frame, BandShape))
		if len(pictures) != 8 {
			t.Errorf("%s: %d pictures, want four strokes and four bands", test.glyph, len(pictures))
		}
		for _, p := range pictures {
			if p.Sprite.Rising != test.rising || p.Sprite.Columns != test.columns || p.Sprite.Lines != test.lines {
				t.Errorf("%s: got %+v", test.glyph, p.Sprite)
			}
		}
	}
}

// X completes the top row and the left column, whose squares A2 and B1 touch but are no line.
func TestOnlyWholeLinesAreStruck(t *testing.T) {
	game := gameOn(t, "3", "b1 b2 c1 c2 a2 b3 a3 c3 a1")
	frame := Render(boardScreen(Board{Game: game}, 48, 21).with(pixels))
	if strokes := picturesOf(frame, StrokeShape); len(strokes) != 4 {
		t.Errorf("got %d strokes, want 4: %v", len(strokes), strokes)
	}
}

func TestNoPictureCoversADialog(t *testing.T) {
	screen := sampleScreen(samplePlay(gameOn(t, "15", "h8")), 80, 24).with(pixels)
	all := Render(screen).Pictures
	frame := Render(screen.under(&Dialog{Text: []string{"Do you want to leave?"}}))

	// The border is the only thing that is drawn with these corners.
	var box rect
	for y, line := range glyphsOf(frame) {
		if slices.Contains(line, '▛') {
			box.x, box.y = slices.Index(line, '▛'), y
		}
		if slices.Contains(line, '▟') {
			box.w, box.h = slices.Index(line, '▟')+1-box.x, y+1-box.y
		}
	}

	covers := func(p Placement) bool {
		across := p.X < box.x+box.w && p.X+p.Sprite.Columns > box.x
		down := p.Y < box.y+box.h && p.Y+p.Sprite.Lines > box.y
		return across && down
	}
	if slices.ContainsFunc(frame.Pictures, covers) {
		t.Error("a picture covers the dialog")
	}

	// Every cell beside the box keeps as many pictures as it had.
	for i := range 80 * 24 {
		x, y := i%80, i/80
		if !box.contains(x, y) && countOver(frame.Pictures, x, y) != countOver(all, x, y) {
			t.Fatalf("the pictures over %d,%d have changed", x, y)
		}
	}
}

func countOver(pictures []Placement, x, y int) int {
	count := 0
	for _, p := range pictures {
		if p.area().contains(x, y) {
			count++
		}
	}
	return count
}

func TestPicturesNeedColourAndUnicode(t *testing.T) {
	for _, look := range []Look{noColor, ascii, {Theme: monoTheme}} {
		look.Pictures = true
		frame := Render(sampleScreen(samplePlay(gameOn(t, "3", "b2")), 80, 24).with(look))
		if len(frame.Pictures) != 0 {
			t.Errorf("%+v has pictures", look)
		}
	}
}

// Each square is drawn alone on the board. Whatever that changes must hit-test to
// the square, but for the half blocks that it shares with a neighbour.
func TestEveryDrawnSquareHitTestsToItself(t *testing.T) {
	tests := []struct {
		size string
		w, h int
	}{
		{"3", 80, 24},
		{"3", 30, 10},
		{"5x20", 120, 40},
		{"20", 80, 23},
		{"20x5", 80, 24},
		{"7", 120, 40},
		{"15x5", 120, 32},
	}
	for _, test := range tests {
		render := func(game rules.Game) Frame {
			return Render(Screen{Width: test.w, Height: test.h, Body: Play{Board: Board{Game: game}}})
		}
		empty := gameOn(t, test.size, "")
		before := glyphsOf(render(empty))

		for square := range empty.Variant().Squares() {
			frame := render(gameOn(t, test.size, square.String()))
			drawn := 0
			for y, line := range glyphsOf(frame) {
				for x, glyph := range line {
					if glyph == before[y][x] || isShared(frame.board, square, x, y) {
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

func isShared(g grid, s rules.Square, x, y int) bool {
	area := g.square(s)
	own := area.inset(g.sharedColumns(), g.sharedLines)
	return area.contains(x, y) && !own.contains(x, y)
}

func TestASharedCellBelongsToTheSquareLeftOrAbove(t *testing.T) {
	board := Board{Game: gameOn(t, "5", "")}

	sharingColumns := Render(boardScreen(board, 14, 6))
	x, y := sharingColumns.board.middle(at("b2"))
	if got := sharingColumns.At(x+1, y); got != onSquare("b2") {
		t.Errorf("right of B2 is %v", got.Square)
	}

	sharingLines := Render(boardScreen(board, 28, 12))
	x, y = sharingLines.board.middle(at("b2"))
	if got := sharingLines.At(x, y+1); got != onSquare("b2") {
		t.Errorf("below B2 is %v", got.Square)
	}
}

func TestLinesAndLabelsAreNoSquares(t *testing.T) {
	for _, size := range []string{"3", "9", "20"} {
		for _, look := range []Look{{}, noColor} {
			body := Play{Board: Board{Game: gameOn(t, size, "")}}
			frame := Render(Screen{Width: 80, Height: 24, Look: look, Body: body})
			for y, line := range glyphsOf(frame) {
				for x, glyph := range line {
					if !strings.ContainsRune(" ·▌▀", glyph) && frame.At(x, y).Part == OnSquare {
						t.Fatalf("size %s: %c at %d,%d is a square", size, glyph, x, y)
					}
				}
			}
		}
	}
}

func TestTheLargestBoardFitsTheSmallestUsualWindow(t *testing.T) {
	for _, h := range []int{23, 24} {
		scroll := Render(sampleScreen(samplePlay(gameOn(t, "20", "")), 80, h)).Scroll
		if scroll.First != at("a1") || scroll.Last != at("t20") {
			t.Errorf("80x%d shows %v to %v", h, scroll.First, scroll.Last)
		}
	}
}

func TestTheBoardGrowsWithTheWindow(t *testing.T) {
	tests := []struct{ w, h, boardWidth int }{
		{80, 24, 45},
		{120, 29, 45},
		{120, 30, 75},
		{100, 30, 61},
		{120, 40, 75},
		{200, 55, 105},
		{200, 70, 135},
	}
	for _, test := range tests {
		frame := Render(sampleScreen(samplePlay(gameOn(t, "15", "")), test.w, test.h))
		if frame.board.area.w != test.boardWidth {
			t.Errorf("%+v: got %d", test, frame.board.area.w)
		}
	}
}

// The window shows 12 columns and 6 rows of 20x20.
func TestTheBoardScrollsNoFurtherThanItMust(t *testing.T) {
	tests := []struct {
		name          string
		first, cursor rules.Square
		moves         string
		want          string
	}{
		{name: "the cursor is centred at first", cursor: at("l11"), want: "F8 Q13"},
		{name: "or else the last move", moves: "t20", want: "I15 T20"},
		{name: "or else the centre", want: "D7 O12"},
		{name: "a cursor in view", first: at("c3"), cursor: at("n8"), want: "C3 N8"},
		{name: "a step past the end", first: at("c3"), cursor: at("o9"), want: "D4 O9"},
		{name: "a step before the start", first: at("c3"), cursor: at("b2"), want: "B2 M7"},
	}
	for _, test := range tests {
		board := Board{Game: gameOn(t, "20", test.moves), Cursor: test.cursor}
		body := Play{Board: board, Scroll: Scroll{First: test.first}}
		scroll := Render(Screen{Width: 30, Height: 10, Body: boardOnly{Play: body, w: 28, h: 7}}).Scroll
		if got := fmt.Sprint(scroll.First, scroll.Last); got != test.want {
			t.Errorf("%s: got %s, want %s", test.name, got, test.want)
		}
	}
}

func TestTheCursorShowsOnAHint(t *testing.T) {
	board := Board{Game: gameOn(t, "5", ""), Cursor: at("c3"), Notes: []Note{{Square: at("c3"), Text: "?"}}}
	frame := Render(boardScreen(board, 18, 6).with(trueColor))

	x, y := frame.board.middle(at("c3"))
	bracket := cellsOf(frame).CellAt(x-1, y)
	if colorName(bracket.Style.Fg) != colorName(trueColor.palette().colors[boardCursor]) {
		t.Errorf("the bracket is in %s", colorName(bracket.Style.Fg))
	}
}

// Among 256 colours, both colours of square dim to the same grey.
func TestDotsStandInForAChequerThatIsDimmedAway(t *testing.T) {
	screen := boardScreen(Board{Game: gameOn(t, "5", "")}, 38, 16)
	if strings.Contains(plainText(Render(screen)), "·") {
		t.Error("a chequered board has dots")
	}
	if !strings.Contains(plainText(Render(screen.under(&Dialog{}))), "·") {
		t.Error("a dimmed board has no dots")
	}
}

func TestALongNumberKeepsItsLastDigits(t *testing.T) {
	game := gameOn(t, "20", "")
	for i := range 103 {
		n := i * 37 % 400
		game, _ = game.Play(rules.Square{Row: n/20 + 1, Column: n%20 + 1})
	}
	frame := Render(boardScreen(Board{Game: game, Numbered: true}, 44, 21))

	x, y := frame.board.middle(game.Last())
	if got := string(glyphsOf(frame)[y][x-1 : x+1]); got != "03" {
		t.Errorf("move %d shows as %q", game.Len(), got)
	}
}

// The view has the first five rows, and the line runs on to the seventh.
func TestAStrokeEndsAtTheEdgeOfTheView(t *testing.T) {
	board := Board{Game: gameOn(t, "20", "c3 a1 c4 a2 c5 a3 c6 b1 c7"), Cursor: at("a1")}
	frame := Render(boardScreen(board, 30, 6).with(pixels))
	if strokes := picturesOf(frame, StrokeShape); len(strokes) != 2 {
		t.Errorf("got %d strokes, want those from C3 to C5", len(strokes))
	}
}
