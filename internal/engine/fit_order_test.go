//go:build train

package engine

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// candidate is the four rows whose sum is a move's priority.
type candidate [4]uint16

// Where each kind of row begins, after the classes in both roles.
const (
	firstThreatPair = int(roles) * 2 * int(classCount)
	firstNearness   = firstThreatPair + int(dangers)*16*16
	orderRows       = firstNearness + 16*16
)

// candidatesOf returns the moves that the search would list, the chosen one first, or none if that is not among them.
func candidatesOf(b *board, chosen point) (all []candidate) {
	facing, at := b.danger()
	squares := b.candidates(facing, at)
	if !squares.has(chosen) {
		return nil
	}
	for p := range squares.all() {
		own, other := b.cell(p, b.turn).class, b.cell(p, b.turn.other()).class
		all = append(all, candidate{
			uint16(own), uint16(2*classCount + other),
			uint16(firstThreatPair + int(facing)*256 + int(own.trait().threat)*16 + int(other.trait().threat)),
			uint16(firstNearness + int(nearness(p, b.beforeLast))*16 + int(nearness(p, b.last))),
		})
		if last := len(all) - 1; p == chosen {
			all[0], all[last] = all[last], all[0]
		}
	}
	return slices.Clone(all)
}

func newOrdering() *factored {
	f := newFactored(orderRows, 1)
	for row := range orderRows {
		switch f.used = append(f.used, row); {
		case row < firstThreatPair:
			f.addClassParts(row, class(row)%(2*classCount), role(row/(2*int(classCount))))
		case row < firstNearness:
			n := row - firstThreatPair
			f.addPart(row, "pair", n, 0, 0)
			f.addPart(row, "own threat", n/256, n/16%16, 0)
			f.addPart(row, "other's threat", n/256, n%16, 0)
		default:
			f.addPart(row, "nearness", row, 0, 0)
		}
	}
	f.allocate()
	return f
}

// fitOrdering fits the priorities, as logits, to the moves that the search chose.
func fitOrdering(t *testing.T, examples [][]candidate, into *learned) {
	const batch, steps, priorityPerLogit = 1024, 800, 256
	f, random, loss := newOrdering(), rand.New(rand.NewPCG(3, 3)), 0.0
	odds := make([]float32, points)
	for step := range steps {
		for range batch {
			choice, total := examples[random.IntN(len(examples))], float32(0)
			for i, c := range choice {
				odds[i] = float32(math.Exp(float64(f.rows[c[0]] + f.rows[c[1]] + f.rows[c[2]] + f.rows[c[3]])))
				total += odds[i]
			}
			loss += (-math.Log(float64(odds[0]/total)) - loss) / 50_000
			odds[0] -= total
			for i, c := range choice {
				for _, row := range c {
					f.rowSlopes[row] += odds[i] / total
				}
			}
		}
		f.descend(step, 0.03*(1-float32(step)/steps), 0.01)
	}
	t.Logf("ordering: cross-entropy %.4f", loss)
	for row, logit := range f.rows {
		switch value := quantize(logit, priorityPerLogit); {
		case row < firstThreatPair:
			into.Priority[row%(2*int(classCount))][row/(2*int(classCount))] = value
		case row < firstNearness:
			n := row - firstThreatPair
			into.ThreatPair[n/256][n/16%16][n%16] = value
		default:
			into.Nearness[(row-firstNearness)/16][(row-firstNearness)%16] = value
		}
	}
}
