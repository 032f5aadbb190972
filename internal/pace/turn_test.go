package pace

import (
	"context"
	"testing"
	"time"
)

func TestAJobWaitsForTheDebtOfTheOneBefore(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		share := spentShare(t, 2)
		share.Await(t.Context())
		time.AfterFunc(0, func() { share.Finish(100 * ms) })

		began := time.Now()
		share.Await(t.Context())
		if waited := time.Since(began).Round(ms); waited != 800*ms {
			t.Errorf("waited %v", waited)
		}
	})
}

func TestAnAddressWithNoJobsIsForgotten(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		shares := NewShares(2)
		share := shares.Of("ann")
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()

		if !share.Await(ctx) || share.Await(ctx) {
			t.Error("of two jobs at once, the first alone must begin")
		}
		share.Finish(0)
		if len(shares.turns) > 0 {
			t.Errorf("kept %v", shares.turns)
		}
	})
}
