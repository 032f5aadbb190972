package picture

import (
	"image"
	"image/color"
	"slices"
	"testing"

	"tictactoe/view"
)

func TestLinesEndAtTheEdgeOfTheBoard(t *testing.T) {
	left, right := image.Pt(0, 19), image.Pt(39, 19)
	top, bottom := image.Pt(19, 0), image.Pt(19, 39)
	lines := squareSprite(view.LinesShape)

	lines.Sides = view.LeftSide | view.RightSide | view.TopSide | view.BottomSide
	expectPixels(t, lines, []image.Point{left, right, top, bottom}, []image.Point{{0, 20}, {20, 0}})

	// The edges are two pixels wide, and meet in a whole corner.
	lines.Sides = view.RightSide | view.BottomSide
	expectPixels(t, lines, []image.Point{right, bottom, {39, 20}, {20, 39}, {19, 19}}, []image.Point{left, top, {18, 19}})
}

func TestAShiftMovesAShapeByPartsOfACell(t *testing.T) {
	dot := squareSprite(view.DotShape)
	dot.Size = 20
	dot.Shift = image.Pt(150, -50)
	expectPixels(t, dot, []image.Point{{35, 10}}, []image.Point{{20, 20}, {35, 30}, {5, 10}})
}

func TestALineThatIsShiftedToASideStillShows(t *testing.T) {
	line := squareSprite(view.LinesShape)

	line.Sides = view.TopSide | view.BottomSide
	line.Shift = image.Pt(-200, 0)
	expectPixels(t, line, []image.Point{{0, 5}}, []image.Point{{1, 5}})
	line.Shift = image.Pt(210, 0)
	expectPixels(t, line, []image.Point{{39, 5}}, []image.Point{{38, 5}})

	line.Sides = view.LeftSide | view.RightSide
	line.Shift = image.Pt(0, -100)
	expectPixels(t, line, []image.Point{{5, 0}}, []image.Point{{5, 1}})
}

func TestEachHalfOfACurveKeepsToItsSide(t *testing.T) {
	// The points lie at 20, 60, 100, 140 and 180 across, and at 50 or 150 down.
	upper := diagonalSprite(view.UpperCurveShape)
	upper.Curve = view.NewCurve([]float64{-1, 0.75, 0.75, 0.25, 0.25})
	lower := upper
	lower.Shape = view.LowerCurveShape

	high, low, unknown := image.Pt(80, 50), image.Pt(160, 150), image.Pt(20, 90)
	expectPixels(t, upper, []image.Point{high}, []image.Point{low, unknown, {80, 40}, {160, 90}})
	expectPixels(t, lower, []image.Point{low}, []image.Point{high, unknown, {160, 160}, {80, 110}})

	if wash := opacityAt(draw(upper, testCell), 80, 80); wash < 0.2 || wash > 0.4 {
		t.Errorf("under the curve the opacity is %.2f", wash)
	}
}

func textSprite(text string) view.Sprite {
	sprite := squareSprite(view.TextShape)
	sprite.Text = text
	return sprite
}

func TestEveryLetterOfABoardHasAGlyphOfItsOwn(t *testing.T) {
	seen := map[string]rune{}
	for _, letter := range "0123456789ABCDEFGHIJKLMNOPQRST!?*/" {
		drawn, _ := draw(textSprite(string(letter)), testCell).(*image.Paletted)
		if ink(drawn) < 30 {
			t.Errorf("%c has %.0f of ink", letter, ink(drawn))
		}

		if other, same := seen[string(drawn.Pix)]; same {
			t.Errorf("%c looks like %c", letter, other)
		}
		seen[string(drawn.Pix)] = letter
	}
}

func TestANumberStaysOnItsStone(t *testing.T) {
	disc := draw(squareSprite(view.DiscShape), testCell)
	for _, number := range []string{"4", "47", "400"} {
		drawn := draw(textSprite(number), testCell)
		for i := range 40 * 40 {
			x, y := i%40, i/40
			if opacityAt(drawn, x, y) > 0 && opacityAt(disc, x, y) < 1 {
				t.Fatalf("%s sticks out at %d,%d", number, x, y)
			}
		}
	}
}

