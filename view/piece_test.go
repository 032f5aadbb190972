package view

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/colorprofile"
	uv "github.com/charmbracelet/ultraviolet"
)

// blockOfFour gives O the squares B2, C2, B3 and C3, and the last move is far from them.
const blockOfFour = "b2 h1 c2 h3 b3 h5 c3 h7"

// solidColor names the colour that fills a cell, or is "" if the cell shows two or is only text.
func solidColor(cell *uv.Cell) string {
	if cell.Content != " " {
		return ""
	}
	if cell.Style.Attrs&uv.AttrReverse != 0 {
		return "reversed " + colorName(cell.Style.Fg)
	}
	return colorName(cell.Style.Bg)
}

// Between the middles of two neighbours of one side, some cell must not be filled with that side's colour.
func TestNeighbouringPiecesDoNotRunTogether(t *testing.T) {
	windows := []size{{w: 66, h: 24}, {w: 80, h: 24}, {w: 100, h: 30}, {w: 120, h: 30}, {w: 120, h: 40}, {w: 200, h: 55}}
	looks := []Look{trueColor, {Colors: colorprofile.ANSI256}, {Theme: lightTheme}, {Theme: gobanTheme}}

	for _, look := range looks {
		filled := colorName(look.palette().colors[noughtPiece])
		for _, window := range windows {
			frame := Render(sampleScreen(samplePlay(gameOn(t, "15", blockOfFour)), window.w, window.h).with(look))
			cells := cellsOf(frame)
			x, y := frame.board.middle(at("b2"))
			nextX, nextY := frame.board.middle(at("c3"))

			var beside, below []string
			for between := x + 1; between < nextX; between++ {
				beside = append(beside, solidColor(cells.CellAt(between, y)))
			}
			for between := y + 1; between < nextY; between++ {
				below = append(below, solidColor(cells.CellAt(x, between)))
			}

			parts := func(color string) bool { return color != filled }
			partedBelow := len(below) == 0 || slices.ContainsFunc(below, parts)
			if !slices.ContainsFunc(beside, parts) || !partedBelow {
				t.Errorf("%+v at %v: beside %q, below %q", look, window, beside, below)
			}
		}
	}
}

func TestWithoutColourOnlyXIsSolid(t *testing.T) {
	frame := Render(sampleScreen(samplePlay(gameOn(t, "15", blockOfFour)), 120, 40).with(noColor))
	cells := cellsOf(frame)

	for square, solid := range map[string]bool{"b2": false, "h3": true} {
		reversed := cells.CellAt(frame.board.middle(at(square))).Style.Attrs&uv.AttrReverse != 0
		if reversed != solid {
			t.Errorf("%s: reversed is %v", square, reversed)
		}
	}

	x, y := frame.board.middle(at("b2"))
	if side := cells.CellAt(x-2, y).Content; side != "▐" {
		t.Errorf("the left of O's ring is %q", side)
	}
}

func TestAWindowOfThirtyLinesKeepsEverythingBesideAWholeBoard(t *testing.T) {
	for _, look := range []Look{trueColor, noColor, ascii, pixels} {
		for height := 30; height <= 33; height++ {
			play := samplePlay(gameOn(t, "15", "h8 h15"))
			s := sampleScreen(play, 120, height).with(look)
			s.Offer = &Offer{Wordings: []string{"bob offers a draw."}, Buttons: []Button{{Label: "Accept", Action: 20}}}
			frame := Render(s)

			name := fmt.Sprintf("%+v in %d lines", look, height)
			if frame.board.h != 2 || frame.At(frame.board.middle(at("o15"))) != onSquare("o15") {
				t.Errorf("%s: the grid is %+v", name, frame.board)
			}
			lettersArePictures := len(picturesOf(frame, TextShape)) == 15
			if !lettersArePictures && !strings.Contains(plainText(frame), "C    D    E") {
				t.Errorf("%s: the columns have no letters", name)
			}
			for _, want := range []string{"A calm message.", "bob offers a draw.", "Accept", "esc menu", "move"} {
				if !strings.Contains(plainText(frame), want) {
					t.Errorf("%s: no %q in\n%s", name, want, plainText(frame))
				}
			}
		}
	}
}

func TestWinningPiecesAreLinkedInTheirOwnColour(t *testing.T) {
	lines := map[string]struct{ moves, first, second string }{
		"across":  {"d4 a1 e4 a3 f4 a5 g4 a7 h4", "d4", "e4"},
		"down":    {"d4 a1 d5 a3 d6 a5 d7 a7 d8", "d4", "d5"},
		"falling": {"d4 a1 e5 a3 f6 a5 g7 a7 h8", "d4", "e5"},
		"rising":  {"h4 a1 g5 a3 f6 a5 e7 a7 d8", "h4", "g5"},
	}
	filled := colorName(trueColor.palette().colors[boardNought])

	for name, line := range lines {
		for _, window := range []size{{w: 100, h: 30}, {w: 120, h: 40}, {w: 200, h: 55}} {
			frame := Render(sampleScreen(samplePlay(gameOn(t, "15", line.moves)), window.w, window.h).with(trueColor))
			x, y := frame.board.middle(at(line.first))
			nextX, nextY := frame.board.middle(at(line.second))

			cell := cellsOf(frame).CellAt((x+nextX+1)/2, (y+nextY+1)/2)
			partlyFilled := colorName(cell.Style.Fg) == filled || colorName(cell.Style.Bg) == filled
			isLevel := x == nextX || y == nextY
			if !partlyFilled || (isLevel && solidColor(cell) != filled) {
				t.Errorf("%s at %v: halfway is %+v", name, window, cell)
			}
		}
	}
}

func TestOnAPaleBoardOnlyTheLastMoveIsInFullColour(t *testing.T) {
	look := Look{Theme: lightTheme, Colors: colorprofile.ANSI256}
	colors := look.palette().colors

	for window, resting := range map[size]role{{w: 80, h: 24}: noughtTile, {w: 120, h: 40}: noughtPiece} {
		frame := Render(sampleScreen(samplePlay(gameOn(t, "15", "b2 h3 d4")), window.w, window.h).with(look))
		cells := cellsOf(frame)

		for square, want := range map[string]role{"b2": resting, "d4": boardNought} {
			got := colorName(cells.CellAt(frame.board.middle(at(square))).Style.Bg)
			if got != colorName(colors[want]) {
				t.Errorf("%s at %v is %s", square, window, got)
			}
		}
	}
}
