package main

import "math/rand/v2"

// layer is a table of weights that is being fitted. Each row is a sum of parts, which
// rows share, so that a rare row learns from those like it.
type layer struct {
	width int
	rows  []layerRow
	parts []part
	// used lists the rows that the examples have. Only those are kept up to date.
	used []int
}

type layerRow struct {
	// parts indexes the layer's parts.
	parts []int
	// start is the weights before the fit, to which the parts are added.
	start   []float32
	weights []float32
	// slopes is how the loss grows with each weight, summed since the last step.
	slopes []float32
}

type part struct {
	// scale shrinks a part that is counted many times over.
	scale  float32
	values []float32
	slopes []float32
	// These are Adam's running means of each slope and of its square.
	meanSlopes, meanSquares []float32
}

// partName is equal for the parts that rows share. What its numbers mean depends on its kind.
type partName struct {
	kind    partKind
	numbers [3]int
}

type partKind int

const (
	ownPart             partKind = iota // of one row alone
	classPart                           // role, class
	shapesPart                          // role, two shapes
	restrictedPart                      // role, threat, legality
	restrictedShapePart                 // role, the two greatest shapes
	madeThreatPart                      // danger, the mover's threat
	blockedThreatPart                   // danger, the waiter's threat
)

func named(kind partKind, numbers ...int) partName {
	name := partName{kind: kind}
	copy(name.numbers[:], numbers)
	return name
}

// newLayer returns a layer of zeros, whose rows have the parts that partsOf names.
func newLayer(rows, width int, partsOf func(row int) []partName) *layer {
	l := &layer{width: width, rows: make([]layerRow, rows)}
	indexes := map[partName]int{}
	for i := range l.rows {
		row := layerRow{start: l.zeros(), weights: l.zeros(), slopes: l.zeros()}
		for _, name := range partsOf(i) {
			if _, known := indexes[name]; !known {
				indexes[name] = len(l.parts)
				l.parts = append(l.parts, l.newPart())
			}
			row.parts = append(row.parts, indexes[name])
		}
		l.rows[i] = row
	}
	return l
}

func (l *layer) newPart() part {
	return part{scale: 1, values: l.zeros(), slopes: l.zeros(), meanSlopes: l.zeros(), meanSquares: l.zeros()}
}

func (l *layer) zeros() []float32 { return make([]float32, l.width) }

// newDenseLayer returns a layer of random weights, whose rows share nothing.
func newDenseLayer(rows, width int, spread float64, random *rand.Rand) *layer {
	l := newLayer(rows, width, func(row int) []partName { return []partName{named(ownPart, row)} })
	l.useAllRows()
	for i := range l.parts {
		l.parts[i].randomize(spread, random)
	}
	l.sumUsedRows()
	return l
}

func (l *layer) useAllRows() {
	for row := range l.rows {
		l.used = append(l.used, row)
	}
}

func (p *part) randomize(spread float64, random *rand.Rand) {
	for i := range p.values {
		p.values[i] = float32(random.NormFloat64() * spread)
	}
}

// startFrom gives every row its weights, and leaves the parts to learn only what differs from them.
func (l *layer) startFrom(weightOf func(row, column int) float32) {
	for i := range l.parts {
		clear(l.parts[i].values)
	}
	for i := range l.rows {
		for column := range l.width {
			l.rows[i].start[column] = weightOf(i, column)
		}
		l.sumRow(i)
	}
}

// sumRow works out a row's weights from its parts, and returns them.
func (l *layer) sumRow(index int) []float32 {
	row := &l.rows[index]
	copy(row.weights, row.start)
	for _, i := range row.parts {
		addScaled(row.weights, l.parts[i].values, l.parts[i].scale)
	}
	return row.weights
}

func (l *layer) sumUsedRows() {
	for _, row := range l.used {
		l.sumRow(row)
	}
}

// round puts the rows' weights on a scale of whole numbers, until the next step.
func (l *layer) round(unit float64) {
	for _, index := range l.used {
		weights := l.rows[index].weights
		for i, weight := range weights {
			weights[i] = float32(quantize(weight, unit)) / float32(unit)
		}
	}
}

// descend takes a step against the rows' slopes, and clears them.
func (l *layer) descend(d descent) {
	for _, index := range l.used {
		row := &l.rows[index]
		for _, i := range row.parts {
			addScaled(l.parts[i].slopes, row.slopes, l.parts[i].scale)
		}
		clear(row.slopes)
	}

	for i := range l.parts {
		l.parts[i].descend(d)
	}
	l.sumUsedRows()
}
