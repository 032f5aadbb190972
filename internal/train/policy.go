package main

import (
	"math/rand/v2"
	"slices"

	"tictactoe/internal/engine"
)

// policy is the engine's policy in floating point. It corrects the logits of an ordering, which it leaves as it is.
type policy struct {
	ordering *ordering
	// output has one row, with a weight for each lane.
	first, output *layer

	// shortlist is the moves that were corrected in the latest choice, and rows has the rows of them all.
	shortlist []correction
	rows      []uint16
}

// correction is what the policy made of one move.
type correction struct {
	move int
	rows []uint16
	sums [policyLanes]float32
}

// newPolicy starts from some weights, or at random if they are nil.
func newPolicy(o *ordering, start *engine.Weights) *policy {
	const firstSpread, outputSpread = 0.03, 0.4
	random := rand.New(rand.NewPCG(3, 3))
	p := &policy{
		ordering: o,
		first:    newDenseLayer(policyRowCount, policyLanes, firstSpread, random),
		output:   newDenseLayer(1, policyLanes, outputSpread, random),
	}
	if start == nil {
		return p
	}

	p.first.startFrom(func(row, lane int) float32 {
		return float32(start.Policy[row].Lanes()[lane]) / engine.LaneUnit
	})
	p.output.startFrom(func(_, lane int) float32 { return float32(start.PolicyOutput[lane]) / engine.WeightUnit })
	return p
}

// fitPolicy fits the policy to the moves that the search chose.
func fitPolicy(o *ordering, games []playedGame, steps int, start *engine.Weights) *policy {
	p := newPolicy(o, start)
	fitChooser(p, games, schedule{steps: steps, topRate: 0.02, decay: 0.02})
	return p
}

func (p *policy) logits(c choice) []float32 {
	logits := p.ordering.logits(c)
	least := slices.Max(logits) - engine.ShortlistMargin/engine.PriorityPerLogit

	p.shortlist = p.shortlist[:0]
	p.rows = p.rows[:0]
	for i, move := range c.moves {
		if logits[i] < least {
			continue
		}

		firstRow := len(p.rows)
		p.rows = c.replay.PolicyRows(p.rows, move.square, move.features)
		p.shortlist = append(p.shortlist, correction{move: i, rows: p.rows[firstRow:]})
		logits[i] += p.activate(&p.shortlist[len(p.shortlist)-1])
	}
	return logits
}

// activate sums a move's rows, and returns what is to be added to its logit.
func (p *policy) activate(c *correction) float32 {
	for _, row := range c.rows {
		addScaled(c.sums[:], p.first.rows[row].weights, 1)
	}

	// The first lane also goes straight to the output.
	logit := c.sums[0]
	for lane, weight := range p.output.rows[0].weights {
		logit += max(c.sums[lane], 0) * weight
	}
	return logit
}

func (p *policy) addSlopes(slopes []float32) {
	output := &p.output.rows[0]
	for _, c := range p.shortlist {
		slope := slopes[c.move]

		var laneSlopes [policyLanes]float32
		for lane, sum := range c.sums {
			if sum > 0 {
				output.slopes[lane] += slope * sum
				laneSlopes[lane] = slope * output.weights[lane]
			}
		}
		laneSlopes[0] += slope

		for _, row := range c.rows {
			addScaled(p.first.rows[row].slopes, laneSlopes[:], 1)
		}
	}
}

func (p *policy) descend(d descent) {
	p.first.descend(d)
	p.output.descend(d)
}

// export writes the policy into the engine's weights.
func (p *policy) export(w *engine.Weights) {
	for i, row := range p.first.rows {
		var values [policyLanes]int16
		quantizeLanes(values[:], row.weights)
		w.Policy[i] = engine.NewPolicyRow(values)
	}
	for lane, weight := range p.output.rows[0].weights {
		w.PolicyOutput[lane] = quantize(weight, engine.WeightUnit)
	}
}
