package picture

import "slices"

// shade is the colour of a Sixel pixel: red, green and blue in percent, a byte each, below a bit that is always set.
type shade uint32

// noShade leaves a pixel as it is.
const noShade shade = 0

func shadeOf(red, green, blue uint8) shade {
	percent := func(value uint8) shade { return (shade(value)*100 + opaque/2) / opaque }
	return 1<<24 | percent(red)<<16 | percent(green)<<8 | percent(blue)
}

func (i shade) percentages() (red, green, blue int) {
	return int(i >> 16 & 0xff), int(i >> 8 & 0xff), int(i & 0xff)
}

// distance is squared.
func (i shade) distance(other shade) int {
	red, green, blue := i.percentages()
	otherRed, otherGreen, otherBlue := other.percentages()

	square := func(n int) int { return n * n }
	return square(red-otherRed) + square(green-otherGreen) + square(blue-otherBlue)
}

// palette is the colours in an image's registers.
type palette struct {
	shades []shade
	// registerOf has the nearest for each shade of the image.
	registerOf map[shade]int
}

// usage is a shade, and the number of pixels that have it.
type usage struct {
	shade  shade
	pixels int
}

// bearableError is that of one pixel which is 10% out in one channel. A few such
// on a smooth edge cannot be seen, and cost far less than registers of their own.
const bearableError = 10 * 10

// newPalette gives each register in turn to the shade whose pixels, all together, are furthest
// from those so far. So flat colours stay exact, and a small mark of a colour of its own is not lost.
func newPalette(pixels []shade, registers int) palette {
	const furthest = 3*100*100 + 1

	used := countShades(pixels)
	errors := make([]int64, len(used))
	for i, u := range used {
		errors[i] = int64(u.pixels) * furthest
	}

	p := palette{registerOf: make(map[shade]int, len(used))}
	for register := range min(registers, len(used)) {
		worst := slices.Max(errors)
		if worst <= bearableError {
			break
		}
		chosen := used[slices.Index(errors, worst)].shade
		p.shades = append(p.shades, chosen)

		for i, u := range used {
			withChosen := int64(u.pixels) * int64(u.shade.distance(chosen))
			if withChosen < errors[i] {
				errors[i] = withChosen
				p.registerOf[u.shade] = register
			}
		}
	}
	return p
}

// countShades lists the shades in the order in which they appear.
func countShades(pixels []shade) []usage {
	var used []usage
	indexOf := map[shade]int{}

	// Most pixels are as the one before, and need no looking up.
	last := noShade
	index := 0
	for _, pixel := range pixels {
		if pixel == noShade {
			continue
		}
		if pixel != last {
			known, ok := indexOf[pixel]
			if !ok {
				known = len(used)
				indexOf[pixel] = known
				used = append(used, usage{shade: pixel})
			}
			last = pixel
			index = known
		}
		used[index].pixels++
	}
	return used
}
