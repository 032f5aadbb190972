package picture

import (
	"image"
	"image/color"
	"math"
	"testing"

	"tictactoe/view"
)

// squareSprite covers one square of 4x2 cells, which is 40x40 pixels in testCell.
func squareSprite(shape view.Shape) view.Sprite {
	return view.Sprite{
		Shape:         shape,
		Color:         color.RGBA{R: 10, G: 20, B: 30},
		Columns:       4,
		Lines:         2,
		SquareColumns: 4,
		SquareLines:   2,
		Size:          100,
	}
}

// diagonalSprite covers five such squares each way, which is 200x200 pixels.
func diagonalSprite(shape view.Shape) view.Sprite {
	sprite := squareSprite(shape)
	sprite.Columns *= 5
	sprite.Lines *= 5
	return sprite
}

var spritesMade uint16

// uncachedSprite returns a cross in a colour that has not been drawn before.
func uncachedSprite() view.Sprite {
	spritesMade++
	sprite := squareSprite(view.CrossShape)
	sprite.Color = color.RGBA{R: uint8(spritesMade), G: uint8(spritesMade >> 8), B: 255}
	return sprite
}

// expectPixels checks that some points are in the sprite's solid colour, and that others are clear.
func expectPixels(t *testing.T, sprite view.Sprite, solid, empty []image.Point) {
	t.Helper()
	drawn := draw(sprite, testCell)
	for _, p := range solid {
		if got := drawn.At(p.X, p.Y); got != (color.NRGBA{R: 10, G: 20, B: 30, A: 255}) {
			t.Errorf("%+v: %v should be solid, but is %v", sprite, p, got)
		}
	}
	for _, p := range empty {
		if _, _, _, alpha := drawn.At(p.X, p.Y).RGBA(); alpha != 0 {
			t.Errorf("%+v: %v should be clear", sprite, p)
		}
	}
}

func TestAStrokeRunsTheWayItsLineDoes(t *testing.T) {
	falling := []image.Point{{20, 20}, {60, 60}, {179, 179}}
	rising := []image.Point{{20, 179}, {60, 139}, {179, 20}}
	for _, shape := range []view.Shape{view.StrokeShape, view.BandShape} {
		sprite := diagonalSprite(shape)
		expectPixels(t, sprite, falling, rising)
		sprite.Rising = true
		expectPixels(t, sprite, rising, falling)
	}
}

func TestAStrokeEndsInTheCentresOfItsSquares(t *testing.T) {
	across := squareSprite(view.StrokeShape)
	across.Columns = 20
	expectPixels(t, across, []image.Point{{20, 20}, {179, 20}}, []image.Point{{17, 20}, {182, 20}})

	across.Inset = true
	expectPixels(t, across, []image.Point{{25, 20}, {174, 20}}, []image.Point{{22, 20}, {177, 20}})

	down := squareSprite(view.StrokeShape)
	down.Lines = 10
	expectPixels(t, down, []image.Point{{20, 20}, {20, 179}}, []image.Point{{20, 17}, {20, 182}})
}

func TestEachShapeOfASquare(t *testing.T) {
	centre, corner := image.Pt(20, 20), image.Pt(0, 0)
	for shape, points := range map[view.Shape]struct{ solid, empty []image.Point }{
		view.NoughtShape:    {solid: []image.Point{{8, 20}, {20, 31}}, empty: []image.Point{centre, {5, 20}}},
		view.CrossShape:     {solid: []image.Point{centre, {10, 10}, {29, 10}}, empty: []image.Point{{20, 10}, {6, 6}}},
		view.TileShape:      {solid: []image.Point{centre, {2, 20}, {20, 37}}, empty: []image.Point{{0, 20}, {1, 1}}},
		view.SquareShape:    {solid: []image.Point{centre, {2, 20}}, empty: []image.Point{corner}},
		view.CursorShape:    {solid: []image.Point{{0, 7}, {32, 39}}, empty: []image.Point{centre, {0, 20}, {20, 0}}},
		view.DiscShape:      {solid: []image.Point{centre, {2, 20}}, empty: []image.Point{{0, 20}, {5, 5}}},
		view.RingShape:      {solid: []image.Point{{2, 20}, {20, 37}}, empty: []image.Point{centre, {4, 20}}},
		view.OpenCrossShape: {solid: []image.Point{{7, 7}, {32, 7}}, empty: []image.Point{centre, {12, 12}}},
		view.GridShape:      {empty: []image.Point{centre, {1, 20}, {20, 38}}},
	} {
		expectPixels(t, squareSprite(shape), points.solid, points.empty)
	}
}

// ink returns how many solid pixels a picture's opacities add up to.
func ink(drawn image.Image) float64 {
	total := 0.0
	for y := range drawn.Bounds().Dy() {
		for x := range drawn.Bounds().Dx() {
			total += opacityAt(drawn, x, y)
		}
	}
	return total
}

func opacityAt(drawn image.Image, x, y int) float64 {
	_, _, _, alpha := drawn.At(x, y).RGBA()
	return float64(alpha) / 0xffff
}

// The amount of ink pins sizes and the weights of lines, and tolerates a platform's rounding.
func TestTheWeightOfEachShape(t *testing.T) {
	cells := []cellSize{{3, 7}, {8, 17}, {30, 64}}
	halfGrown := squareSprite(view.NoughtShape)
	halfGrown.Size = 50

	for _, test := range []struct {
		sprite view.Sprite
		want   [3]float64
	}{
		{squareSprite(view.NoughtShape), [3]float64{59.2, 187.2, 2449.3}},
		{halfGrown, [3]float64{29.6, 92.8, 1225.6}},
		{squareSprite(view.CrossShape), [3]float64{52.5, 146.9, 1972.8}},
		{squareSprite(view.TileShape), [3]float64{118.4, 929.6, 14191.7}},
		{squareSprite(view.CursorShape), [3]float64{30.1, 106.9, 1512.0}},
		{squareSprite(view.GridShape), [3]float64{25.6, 68.3, 262.4}},
		{diagonalSprite(view.StrokeShape), [3]float64{136.0, 430.9, 6061.1}},
		{diagonalSprite(view.BandShape), [3]float64{815.7, 6253.3, 91983.2}},
	} {
		for i, cell := range cells {
			got := ink(draw(test.sprite, cell))
			if math.Abs(got-test.want[i]) > 0.3+test.want[i]/2000 {
				t.Errorf("%s in %v has %.1f of ink, want %.1f", test.sprite.Shape, cell, got, test.want[i])
			}
		}
	}
}

func TestAHugeSpriteIsDrawnSmaller(t *testing.T) {
	sprite := diagonalSprite(view.StrokeShape)
	sprite.Columns *= 2

	drawn := draw(sprite, cellSize{100, 200}) // 4000x2000
	if got := drawn.Bounds().Size(); got != image.Pt(1000, 500) {
		t.Errorf("it is %v", got)
	}
	if opacityAt(drawn, 50, 50) == 0 || opacityAt(drawn, 40, 40) != 0 {
		t.Error("the stroke does not begin in the centre of its first square")
	}
}
