package main

import (
	"log"
	"math"
	"math/rand/v2"

	"tictactoe/internal/engine"
	"tictactoe/rules"
)

// ordering is the engine's priorities as logits. Each row has one weight.
type ordering struct{ *layer }

// The rows are the classes in each role, then the pairs of threats under each danger, then the pairs of nearnesses.
const (
	firstThreatsRow  = roles * classCount
	firstNearnessRow = firstThreatsRow + dangerLevels*threatSlots*threatSlots
	orderingRows     = firstNearnessRow + nearnessSlots*nearnessSlots
)

func classRow(class int, role engine.Role) int { return int(role)*classCount + class }

func threatsRow(danger, made, blocked int) int {
	return firstThreatsRow + (danger*threatSlots+made)*threatSlots + blocked
}

// splitThreatsRow is the reverse of threatsRow.
func splitThreatsRow(row int) (danger, made, blocked int) {
	n := row - firstThreatsRow
	return n / (threatSlots * threatSlots), n / threatSlots % threatSlots, n % threatSlots
}

func nearnessRow(toBeforeLast, toLast int) int {
	return firstNearnessRow + toBeforeLast*nearnessSlots + toLast
}

func orderingParts(row int) []partName {
	if row < firstThreatsRow {
		return classParts(row%classCount, engine.Role(row/classCount))
	}
	if row < firstNearnessRow {
		danger, made, blocked := splitThreatsRow(row)
		return []partName{
			named(ownPart, row),
			named(madeThreatPart, danger, made),
			named(blockedThreatPart, danger, blocked),
		}
	}
	return []partName{named(ownPart, row)}
}

// candidate is the four rows whose sum is a move's priority.
type candidate [4]uint16

func candidateOf(f engine.MoveFeatures) candidate {
	return candidate{
		uint16(classRow(f.Classes[engine.Mover], engine.Mover)),
		uint16(classRow(f.Classes[engine.Waiter], engine.Waiter)),
		uint16(threatsRow(f.Danger, int(f.Threats[engine.Mover]), int(f.Threats[engine.Waiter]))),
		uint16(nearnessRow(f.Nearness[0], f.Nearness[1])),
	}
}

// fitOrdering fits the priorities to the moves that the search chose.
func fitOrdering(choices []choice, steps int, progress *log.Logger) ordering {
	const (
		topRate = 0.03
		decay   = 0.01
		// The loss that is reported is a running mean over about so many choices.
		lossMemory = 50_000
	)
	o := ordering{newLayer(orderingRows, 1, orderingParts)}
	o.useAllRows()
	random := rand.New(rand.NewPCG(3, 3))

	meanLoss := 0.0
	seen := 0
	for step := range steps {
		for range batchSize {
			loss := o.addSlopes(choices[random.IntN(len(choices))])
			seen++
			meanLoss += (loss - meanLoss) / float64(min(seen, lossMemory))
		}
		falling := 1 - float32(step)/float32(steps)
		o.descend(descent{step: step, rate: topRate * falling, decay: decay})
	}

	progress.Printf("Order of moves: cross-entropy %.4f.", meanLoss)
	return o
}

func (o ordering) logit(c candidate) float32 {
	var sum float32
	for _, row := range c {
		sum += o.rows[row].weights[0]
	}
	return sum
}

// addSlopes returns the cross-entropy of a choice, and adds its slopes to the rows.
func (o ordering) addSlopes(c choice) float64 {
	var odds [rules.MaxSide * rules.MaxSide]float32
	var total float32
	for i, move := range c {
		odds[i] = float32(math.Exp(float64(o.logit(move))))
		total += odds[i]
	}
	loss := -math.Log(float64(odds[0] / total))

	// A move's slope is its share of the odds, less 1 for the chosen move.
	odds[0] -= total
	for i, move := range c {
		for _, row := range move {
			o.rows[row].slopes[0] += odds[i] / total
		}
	}
	return loss
}

// export writes the priorities into the engine's weights.
func (o ordering) export(w *engine.Weights) {
	for class := range classCount {
		for _, role := range bothRoles {
			w.Priority[class][role] = o.priority(classRow(class, role))
		}
	}
	for row := firstThreatsRow; row < firstNearnessRow; row++ {
		danger, made, blocked := splitThreatsRow(row)
		w.ThreatPair[danger][made][blocked] = o.priority(row)
	}
	for toBeforeLast := range nearnessSlots {
		for toLast := range nearnessSlots {
			w.Nearness[toBeforeLast][toLast] = o.priority(nearnessRow(toBeforeLast, toLast))
		}
	}
}

func (o ordering) priority(row int) int16 {
	return quantize(o.rows[row].weights[0], engine.PriorityPerLogit)
}