var (
	black = color.RGBA{R: 20, G: 20, B: 20, A: 255}
	white = color.RGBA{R: 250, G: 250, B: 250, A: 255}
)

func stoneSprite(own, other color.RGBA) view.Sprite {
	sprite := squareSprite(view.StoneShape)
	sprite.Color = own
	sprite.Shading = other
	return sprite
}

func brightnessAt(drawn image.Image, x, y int) uint8 {
	c, _ := color.NRGBAModel.Convert(drawn.At(x, y)).(color.NRGBA)
	return c.G
}

func TestAStoneIsLitFromTheTopLeft(t *testing.T) {
	for _, sprite := range []view.Sprite{stoneSprite(black, white), stoneSprite(white, black)} {
		drawn := draw(sprite, testCell)
		if brightnessAt(drawn, 13, 12) <= brightnessAt(drawn, 29, 29) {
			t.Errorf("a stone of %v is no brighter at the top left", sprite.Color)
		}
		if opacityAt(drawn, 20, 20) != 1 || opacityAt(drawn, 3, 3) != 0 {
			t.Errorf("a stone of %v is not round and solid", sprite.Color)
		}

		sprite.Faint = true
		if opacity := opacityAt(draw(sprite, testCell), 20, 20); opacity < 0.4 || opacity > 0.7 {
			t.Errorf("a faint stone has an opacity of %.2f", opacity)
		}
	}
}

func TestAWhiteStoneHasADarkRim(t *testing.T) {
	drawn := draw(stoneSprite(white, black), testCell)
	if rim := brightnessAt(drawn, 1, 20); rim > 170 {
		t.Errorf("the rim has a brightness of %d", rim)
	}
}

// Sixel pays for each colour of a tile.
func TestAStoneHasFewColours(t *testing.T) {
	for _, sprite := range []view.Sprite{stoneSprite(black, white), stoneSprite(white, black)} {
		drawn := draw(sprite, testCell)
		colors := map[color.Color]bool{}
		for i := range 40 * 40 {
			colors[drawn.At(i%40, i/40)] = true
		}
		if len(colors) > 40 {
			t.Errorf("a stone of %v has %d colours", sprite.Color, len(colors))
		}
	}
}

func TestACutSpriteIsAPartOfTheWhole(t *testing.T) {
	curve := diagonalSprite(view.UpperCurveShape)
	curve.Curve = view.NewCurve([]float64{0.6, 0.9, 0.7})

	for _, whole := range []view.Sprite{curve, diagonalSprite(view.BandShape), stoneSprite(black, white)} {
		part := whole
		part.Cut = view.Margins{Left: 1, Right: 2, Top: 1}
		part.Columns -= 3
		part.Lines--

		wholeImage := draw(whole, testCell)
		partImage := draw(part, testCell)
		for y := range partImage.Bounds().Dy() {
			for x := range partImage.Bounds().Dx() {
				if partImage.At(x, y) != wholeImage.At(x+testCell.width, y+testCell.height) {
					t.Fatalf("%s differs at %d,%d", whole.Shape, x, y)
				}
			}
		}
	}
}

func BenchmarkDraw(b *testing.B) {
	curve := view.Sprite{Shape: view.UpperCurveShape, Columns: 34, Lines: 7, SquareColumns: 2, SquareLines: 1}
	curve.Curve = view.NewCurve(slices.Repeat([]float64{0.6, 0.9, 0.3}, 20))

	for _, sprite := range []view.Sprite{stoneSprite(black, white), textSprite("38"), curve} {
		b.Run(string(sprite.Shape), func(b *testing.B) {
			for b.Loop() {
				draw(sprite, testCell)
			}
		})
	}
}
