package engine

import (
	"math/rand/v2"
	"testing"
)

func TestVectorCodeGivesWhatPlainGoDoes(t *testing.T) {
	prepare()
	random := rand.New(rand.NewPCG(5, 6))
	var sums row
	for range 500 {
		var changed changes
		for ; changed.count < random.IntN(len(changed.list)); changed.count++ {
			changed.list[changed.count].from, changed.list[changed.count].to = class(random.IntN(rowCount)), class(random.IntN(rowCount))
		}
		var fast, plain row
		var fastUnits, plainUnits [hidden]int32
		addRows(&fast, &sums, &changed, &weights.Rows)
		addRowsPlain(&plain, &sums, &changed, &weights.Rows)
		hiddenLayer(&fastUnits, &fast[mover], &fast[waiter], &weights.Bias[0], &weights.Hidden)
		hiddenLayerPlain(&plainUnits, &plain[mover], &plain[waiter], &weights.Bias[0], &weights.Hidden)
		if sums = plain; fast != plain || fastUnits != plainUnits {
			t.Fatalf("got %v and %v, want %v and %v", fast, fastUnits, plain, plainUnits)
		}
	}
}
