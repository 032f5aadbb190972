package main

import (
	"log"
	"math/rand/v2"

	"tictactoe/internal/engine"
)

// network is the engine's evaluator in floating point.
type network struct {
	// first has the rows of the mover, and then those of the waiter. bias has a row for each situation.
	first, bias *layer
	// hidden has a row for each unit: a weight for each lane, and then the unit's bias.
	hidden *layer
	// output has one row, with a weight for each unit.
	output *layer
}

const (
	// heldBackOneIn is the share of the positions that is kept out of the fit, to judge it.
	heldBackOneIn = 25
	// batchSize is the examples in a step of descent.
	batchSize = 1024

	laneCeiling = engine.LaneCeiling / engine.LaneUnit
)

// fitNetwork fits a new network to the positions' targets.
func fitNetwork(positions []position, epochs float64, progress *log.Logger) network {
	const (
		topRate     = 0.01
		warmUpSteps = 30
		decay       = 0.5
	)
	heldBack := positions[:len(positions)/heldBackOneIn]
	fitted := positions[len(heldBack):]
	random := rand.New(rand.NewPCG(2, 2))
	n := newNetwork(fitted, random)

	steps := int(epochs * float64(len(fitted)) / batchSize)
	for step := range steps {
		for range batchSize {
			n.addSlopes(fitted[random.IntN(len(fitted))])
		}

		rising := float32(step+1) / warmUpSteps
		falling := 1 - float32(step)/float32(steps)
		d := descent{step: step, rate: topRate * min(rising, falling), decay: decay}
		for _, l := range [...]*layer{n.first, n.bias, n.hidden, n.output} {
			l.descend(d)
		}
	}

	progress.Printf("Evaluation: mean squared error %.5f where fitted, %.5f where held back.",
		n.meanSquaredError(fitted[:len(heldBack)]), n.meanSquaredError(heldBack))
	return n
}

func newNetwork(positions []position, random *rand.Rand) network {
	// The spreads of the weights at the start.
	const biasSpread, hiddenSpread, outputSpread = 0.1, 0.2, 0.15
	return network{
		first:  newFirstLayer(positions, random),
		bias:   newDenseLayer(situations, lanes, biasSpread, random),
		hidden: newDenseLayer(hiddenUnits, lanes+1, hiddenSpread, random),
		output: newDenseLayer(1, hiddenUnits, outputSpread, random),
	}
}

// activations is what each layer makes of one position.
type activations struct {
	sums [lanes]float32
	// clamped ends with a 1, by which the hidden units' biases are multiplied.
	clamped [lanes + 1]float32
	units   [hiddenUnits]float32
	// miss is the network's chance, less the target.
	miss float32
}

func (n network) activate(p position) activations {
	var a activations
	copy(a.sums[:], n.bias.rows[p.situation].weights)
	for _, in := range p.inputs {
		addScaled(a.sums[:], n.first.rows[in.row].weights, float32(in.count))
	}

	for lane, sum := range a.sums {
		a.clamped[lane] = min(max(sum, 0), laneCeiling)
	}
	a.clamped[lanes] = 1

	// The first lane also goes straight to the output.
	logit := a.sums[0]
	for u, outputWeight := range n.output.rows[0].weights {
		var unit float32
		for lane, weight := range n.hidden.rows[u].weights {
			unit += weight * a.clamped[lane]
		}
		a.units[u] = max(unit, 0)
		logit += a.units[u] * outputWeight
	}

	a.miss = logistic(logit) - p.target
	return a
}

// addSlopes works back from a position's miss, which is the slope of its cross-entropy, to every weight.
func (n network) addSlopes(p position) {
	a := n.activate(p)
	output := &n.output.rows[0]
	addScaled(output.slopes, a.units[:], a.miss)

	var laneSlopes [lanes]float32
	for u, unit := range a.units {
		if unit > 0 {
			unitSlope := a.miss * output.weights[u]
			addScaled(n.hidden.rows[u].slopes, a.clamped[:], unitSlope)
			addScaled(laneSlopes[:], n.hidden.rows[u].weights, unitSlope)
		}
	}

	// A lane that was clamped made no difference to the hidden units.
	for lane, sum := range a.sums {
		if sum <= 0 || sum >= laneCeiling {
			laneSlopes[lane] = 0
		}
	}
	laneSlopes[0] += a.miss

	addScaled(n.bias.rows[p.situation].slopes, laneSlopes[:], 1)
	for _, in := range p.inputs {
		addScaled(n.first.rows[in.row].slopes, laneSlopes[:], float32(in.count))
	}
}

func (n network) meanSquaredError(positions []position) float32 {
	var sum float32
	for _, p := range positions {
		miss := n.activate(p).miss
		sum += miss * miss
	}
	return sum / float32(len(positions))
}

// export writes the network into the engine's weights.
func (n network) export(w *engine.Weights) {
	for row := range rowCount {
		for _, role := range bothRoles {
			// A row that no example had is summed here for the first time.
			quantizeLanes(w.Rows[row][role][:], n.first.sumRow(firstLayerRow(row, role)))
		}
	}
	for s := range situations {
		quantizeLanes(w.Bias[s][:], n.bias.rows[s].weights)
	}

	for u := range hiddenUnits {
		unit := n.hidden.rows[u].weights
		for lane := range lanes {
			w.Hidden[lane/2][u][lane%2] = quantize(unit[lane], engine.WeightUnit)
		}
		w.HiddenBias[u] = int32(unit[lanes] * engine.LaneUnit * engine.WeightUnit)
		w.Output[u] = int32(n.output.rows[0].weights[u] * engine.WeightUnit)
	}
}

func quantizeLanes(to []int16, from []float32) {
	for lane, weight := range from {
		to[lane] = quantize(weight, engine.LaneUnit)
	}
}
