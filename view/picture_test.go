package view

import (
	"slices"
	"testing"

	"github.com/charmbracelet/colorprofile"

	"tictactoe/rules"
)

var pixelGoban = Look{Theme: gobanTheme, Colors: colorprofile.TrueColor, Pictures: true}

// spritesOn returns what is placed exactly on a square.
func spritesOn(f Frame, name string) map[Shape]Sprite {
	sprites := map[Shape]Sprite{}
	for _, p := range f.Pictures {
		if p.area() == f.board.square(at(name)) {
			sprites[p.Sprite.Shape] = p.Sprite
		}
	}
	return sprites
}

// Sixel cannot share a cell with text.
func TestNoPictureLiesOverText(t *testing.T) {
	notes := []Note{
		{Square: at("a2"), Text: "?"},
		{Square: at("b2"), Text: "1", Mark: rules.O},
		{Square: at("c2"), Text: "*", Mark: rules.X, Quiet: true},
	}
	for _, size := range []string{"3", "15", "20"} {
		play := sampleReview(gameOn(t, size, "a1 b1 c3"))
		play.Board.Notes = notes
		play.Board.Numbered = true

		for _, window := range [][2]int{{80, 24}, {120, 30}, {120, 40}, {200, 55}} {
			screen := sampleScreen(play, window[0], window[1])
			expectNoTextUnderPictures(t, Render(screen.with(pixels)))
			expectNoTextUnderPictures(t, Render(screen.with(pixelGoban)))
			expectNoTextUnderPictures(t, Render(screen.with(pixelGoban).under(sampleDialog())))
		}
	}
}

func expectNoTextUnderPictures(t *testing.T, frame Frame) {
	t.Helper()
	glyphs := glyphsOf(frame)
	isText := func(glyph rune) bool { return glyph != ' ' && glyph != leftHalf }

	for _, p := range frame.Pictures {
		area := p.area()
		for _, line := range glyphs[area.y:area.bottom()] {
			if slices.ContainsFunc(line[area.x:area.right()], isText) {
				t.Fatalf("%+v lies over text:\n%s", p, plainText(frame))
			}
		}
	}
}

func TestAGobansLinesEndAtItsEdges(t *testing.T) {
	frame := Render(boardScreen(Board{Game: gameOn(t, "9", "")}, 50, 20).with(pixelGoban))

	for name, want := range map[string]Sides{
		"a1": RightSide | BottomSide,
		"e1": LeftSide | RightSide | BottomSide,
		"e5": LeftSide | RightSide | TopSide | BottomSide,
		"i9": LeftSide | TopSide,
	} {
		if got := spritesOn(frame, name)[LinesShape].Sides; got != want {
			t.Errorf("%s has lines to %04b, want %04b", name, got, want)
		}
	}
	if stars := picturesOf(frame, DiscShape); len(stars) != 5 {
		t.Errorf("%d star points", len(stars))
	}
}

func TestTheFirstStoneIsBlack(t *testing.T) {
	frame := Render(boardScreen(Board{Game: gameOn(t, "9", "e5 e6")}, 50, 20).with(pixelGoban))

	first := spritesOn(frame, "e5")[StoneShape]
	second := spritesOn(frame, "e6")[StoneShape]
	if first.Color.G > 40 || second.Color.G < 215 {
		t.Errorf("the stones are %v and %v", first.Color, second.Color)
	}
}

func TestAGhostKeepsItsNumberUnderAdviceOrAMark(t *testing.T) {
	board := Board{
		Game: gameOn(t, "9", "e5"),
		Notes: []Note{
			{Square: at("a1"), Text: "1", Mark: rules.O},
			{Square: at("e5"), Text: "2", Mark: rules.X},
			{Square: at("a1"), Text: "!"},
		},
	}
	for _, look := range []Look{pixels, pixelGoban} {
		frame := Render(boardScreen(board, 50, 20).with(look))

		for name, want := range map[string]string{"a1": "1", "e5": "2"} {
			sprites := spritesOn(frame, name)
			if _, hasDot := sprites[DotShape]; !hasDot || sprites[TextShape].Text != want {
				t.Errorf("%s in %q has %+v", name, look.Theme, sprites)
			}
		}
	}
}

func TestAPieceKnowsAllThatWasCutFromIt(t *testing.T) {
	whole := []Placement{{Sprite: Sprite{Columns: 8, Lines: 4}, X: 10, Y: 10}}
	shortened := picturesAround(whole, rect{y: 13, w: 80, h: 1})
	got := picturesAround(shortened, rect{w: 12, h: 24})

	piece := Sprite{Columns: 6, Lines: 3, Cut: Margins{Left: 2, Bottom: 1}}
	if want := []Placement{{Sprite: piece, X: 12, Y: 10}}; !slices.Equal(got, want) {
		t.Errorf("got %+v", got)
	}
}
