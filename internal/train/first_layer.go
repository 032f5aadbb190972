package main

import (
	"math"
	"math/rand/v2"

	"tictactoe/internal/engine"
)

// firstLayerRow returns the row of the first layer that stands for one of the engine's rows in a role.
// A pair of threats has only the mover's row, since to the waiter it is the same pair mirrored.
func firstLayerRow(row int, role engine.Role) int {
	mirrored, isPair := engine.MirroredRow(row)
	if isPair && role == engine.Waiter {
		return mirrored
	}
	return int(role)*rowCount + row
}

func firstLayerParts(row int) []partName {
	role := engine.Role(row / rowCount)
	engineRow := row % rowCount
	if engineRow < classCount {
		return classParts(engineRow, role)
	}
	return []partName{named(ownPart, row)}
}

// newFirstLayer scales each part by how many times over it usually counts in a position.
// The common parts start at random, and the rare ones at zero.
func newFirstLayer(positions []position, random *rand.Rand) *layer {
	const (
		sampleSize = 5000
		common     = 100
		spread     = 0.03
	)
	l := newLayer(roles*rowCount, lanes, firstLayerParts)
	l.used = rowsIn(positions)

	sample := positions[:min(len(positions), sampleSize)]
	for i, usage := range measureParts(l, sample) {
		l.parts[i].scale = float32(math.Sqrt(float64((usage.positions + 1) / (usage.squaredCounts + 1))))
		if usage.positions > common {
			l.parts[i].randomize(spread, random)
		}
	}
	l.sumUsedRows()
	return l
}

// rowsIn lists the rows that the positions have, as they are first met.
func rowsIn(positions []position) []int {
	var rows []int
	var seen [roles * rowCount]bool
	for _, p := range positions {
		for _, in := range p.inputs {
			if !seen[in.row] {
				seen[in.row] = true
				rows = append(rows, int(in.row))
			}
		}
	}
	return rows
}

// partUsage is in how many positions a part counts, and the sum of the squares of its counts there.
type partUsage struct{ positions, squaredCounts float32 }

func measureParts(l *layer, positions []position) []partUsage {
	usages := make([]partUsage, len(l.parts))
	counts := make([]float32, len(l.parts))
	for _, p := range positions {
		clear(counts)
		for _, in := range p.inputs {
			for _, part := range l.rows[in.row].parts {
				counts[part] += float32(in.count)
			}
		}

		for part, count := range counts {
			if count != 0 {
				usages[part].positions++
				usages[part].squaredCounts += count * count
			}
		}
	}
	return usages
}
