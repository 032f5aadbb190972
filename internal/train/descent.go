package main

import "math"

// batchSize is the examples in a step of descent.
const batchSize = 1024

// schedule is the settings of a whole fit.
type schedule struct {
	steps   int
	topRate float32
	decay   float32
}

// stepsFor returns the steps that so many passes over some examples take.
func stepsFor(epochs float64, examples int) int { return int(epochs * float64(examples) / batchSize) }

// descent returns the settings of a step. The rate rises quickly, and then falls evenly to nothing.
func (s schedule) descent(step int) descent {
	const warmUpSteps = 30
	rising := float32(step+1) / warmUpSteps
	falling := 1 - float32(step)/float32(s.steps)
	return descent{step: step, rate: s.topRate * min(rising, falling), decay: s.decay}
}

// descent is the settings of one step.
type descent struct {
	// step counts from 0.
	step int
	rate float32
	// decay pulls every weight towards its start.
	decay float32
}

// descend is a step of Adam, which divides each value's mean slope by the usual size of its slopes.
func (p *part) descend(d descent) {
	const (
		// The running means remember about so many steps.
		slopeMemory  = 10
		squareMemory = 300
		// tiny keeps the means from fading into denormal numbers, which are slow.
		tiny = 1e-12
		// noiseFloor keeps a part that few examples touch from moving as fast as the rest.
		noiseFloor = 0.3
	)
	shareOfNewSquare := 1 / float32(min(d.step+1, squareMemory))

	for i, slope := range p.slopes {
		untouched := slope == 0 && p.meanSquares[i] == 0
		if untouched {
			continue
		}
		p.meanSlopes[i] += (slope + tiny - p.meanSlopes[i]) / slopeMemory
		p.meanSquares[i] += (slope*slope + tiny - p.meanSquares[i]) * shareOfNewSquare

		usualSize := float32(math.Sqrt(float64(p.meanSquares[i]))) + noiseFloor
		p.values[i] -= d.rate * (p.meanSlopes[i]/usualSize + d.decay*p.values[i])
	}
	clear(p.slopes)
}

// addScaled adds a multiple of from to the whole of to.
func addScaled(to, from []float32, factor float32) {
	from = from[:len(to)]
	for i := range to {
		to[i] += factor * from[i]
	}
}
