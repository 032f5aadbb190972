package main

import "tictactoe/internal/engine"

// ordering is the engine's first priorities as logits. Each row has one weight.
type ordering struct {
	*layer
	// candidates and sums are those of the latest choice.
	candidates []candidate
	sums       []float32
}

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

// newOrdering starts from some weights, or from zero if they are nil.
func newOrdering(start *engine.Weights) *ordering {
	o := &ordering{layer: newLayer(orderingRows, 1, orderingParts)}
	o.useAllRows()
	if start != nil {
		o.startFrom(func(row, _ int) float32 { return float32(*priorityOf(start, row)) / engine.PriorityPerLogit })
	}
	return o
}

// fitOrdering fits the priorities to the moves that the search chose.
func fitOrdering(games []playedGame, steps int, start *engine.Weights) *ordering {
	o := newOrdering(start)
	fitChooser(o, games, schedule{steps: steps, topRate: 0.03, decay: 0.01})
	return o
}

func (o *ordering) logits(c choice) []float32 {
	o.candidates = o.candidates[:0]
	o.sums = o.sums[:0]
	for _, move := range c.moves {
		rows := candidateOf(move.features)
		var sum float32
		for _, row := range rows {
			sum += o.rows[row].weights[0]
		}

		o.candidates = append(o.candidates, rows)
		o.sums = append(o.sums, sum)
	}
	return o.sums
}

func (o *ordering) addSlopes(slopes []float32) {
	for i, rows := range o.candidates {
		for _, row := range rows {
			o.rows[row].slopes[0] += slopes[i]
		}
	}
}

// export writes the priorities into the engine's weights.
func (o *ordering) export(w *engine.Weights) {
	for i, row := range o.rows {
		*priorityOf(w, i) = quantize(row.weights[0], engine.PriorityPerLogit)
	}
}

// priorityOf returns where the engine keeps the weight of a row.
func priorityOf(w *engine.Weights, row int) *int16 {
	if row < firstThreatsRow {
		return &w.Priority[row%classCount][row/classCount]
	}
	if row < firstNearnessRow {
		danger, made, blocked := splitThreatsRow(row)
		return &w.ThreatPair[danger][made][blocked]
	}
	pair := row - firstNearnessRow
	return &w.Nearness[pair/nearnessSlots][pair%nearnessSlots]
}
