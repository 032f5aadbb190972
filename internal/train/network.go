package main

import (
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

const laneCeiling = engine.LaneCeiling / engine.LaneUnit

// fitNetwork fits a network to the positions' targets. It starts from some weights, or at random if they are nil.
func fitNetwork(positions []position, steps int, start *engine.Weights) network {
	random := rand.New(rand.NewPCG(2, 2))
	n := newNetwork(positions, random)
	plan := schedule{steps: steps, topRate: 0.008, decay: 0.08}
	if start != nil {
		n.startFrom(start)
	}

	for step := range steps {
		for range batchSize {
			n.addSlopes(positions[random.IntN(len(positions))])
		}
		for _, l := range [...]*layer{n.first, n.bias, n.hidden, n.output} {
			l.descend(plan.descent(step))
		}

		// A row may count a hundred times over, and so would the error of rounding
		// it. In the last steps, the other weights get to make up for that.
		if step > steps*9/10 {
			n.first.round(engine.LaneUnit)
		}
	}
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
	return sum / float32(max(len(positions), 1))
}

// startFrom is the reverse of export.
func (n network) startFrom(w *engine.Weights) {
	n.first.startFrom(func(row, lane int) float32 {
		return float32(w.Rows[row%rowCount][row/rowCount][lane]) / engine.LaneUnit
	})
	n.bias.startFrom(func(situation, lane int) float32 { return float32(w.Bias[situation][lane]) / engine.LaneUnit })
	n.hidden.startFrom(func(u, lane int) float32 {
		if lane == lanes {
			return float32(w.HiddenBias[u]) / engine.LaneUnit / engine.WeightUnit
		}
		return float32(w.Hidden[lane/2][u][lane%2]) / engine.WeightUnit
	})
	n.output.startFrom(func(_, u int) float32 { return float32(w.Output[u]) / engine.WeightUnit })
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
