package picture

import (
	"bytes"
	"fmt"
	"strconv"

	"github.com/charmbracelet/x/ansi"
)

// A sixel is a column of six pixels in one colour, sent as one character. A band is a row of them,
// and is gone over once for each of its colours.
//
// The encoder of x/ansi/sixel is not used. It takes 25 times as long, cannot keep to fewer than
// 256 registers, and ends with a new band, which on the last line scrolls the screen.
const bandHeight = 6

// The characters of an image.
const (
	// emptySixel has no pixel. Each adds its bit to that, the lowest for the top.
	emptySixel     = '?'
	selectRegister = '#'
	repeat         = '!'
	backToStart    = '$'
	nextBand       = '-'
)

// encode returns the sequence that draws the strip at the cursor, in at most so many colours.
func (s *strip) encode(registers int) string {
	e := newEncoder(s, registers)

	// The shape of a pixel, which is square, and the size.
	out := fmt.Appendf(nil, `"1;1;%d;%d`, s.width, s.height)
	out = e.appendRegisters(out)
	for top := 0; top < s.height; top += bandHeight {
		if top > 0 {
			out = append(out, nextBand)
		}
		out = e.appendBand(out, top)
	}
	return sixelImage(out)
}

// encodeBands returns a sequence for each band, all to be drawn at one place. They give no size.
func (s *strip) encodeBands(registers int) []string {
	e := newEncoder(s, registers)

	var images []string
	for band := 0; band*bandHeight < s.height; band++ {
		out := e.appendRegisters([]byte(`"1;1`))
		out = append(out, bytes.Repeat([]byte{nextBand}, band)...)
		out = e.appendBand(out, band*bandHeight)
		images = append(images, sixelImage(out))
	}
	return images
}

func sixelImage(payload []byte) string {
	const squarePixels, keepBackground = 9, 1
	return ansi.SixelGraphics(squarePixels, keepBackground, 0, payload)
}

type encoder struct {
	strip  *strip
	colors palette
	// passes is room for a band: the sixels of each register, up to its last pixel.
	passes [][]byte
}

func newEncoder(s *strip, registers int) *encoder {
	colors := newPalette(s.pixels, registers)
	return &encoder{strip: s, colors: colors, passes: make([][]byte, len(colors.shades))}
}

// appendRegisters gives each its colour. In xterm and foot that does not select it, so it cannot begin a pass.
func (e *encoder) appendRegisters(out []byte) []byte {
	const inRGB = 2
	for register, shade := range e.colors.shades {
		red, green, blue := shade.percentages()
		out = fmt.Appendf(out, "%c%d;%d;%d;%d;%d", selectRegister, register, inRGB, red, green, blue)
	}
	return out
}

// separate sorts the pixels of a band into the passes.
func (e *encoder) separate(top int) {
	for register := range e.passes {
		e.passes[register] = e.passes[register][:0]
	}

	last := noShade
	register := 0
	for y := top; y < min(top+bandHeight, e.strip.height); y++ {
		for x, pixel := range e.strip.row(y) {
			if pixel == noShade {
				continue
			}
			if pixel != last {
				last = pixel
				register = e.colors.registerOf[pixel]
			}

			lacking := x + 1 - len(e.passes[register])
			if lacking > 0 {
				e.passes[register] = append(e.passes[register], make([]byte, lacking)...)
			}
			e.passes[register][x] |= 1 << (y - top)
		}
	}
}

func (e *encoder) appendBand(out []byte, top int) []byte {
	e.separate(top)
	for register, pass := range e.passes {
		if len(pass) == 0 {
			continue
		}
		out = append(out, selectRegister)
		out = strconv.AppendInt(out, int64(register), 10)
		out = appendPass(out, pass)
		out = append(out, backToStart)
	}
	return bytes.TrimSuffix(out, []byte{backToStart})
}

func appendPass(out, pass []byte) []byte {
	const shortestRepeat = 4

	for len(pass) > 0 {
		count := 1
		for count < len(pass) && pass[count] == pass[0] {
			count++
		}

		if count < shortestRepeat {
			count = 1
		} else {
			out = append(out, repeat)
			out = strconv.AppendInt(out, int64(count), 10)
		}
		out = append(out, emptySixel+pass[0])
		pass = pass[count:]
	}
	return out
}
