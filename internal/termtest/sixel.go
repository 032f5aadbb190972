package termtest

import (
	"image"
	"image/color"
	"strconv"
	"strings"
)

const bandHeight = 6

// sixelImage is a decoded image, and what of its form matters to some terminal.
// The decoder of x/ansi/sixel tells nothing of that, and skips the sixels that follow a repeat.
type sixelImage struct {
	pixels           *image.RGBA
	registers, bands int
	// bandFollows is set if a new band starts once there is a size or a pixel.
	bandFollows bool
}

func decodeSixel(data string) sixelImage {
	type dot struct {
		at    image.Point
		color color.RGBA
	}
	var (
		dots   []dot
		bounds image.Rectangle
		cursor image.Point
	)
	decoded := sixelImage{bands: 1}
	registers := map[int]color.RGBA{}
	register, count := 0, 1

	for data != "" {
		command := data[0]
		var numbers []int
		numbers, data = cutNumbers(data[1:])

		switch command {
		case '"':
			if len(numbers) == 4 {
				bounds = image.Rect(0, 0, numbers[2], numbers[3])
			}
		case '#':
			decoded.registers = max(decoded.registers, numbers[0]+1)
			if len(numbers) == 5 { // in xterm and foot this does not select the register too
				registers[numbers[0]] = fromPercent(numbers[2], numbers[3], numbers[4])
			} else {
				register = numbers[0]
			}
		case '!':
			count = numbers[0]
		case '$':
			cursor.X = 0
		case '-':
			cursor = image.Pt(0, cursor.Y+bandHeight)
			decoded.bands++
			decoded.bandFollows = decoded.bandFollows || !bounds.Empty()
		default:
			for i := range count * bandHeight {
				at := cursor.Add(image.Pt(i/bandHeight, i%bandHeight))
				if (command-'?')&(1<<(i%bandHeight)) != 0 {
					dots = append(dots, dot{at: at, color: registers[register]})
					bounds = bounds.Union(image.Rect(0, 0, at.X+1, at.Y+1))
				}
			}
			cursor.X += count
			count = 1
		}
	}

	decoded.pixels = image.NewRGBA(bounds)
	for _, d := range dots {
		decoded.pixels.SetRGBA(d.at.X, d.at.Y, d.color)
	}
	return decoded
}

// cutNumbers reads those at the start of some data, which semicolons part.
func cutNumbers(data string) (numbers []int, rest string) {
	rest = strings.TrimLeft(data, "0123456789;")
	if len(rest) == len(data) {
		return nil, rest
	}

	for text := range strings.SplitSeq(data[:len(data)-len(rest)], ";") {
		number, _ := strconv.Atoi(text)
		numbers = append(numbers, number)
	}
	return numbers, rest
}

func fromPercent(red, green, blue int) color.RGBA {
	value := func(percent int) uint8 { return uint8((percent*0xff + 50) / 100) }
	return color.RGBA{R: value(red), G: value(green), B: value(blue), A: 0xff}
}
