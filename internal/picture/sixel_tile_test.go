package picture

import (
	"bytes"
	"image"
	"image/color"
	imagedraw "image/draw"
	"slices"
	"testing"

	uv "github.com/charmbracelet/ultraviolet"

	"tictactoe/internal/termtest"
	"tictactoe/view"
)

func TestASpriteThatIsDrawnSmallerFillsItsCells(t *testing.T) {
	small := image.NewRGBA(image.Rect(0, 0, 2, 1))
	small.Set(1, 0, color.White)
	s := newSheet(small, view.Sprite{Columns: 2, Lines: 1}, cellSize{width: 3, height: 6})

	left, right := piece{sheet: s}, piece{sheet: s, column: 1}
	lastRow := right.appendRow(nil, 5)
	if left.id() != 0 || !bytes.Equal(lastRow, bytes.Repeat([]byte{0xff}, 3*bytesPerPixel)) {
		t.Errorf("the left has the ID %d, and the right ends in %v", left.id(), lastRow)
	}
}

func TestAFaintSpriteIsMixedWithBlocksAndLeavesLettersReadable(t *testing.T) {
	cell := cellSize{width: 2, height: 2}
	faint := image.NewRGBA(image.Rect(0, 0, 2, 2))
	imagedraw.Draw(faint, faint.Rect, image.NewUniform(color.RGBA{R: 51, A: 51}), image.Point{}, imagedraw.Src)
	wash := piece{sheet: newSheet(faint, view.Sprite{Columns: 1, Lines: 1}, cell)}

	onWhite, onBlack := shadeOf(255, 204, 204), shadeOf(51, 0, 0)
	for content, want := range map[string][]shade{
		" ": {onBlack, onBlack, onBlack, onBlack},
		"▀": {onWhite, onWhite, onBlack, onBlack},
		"▐": {onBlack, onWhite, onBlack, onWhite},
		"A": {noShade, noShade, noShade, noShade},
	} {
		over := tile{under: uv.Cell{Content: content, Width: 1, Style: uv.Style{Fg: color.White, Bg: color.Black}}}
		over.add(wash)
		if got := blend([]tile{over}, cell).pixels; !slices.Equal(got, want) {
			t.Errorf("over %q: %x, want %x", content, got, want)
		}
	}
}

func TestFewRegistersKeepFlatColoursAndSmallMarks(t *testing.T) {
	flat, mark := shadeOf(40, 40, 50), shadeOf(255, 0, 0)
	pixels := append(slices.Repeat([]shade{flat}, 5000), slices.Repeat([]shade{mark}, 5)...)
	for grey := range uint8(200) {
		pixels = append(pixels, shadeOf(grey, grey, grey))
	}

	p := newPalette(pixels, 16)
	if len(p.shades) > 16 || p.shades[p.registerOf[flat]] != flat || p.shades[p.registerOf[mark]] != mark {
		t.Errorf("the registers are %x", p.shades)
	}
}

func TestATileOutlastsTheBlockBesideIt(t *testing.T) {
	kind := kinds["WezTerm"]
	terminal := termtest.New(t, 8, 4)
	terminal.Imitate(kind, func(string) {})

	s := sceneOf(uncachedSprite(), 1)
	s.placements[0].Sprite.Shape = view.TileShape
	s.placements[0].Sprite.Color.A = opaque
	s.medium = medium{cell: cellSize{7, 15}, window: windowSize{8, 4}, traits: usualTraits}

	var p sixelProtocol
	s.lines = []string{"", "█    █"}
	_, _ = terminal.Write(p.change(s))
	before := terminal.Pixels()

	s.lines = []string{"", "      "}
	_, _ = terminal.Write(p.change(s))
	if !terminal.HasPixels() || !bytes.Equal(terminal.Pixels().Pix, before.Pix) {
		t.Error("the picture has changed")
	}
}

func TestATileOnUnevenCellsLeavesNoSliverBesideIt(t *testing.T) {
	kind := kinds["xterm.js"]
	kind.CellWidth = 7.5

	uneven := medium{cell: cellSize{7, 15}, window: windowSize{12, 4}, traits: usualTraits}
	uneven.traits.unevenCell = exactSize{width: kind.CellWidth, height: kind.CellHeight}
	level := view.Sprite{Shape: view.LinesShape, Sides: view.LeftSide | view.RightSide, Columns: 1, Lines: 1}

	for x := 2; x < uneven.window.columns; x++ {
		terminal := termtest.New(t, uneven.window.columns, uneven.window.lines)
		terminal.Imitate(kind, func(string) {})

		var p sixelProtocol
		apart := []view.Placement{{Sprite: level}, {Sprite: level, X: x}}
		_, _ = terminal.Write(p.change(scene{medium: uneven, placements: apart}))
		if !terminal.HasPixels() {
			t.Fatal("there are no pictures")
		}

		_, _ = terminal.Write(p.change(scene{medium: uneven}))
		if terminal.HasPixels() {
			t.Errorf("something is left of the tile in column %d", x)
		}
	}
}

func TestUnevenCellsRepeatAPixelAndLoseNone(t *testing.T) {
	m := medium{cell: cellSize{width: 4, height: 1}, window: windowSize{columns: 9, lines: 9}}
	m.traits.unevenCell = exactSize{width: 4.5, height: 1.5}
	drawn := &strip{pixelSize: pixelSize{width: 8, height: 1}, pixels: []shade{1, 2, 3, 4, 5, 6, 7, 8}}

	row := []shade{1, 2, 3, 4, 5, 6, 6, 7, 8}
	if got := m.fit(drawn, run{from: 0, to: 2}, 1).pixels; !slices.Equal(got, slices.Concat(row, row)) {
		t.Errorf("got %v", got)
	}
}
