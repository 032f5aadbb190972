package picture

import (
	"image"
	"image/color"
	"math"

	"tictactoe/view"
)

// Sixel pays for each colour, so a stone has few.
const (
	edgeLevels   = 4
	shadowLevels = 3
	// pixelsPerShade is how wide a band of one shade is. A wider one would show.
	pixelsPerShade = 2.5
)

const (
	shadowOpacity = 0.33
	faintOpacity  = 0.5
)

// stone is lit from the top left.
type stone struct {
	color, shading color.RGBA
	radius         float64
	faint          bool
}

func drawStone(sprite view.Sprite, g *geometry, bounds image.Rectangle) image.Image {
	s := stone{color: sprite.Color, shading: sprite.Shading, radius: g.discRadius, faint: sprite.Faint}

	drawn := image.NewNRGBA(bounds)
	for row := range bounds.Dy() {
		for column := range bounds.Dx() {
			drawn.SetNRGBA(column, row, s.at(g.pixel(column, row)))
		}
	}
	return drawn
}

func (s stone) at(x, y float64) color.NRGBA {
	depth := s.radius - math.Hypot(x, y)
	covered := inSteps(coverage(-depth), edgeLevels)
	if covered == 0 {
		return withOpacity(color.RGBA{}, s.shadow(x, y))
	}

	shade := s.shine(x, y)
	if s.isWhite() {
		shade = s.shade(x, y, depth)
	}
	surface := mix(s.color, s.shading, shade)

	if s.faint {
		return withOpacity(surface, covered*faintOpacity)
	}

	// At the edge, the shadow shows through what the stone leaves of a pixel.
	opacity := covered + (1-covered)*s.shadow(x, y)
	return withOpacity(mix(color.RGBA{}, surface, covered/opacity), opacity)
}

func (s stone) isWhite() bool { return s.color.G > s.shading.G }

// shine is how far a point of a black stone is turned to white.
func (s stone) shine(x, y float64) float64 {
	const strongest = 0.34

	nearness := clamp(1-s.fromLight(x, y)/0.95, 0, 1)
	return strongest * inSteps(nearness*nearness*(2-nearness), s.shades())
}

// shade is how far a point of a white stone is turned to black. Its rim is darkest, which parts it from the wood.
func (s stone) shade(x, y, depth float64) float64 {
	const strongest, rim = 0.24, 0.42

	rimWidth := max(s.radius/40, 0.6)
	if depth < rimWidth {
		return rim
	}
	farness := clamp(s.fromLight(x, y)/1.5, 0, 1)
	return strongest * inSteps(farness*farness, s.shades())
}

// fromLight measures to the brightest point, in radii.
func (s stone) fromLight(x, y float64) float64 { return math.Hypot(x/s.radius+0.34, y/s.radius+0.4) }

func (s stone) shades() float64 { return clamp(math.Round(s.radius/pixelsPerShade), 5, 32) }

// shadow is the opacity of a blurred copy of the stone, a little below it and to the right.
func (s stone) shadow(x, y float64) float64 {
	if s.faint {
		return 0
	}

	blur := max(s.radius*0.08, 1)
	distance := math.Hypot(x-s.radius*0.06, y-s.radius*0.05) - s.radius*0.98
	return shadowOpacity * inSteps(coverage(distance/blur), shadowLevels)
}

// inSteps rounds a share from 0 to 1 to one of so many steps.
func inSteps(share, steps float64) float64 { return math.Round(share*steps) / steps }

// mix goes a share of the way from one colour to another.
func mix(from, to color.RGBA, share float64) color.RGBA {
	between := func(a, b uint8) uint8 { return uint8(math.Round(float64(a)*(1-share) + float64(b)*share)) }
	return color.RGBA{R: between(from.R, to.R), G: between(from.G, to.G), B: between(from.B, to.B), A: 0xff}
}

func withOpacity(c color.RGBA, opacity float64) color.NRGBA {
	return color.NRGBA{R: c.R, G: c.G, B: c.B, A: uint8(math.Round(opacity * 0xff))}
}
