package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"
	"time"

	"tictactoe/internal/cputime"
	"tictactoe/view"
)

const (
	// maxPixels bounds an image. A larger sprite is drawn smaller, and the terminal scales it.
	maxPixels = 500_000
	// solid is the last index of a palette, which runs in even steps from clear to solid.
	solid = 15
)

// spritePNG returns a sprite as a PNG, and the processor time that it took: none if it was in the cache.
func spritePNG(sprite view.Sprite, cell cellSize) ([]byte, time.Duration) {
	key := imageKey{sprite: sprite, cell: cell}
	if encoded, ok := pngs.get(key); ok {
		return encoded, 0
	}

	var encoded bytes.Buffer
	spent := cputime.Of(func() {
		_ = png.Encode(&encoded, draw(sprite, cell)) // writing to a buffer cannot fail
	})
	pngs.add(key, encoded.Bytes())
	return encoded.Bytes(), spent
}

// draw paints a sprite in its one colour, with smooth edges.
func draw(sprite view.Sprite, cell cellSize) *image.Paletted {
	fullWidth := float64(sprite.Columns * cell.width)
	fullHeight := float64(sprite.Lines * cell.height)
	scale := min(math.Sqrt(maxPixels/(fullWidth*fullHeight)), 1)
	width := fullWidth * scale
	height := fullHeight * scale

	sizes := measure(sprite, float64(cell.width)*scale, float64(cell.height)*scale)
	distance := shapes[sprite.Shape]
	drawn := image.NewPaletted(image.Rect(0, 0, int(width), int(height)), fadingPalette(sprite.Color))
	for row := range int(height) {
		for column := range int(width) {
			// A pixel is judged at its own centre, which is measured from the sprite's.
			x := float64(column) + 0.5 - width/2
			y := float64(row) + 0.5 - height/2
			drawn.SetColorIndex(column, row, opacity(distance(sizes, x, y)))
		}
	}
	return drawn
}

// fadingPalette has one colour at every opacity.
func fadingPalette(c color.RGBA) color.Palette {
	palette := make(color.Palette, solid+1)
	for i := range palette {
		palette[i] = color.NRGBA{R: c.R, G: c.G, B: c.B, A: uint8(i * 0xff / solid)}
	}
	return palette
}

// opacity returns the palette index of a pixel whose centre lies so far outside a shape.
// One whose centre is on the edge is half covered.
func opacity(distance float64) uint8 {
	covered := clamp(0.5-distance, 0, 1)
	return uint8(math.Round(covered * solid))
}

func clamp(value, least, most float64) float64 { return min(max(value, least), most) }
