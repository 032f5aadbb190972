package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"
	"sync"

	"tictactoe/view"
)

type imageKey struct {
	sprite view.Sprite
	cell   cellSize
}

// cache is shared by all the sessions of a server.
var cache struct {
	sync.Mutex
	images map[imageKey][]byte
	bytes  int
}

const (
	maxCacheBytes = 4 << 20
	// A larger sprite is drawn smaller, and the terminal scales it.
	maxPixels = 500_000
	// opacities is the steps from clear to solid along an edge.
	opacities = 16
)

// cachedImage returns a sprite as a PNG, and how many pixels had to be computed for it.
func cachedImage(sprite view.Sprite, cell cellSize) (encoded []byte, computed int) {
	key := imageKey{sprite, cell}
	cache.Lock()
	encoded = cache.images[key]
	cache.Unlock()
	if encoded != nil {
		return encoded, 0
	}
	var out bytes.Buffer
	drawn := draw(sprite, cell)
	_ = png.Encode(&out, drawn) // a buffer takes anything
	cache.Lock()
	defer cache.Unlock()
	if cache.bytes += out.Cap(); cache.images == nil || cache.bytes > maxCacheBytes {
		cache.images, cache.bytes = map[imageKey][]byte{}, out.Cap()
	}
	cache.images[key] = out.Bytes()
	const compressorCost = 10_000 // setting one up takes as long as so many pixels
	return out.Bytes(), len(drawn.Pix) + compressorCost
}

func draw(sprite view.Sprite, cell cellSize) *image.Paletted {
	w, h := float64(sprite.Columns*cell.w), float64(sprite.Lines*cell.h)
	scale := min(math.Sqrt(maxPixels/(w*h)), 1)
	palette := make(color.Palette, opacities)
	for i := range palette {
		palette[i] = color.NRGBA{sprite.Color.R, sprite.Color.G, sprite.Color.B, uint8(i * 0xff / (opacities - 1))}
	}
	drawn := image.NewPaletted(image.Rect(0, 0, int(w*scale), int(h*scale)), palette)
	distance := outline(sprite, float64(cell.w)*scale, float64(cell.h)*scale)
	for i := range drawn.Pix {
		x, y := float64(i%drawn.Stride)+0.5-w*scale/2, float64(i/drawn.Stride)+0.5-h*scale/2
		drawn.Pix[i] = uint8(math.Round(min(max(0.5-distance(x, y), 0), 1) * (opacities - 1)))
	}
	return drawn
}

// outline returns how far a point, measured from the sprite's centre, lies outside its shape.
func outline(sprite view.Sprite, cellW, cellH float64) func(x, y float64) float64 {
	halfW, halfH := float64(sprite.SquareColumns)*cellW/2, float64(sprite.SquareLines)*cellH/2
	half := min(halfW, halfH)
	// A small mark takes more of its square, and has a heavier line.
	radius := half * max(0.6, min(0.5+2.2/half, 0.7)) * float64(sprite.Size) / 100
	pen, margin := max(half*0.095, 1.2), min(max(half*0.07, 1), 2)
	// The ends of a stroke are the centres of its two squares.
	endX, endY := float64(sprite.Columns-sprite.SquareColumns)*cellW/2, float64(sprite.Lines-sprite.SquareLines)*cellH/2
	if sprite.Inset {
		endX -= cellW / 2
	}
	if sprite.Rising {
		endY = -endY
	}
	tile := func(x, y float64) float64 { return toRounded(x, y, halfW-margin, halfH-margin, half/4) }
	return map[view.Shape]func(x, y float64) float64{
		view.NoughtShape: func(x, y float64) float64 { return math.Abs(math.Hypot(x, y)-radius*0.95) - pen },
		view.CrossShape: func(x, y float64) float64 {
			return toSegment(math.Abs(x), math.Abs(y), radius*0.82, radius*0.82) - pen
		},
		view.TileShape: tile, view.SquareShape: tile,
		view.CursorShape: func(x, y float64) float64 {
			edge := math.Abs(toRounded(x, y, halfW-pen*0.6, halfH-pen*0.6, half/4)) - pen*0.6
			return max(edge, halfW*0.45-math.Abs(x), halfH*0.4-math.Abs(y)) // only the corners
		},
		view.BandShape:   func(x, y float64) float64 { return toSegment(x, y, endX, endY) - half + margin },
		view.StrokeShape: func(x, y float64) float64 { return toSegment(x, y, endX, endY) - pen*0.75 },
		view.GridShape: func(x, y float64) float64 {
			// Half of a faint line on each side, whose other half is the neighbour's.
			inside := min(math.Floor(halfW+0.5)-math.Abs(x), halfH-math.Abs(y))
			if inside < 0 || inside > 1 {
				return 1
			}
			return 0
		},
	}[sprite.Shape]
}

// toSegment measures to the segment from -x1,-y1 to x1,y1.
func toSegment(x, y, x1, y1 float64) float64 {
	along := min(max((x*x1+y*y1)/(x1*x1+y1*y1), -1), 1)
	return math.Hypot(x-along*x1, y-along*y1)
}

// toRounded measures to a rectangle with round corners, and is negative inside it.
func toRounded(x, y, halfW, halfH, corner float64) float64 {
	x, y = math.Abs(x)-halfW+corner, math.Abs(y)-halfH+corner
	return math.Hypot(max(x, 0), max(y, 0)) + min(max(x, y), 0) - corner
}
