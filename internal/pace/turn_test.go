package pace

import (
	"context"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

// awaited returns how long a job that does no work waits for its turn.
func awaited(t *testing.T, share Share) time.Duration {
	began := time.Now()
	turn, _ := share.Await(t.Context())
	turn.Finish(0)
	return time.Since(began).Round(ms)
}

func TestAJobWaitsForTheDebtOfTheOneBeforeWhichSpareTimeHelpsToPay(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		share := spentShare(t, 2)
		turn, _ := share.Await(t.Context())
		time.AfterFunc(0, func() { turn.Finish(100 * ms) })

		// Its own eighth of a core and the half that is spare make five eighths.
		if waited := awaited(t, share); waited != 160*ms {
			t.Errorf("waited %v", waited)
		}
	})
}

func TestJobsInDebtBeginInTheOrderThatTheyCame(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		share := spentShare(t, 2)
		share.Charge(200 * ms)

		var order []int
		var running sync.WaitGroup
		for i := range 8 {
			running.Go(func() {
				turn, _ := share.Await(t.Context())
				order = append(order, i)
				turn.Finish(200 * ms)
			})
			time.Sleep(70 * ms)
		}
		running.Wait()

		if !slices.IsSorted(order) {
			t.Errorf("began in the order %v", order)
		}
	})
}

func TestJobsThatCannotWaitGoAheadButStarveNobody(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		share := spentShare(t, 2)
		share.Charge(100 * ms)

		var waited time.Duration
		var running sync.WaitGroup
		running.Go(func() { waited = awaited(t, share) })
		synctest.Wait()

		began := time.Now()
		for range 100 {
			turn, _ := share.Begin(t.Context())
			turn.Finish(100 * ms)
			time.Sleep(70 * ms)
		}
		if took := time.Since(began); took != 100*70*ms {
			t.Errorf("those that cannot wait took %v", took)
		}

		running.Wait()
		if waited != 800*ms {
			t.Errorf("waited %v", waited)
		}
	})
}

func TestAnAddressRunsAJobForEveryFourCoresAndIsThenForgotten(t *testing.T) {
	for cores, want := range map[int]int{1: 1, 4: 1, 5: 2, 16: 4} {
		inFakeTime(t, func(t *testing.T) {
			shares := NewSearchShares(cores)

			var turns []Turn
			for range 10 {
				ctx, cancel := context.WithTimeout(t.Context(), time.Second)
				if turn, ok := shares.Of("ann").Await(ctx); ok {
					turns = append(turns, turn)
				}
				cancel()
			}
			if len(turns) != want {
				t.Errorf("%d jobs began on %d cores, want %d", len(turns), cores, want)
			}

			for _, turn := range turns {
				turn.Finish(0)
			}
			if len(shares.jobs) > 0 {
				t.Errorf("kept %v", shares.jobs)
			}
		})
	}
}
