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

// draw paints a sprite, with smooth edges.
func draw(sprite view.Sprite, cell cellSize) image.Image {
	fullWidth := float64(sprite.Columns * cell.width)
	fullHeight := float64(sprite.Lines * cell.height)
	scale := min(math.Sqrt(maxPixels/(fullWidth*fullHeight)), 1)
	g := measure(sprite, float64(cell.width)*scale, float64(cell.height)*scale)
	bounds := image.Rect(0, 0, int(fullWidth*scale), int(fullHeight*scale))

	if sprite.Shape == view.StoneShape {
		return drawStone(sprite, g, bounds)
	}

	distance := distanceTo(sprite, g)
	drawn := image.NewPaletted(bounds, fadingPalette(sprite.Color))
	for row := range bounds.Dy() {
		for column := range bounds.Dx() {
			drawn.SetColorIndex(column, row, opacity(distance(g.pixel(column, row))))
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
func opacity(distance float64) uint8 { return uint8(math.Round(coverage(distance) * solid)) }

// coverage is how much of a pixel a shape covers: half, if the pixel's centre is on the edge.
func coverage(distance float64) float64 { return clamp(0.5-distance, 0, 1) }

func clamp(value, least, most float64) float64 { return min(max(value, least), most) }
