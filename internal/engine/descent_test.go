//go:build train

package engine

import (
	"math"
	"math/rand/v2"
)

// factored is a table whose rows are sums of shared parts, so that a rare row learns
// from those like it. It is fitted by Adam.
type factored struct {
	width int
	// parts lists each row's parts, and scale shrinks a part that is counted many times over.
	parts [][]int
	scale []float32
	named map[partName]int

	rows, rowSlopes                 []float32
	values, slopes, means, variance []float32
	used                            []int
}

type partName struct {
	kind    string
	a, b, c int
}

func newFactored(rows, width int) *factored {
	return &factored{
		width: width, parts: make([][]int, rows), named: map[partName]int{},
		rows: make([]float32, rows*width), rowSlopes: make([]float32, rows*width),
	}
}

func (f *factored) addPart(row int, kind string, a, b, c int) {
	name := partName{kind, a, b, c}
	if _, known := f.named[name]; !known {
		f.named[name] = len(f.named)
	}
	f.parts[row] = append(f.parts[row], f.named[name])
}

// dense returns a table with no sharing, of random values.
func dense(rows, width int, spread float64, random *rand.Rand) *factored {
	f := newFactored(rows, width)
	for row := range rows {
		f.addPart(row, "own", row, 0, 0)
		f.used = append(f.used, row)
	}
	f.allocate()
	for i := range f.values {
		f.values[i] = float32(random.NormFloat64() * spread)
	}
	return f
}

func (f *factored) allocate() {
	size := len(f.named) * f.width
	f.values, f.slopes, f.means, f.variance = make([]float32, size), make([]float32, size), make([]float32, size), make([]float32, size)
	for range f.named {
		f.scale = append(f.scale, 1)
	}
}

func (f *factored) row(i int) []float32   { return f.rows[i*f.width:][:f.width] }
func (f *factored) slope(i int) []float32 { return f.rowSlopes[i*f.width:][:f.width] }

func addScaled(to, from []float32, factor float32) {
	from = from[:len(to)]
	for i := range to {
		to[i] += factor * from[i]
	}
}

// sum works out one row from its parts.
func (f *factored) sum(row int) []float32 {
	clear(f.row(row))
	for _, part := range f.parts[row] {
		addScaled(f.row(row), f.values[part*f.width:], f.scale[part])
	}
	return f.row(row)
}

func (f *factored) refresh() {
	for _, row := range f.used {
		f.sum(row)
	}
}

// descend takes a step against the rows' slopes, and clears them.
func (f *factored) descend(step int, rate, decay float32) {
	for _, row := range f.used {
		for _, part := range f.parts[row] {
			addScaled(f.slopes[part*f.width:][:f.width], f.slope(row), f.scale[part])
		}
		clear(f.slope(row))
	}
	recent := 1 / float32(min(step+1, 300))
	for i, slope := range f.slopes {
		if slope == 0 && f.variance[i] == 0 {
			continue
		}
		f.means[i] += (slope + 1e-12 - f.means[i]) / 10 // the crumb keeps denormal numbers away
		f.variance[i] += (slope*slope + 1e-12 - f.variance[i]) * recent
		f.values[i] -= rate * (f.means[i]/(float32(math.Sqrt(float64(f.variance[i])))+noiseFloor) + decay*f.values[i])
	}
	clear(f.slopes)
	f.refresh()
}

// noiseFloor keeps a part that few examples touch from moving as fast as the rest.
const noiseFloor = 0.3

// addClassParts gives a class's row its parts: itself, its threat and its pairs of shapes.
// Renju's O shares those of the same cross, unless that may be a foul.
func (f *factored) addClassParts(row int, c class, r role) {
	t, cross := c.trait(), sortedCross[c%classCount]
	f.addPart(row, "class", int(r), int(c), 0)
	if c >= classCount && cross.shape(0) > openOne {
		f.addPart(row, "restricted", int(r), int(t.threat), int(t.legality))
		f.addPart(row, "restricted pair", int(r), int(cross.shape(0)), int(cross.shape(1)))
	}
	if t.legality != allowed {
		return
	}
	if c >= classCount {
		f.addPart(row, "class", int(r), int(c-classCount), 0)
	}
	for a := range len(directions) {
		for b := a + 1; b < len(directions) && cross.shape(a) > openOne; b++ {
			f.addPart(row, "pair", int(r), int(cross.shape(a)), int(cross.shape(b)))
		}
	}
}

func quantize(x float32, unit float64) int16 {
	return int16(max(min(math.Round(float64(x)*unit), math.MaxInt16), math.MinInt16))
}
