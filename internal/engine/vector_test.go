package engine

import (
	"math/rand/v2"
	"testing"
)

// addRowsByLane and hiddenLayerByLane define the arithmetic, a number at a time.

func addRowsByLane(sums row, changed *changes) row {
	for _, ch := range changed.all() {
		for role := range roles {
			for lane := range lanes {
				sums[role][lane] += weights.Rows[ch.to][role][lane] - weights.Rows[ch.from][role][lane]
			}
		}
	}
	return sums
}

func hiddenLayerByLane(own, others, bias *laneValues) (units [hiddenUnits]int32) {
	for lane := range lanes {
		active := min(max(own[lane]+others[lane]+bias[lane], 0), LaneCeiling)
		for i := range units {
			units[i] += int32(active) * int32(weights.Hidden[lane/2][i][lane%2])
		}
	}
	return units
}

func randomChanges(random *rand.Rand) *changes {
	changed := &changes{count: random.IntN(changeSlots + 1)}
	for i := range changed.count {
		changed.list[i] = change{from: class(random.IntN(rowCount)), to: class(random.IntN(rowCount))}
	}
	return changed
}

// randomSums reaches past both ends of a lane's clamp.
func randomSums(random *rand.Rand) (sums row) {
	for role := range roles {
		for lane := range lanes {
			sums[role][lane] = int16(random.IntN(2*LaneCeiling) - LaneCeiling)
		}
	}
	return sums
}

func TestEveryPathGivesTheSameNumbers(t *testing.T) {
	prepareTables()
	packWeights()
	random := rand.New(rand.NewPCG(5, 6))

	for range 500 {
		before := randomSums(random)
		changed := randomChanges(random)

		want := addRowsByLane(before, changed)
		var fast, plain row
		addRows(&fast, &before, changed)
		addRowsPlain(&plain, &before, changed)
		if fast != want || plain != want {
			t.Fatalf("got the sums %v and, in plain Go, %v; want %v", fast, plain, want)
		}

		own, others, bias := &want[Mover], &want[Waiter], &weights.Bias[0]
		wantUnits := hiddenLayerByLane(own, others, bias)
		var fastUnits, plainUnits [hiddenUnits]int32
		hiddenLayer(&fastUnits, own, others, bias)
		hiddenLayerPlain(&plainUnits, own, others, bias)
		if fastUnits != wantUnits || plainUnits != wantUnits {
			t.Fatalf("got the units %v and, in plain Go, %v; want %v", fastUnits, plainUnits, wantUnits)
		}
	}
}
