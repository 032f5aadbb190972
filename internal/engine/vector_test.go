package engine

import (
	"math/rand/v2"
	"testing"
)

func TestVectorCodeGivesWhatPlainGoDoes(t *testing.T) {
	prepareTables()
	random := rand.New(rand.NewPCG(5, 6))

	var sums row
	for range 500 {
		changed := changes{count: random.IntN(changeSlots + 1)}
		for i := range changed.count {
			changed.list[i] = change{from: class(random.IntN(rowCount)), to: class(random.IntN(rowCount))}
		}

		var fast, plain row
		addRows(&fast, &sums, &changed, &weights.Rows)
		addRowsPlain(&plain, &sums, &changed, &weights.Rows)
		if fast != plain {
			t.Fatalf("got the sums %v, want %v", fast, plain)
		}
		sums = plain

		var fastUnits, plainUnits [hiddenUnits]int32
		hiddenLayer(&fastUnits, &sums[Mover], &sums[Waiter], &weights.Bias[0], &weights.Hidden)
		hiddenLayerPlain(&plainUnits, &sums[Mover], &sums[Waiter], &weights.Bias[0], &weights.Hidden)
		if fastUnits != plainUnits {
			t.Fatalf("got the units %v, want %v", fastUnits, plainUnits)
		}
	}
}
