package picture

import (
	"image/color"
	"slices"
	"unicode/utf8"

	uv "github.com/charmbracelet/ultraviolet"
)

const opaque = 0xff

// blend paints some tiles side by side.
//
// A Sixel pixel is either opaque or not there. One that a sprite covers in part is mixed with the colour
// of the cell. One that none covers is left out: text stays readable, and the background has no seam,
// as it would have in Sixel's coarser colours.
func blend(tiles []tile, cell cellSize) *strip {
	s := newStrip(pixelSize{width: len(tiles) * cell.width, height: cell.height})
	var stacked, layer []byte

	for i, t := range tiles {
		if t.id == noTile {
			continue
		}
		ground := groundOf(t.under)

		for y := range cell.height {
			stacked = t.pieces[0].appendRow(stacked[:0], y)
			for _, p := range t.pieces[1:] {
				layer = p.appendRow(layer[:0], y)
				layOver(stacked, layer)
			}

			lower := y >= cell.height/2
			ground.paintRow(s.row(y)[i*cell.width:][:cell.width], stacked, lower)
		}
	}
	return s
}

// layOver puts one row of pixels on top of another.
func layOver(below, above []byte) {
	for start := 0; start < len(above); start += bytesPerPixel {
		opacity := above[start+bytesPerPixel-1]
		if opacity == 0 {
			continue
		}
		for i := start; i < start+bytesPerPixel; i++ {
			below[i] = over(below[i], above[i], opacity)
		}
	}
}

// over mixes one channel. The upper value is already multiplied by its opacity.
func over(below, above, opacity uint8) uint8 {
	showing := int(below) * int(opaque-opacity) / opaque
	return uint8(min(int(above)+showing, opaque))
}

// ground is what a terminal shows in a cell.
type ground struct {
	// quarters is the colour of the top left, top right, bottom left and bottom right.
	quarters [4]color.RGBA
	// faintest is the least opacity that is painted.
	faintest uint8
}

// quarterBlocks has each character that is made of quarters, at the index whose bits say which it fills.
var quarterBlocks = []rune(" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█")

func groundOf(cell uv.Cell) ground {
	fg, bg := rgba(cell.Style.Fg), rgba(cell.Style.Bg)
	if cell.Style.Attrs&uv.AttrReverse != 0 {
		fg, bg = bg, fg
	}
	g := ground{quarters: [4]color.RGBA{bg, bg, bg, bg}, faintest: 1}

	glyph, _ := utf8.DecodeRuneInString(cell.Content)
	filled := slices.Index(quarterBlocks, glyph)
	if filled < 0 {
		g.faintest = opaque / 2 // a letter would show through anything fainter, so that must not hide it
		return g
	}

	for i := range g.quarters {
		if filled&(1<<i) != 0 {
			g.quarters[i] = fg
		}
	}
	return g
}

// rgba takes the terminal's own colour, which no theme with pictures uses, for black.
func rgba(c color.Color) color.RGBA {
	if c == nil {
		return color.RGBA{A: opaque}
	}
	converted, _ := color.RGBAModel.Convert(c).(color.RGBA)
	return converted
}

// paintRow mixes a row of pixels with the upper or lower half of the ground.
func (g *ground) paintRow(row []shade, pixels []byte, lower bool) {
	halves := g.quarters[:2]
	if lower {
		halves = g.quarters[2:]
	}

	for x := range row {
		pixel := pixels[x*bytesPerPixel:]
		opacity := pixel[bytesPerPixel-1]
		if opacity < g.faintest {
			continue
		}

		below := halves[2*x/len(row)]
		red := over(below.R, pixel[0], opacity)
		green := over(below.G, pixel[1], opacity)
		blue := over(below.B, pixel[2], opacity)
		row[x] = shadeOf(red, green, blue)
	}
}
