package pace

import (
	"context"
	"sync"
	"testing"
	"time"
)

const ms = time.Millisecond

func expectWait(t *testing.T, share Share, work, want time.Duration) {
	t.Helper()
	if got := share.Charge(work).Round(ms); got != want {
		t.Errorf("%v of work must wait %v, want %v", work, got, want)
	}
}

// spentShare returns a share that has nothing saved, on a server with nothing to spare.
func spentShare(t *testing.T, cores int) Share {
	t.Helper()
	share := NewShares(cores).Of("ann")
	expectWait(t, share, time.Second, 0)
	return share
}

func TestWorkBeyondASecondWaitsEightTimesItsLength(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		share := spentShare(t, 2)
		expectWait(t, share, 10*ms, 80*ms)
		expectWait(t, share, 10*ms, 160*ms)
	})
}

func TestNoOneChargeCountsForMoreThanASecond(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		expectWait(t, spentShare(t, 2), time.Hour, 8*time.Second)
	})
}

func TestOnlyWhatTheServerCannotSpareIsWaitedFor(t *testing.T) {
	for _, test := range []struct {
		name              string
		cores             int
		pause, work, want time.Duration
	}{
		// In 80 ms the address saves 10 ms, and the server 20 ms for each core.
		{name: "all is spared", cores: 2, pause: 80 * ms, work: 39 * ms, want: 0},
		{name: "two cores spare 40 ms", cores: 2, pause: 80 * ms, work: 100 * ms, want: 8 * 50 * ms},
		{name: "four cores spare 80 ms", cores: 4, pause: 80 * ms, work: 100 * ms, want: 8 * 10 * ms},
		// In 800 ms the address saves 100 ms.
		{name: "no more than 100 ms is spared", cores: 2, pause: 800 * ms, work: 300 * ms, want: 8 * 100 * ms},
	} {
		t.Run(test.name, func(t *testing.T) {
			inFakeTime(t, func(t *testing.T) {
				share := spentShare(t, test.cores)
				time.Sleep(test.pause)
				expectWait(t, share, test.work, test.want)
			})
		})
	}
}

func TestAnAddressInDebtDoesNotWaitForWorkThatIsSpared(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		share := spentShare(t, 2)
		expectWait(t, share, time.Second, 8*time.Second)
		time.Sleep(time.Second)
		expectWait(t, share, 50*ms, 0)
	})
}

func TestTheZeroShareIsFree(t *testing.T) {
	for range 3 {
		expectWait(t, Share{}, time.Hour, 0)
	}
}

func TestPayWaitsForItsTurnOrForTheContext(t *testing.T) {
	for _, test := range []struct{ work, deadline, want time.Duration }{
		{work: 0, deadline: time.Minute, want: 0},
		{work: 100 * ms, deadline: time.Minute, want: 800 * ms},
		{work: 100 * ms, deadline: 300 * ms, want: 300 * ms},
	} {
		inFakeTime(t, func(t *testing.T) {
			ctx, cancel := context.WithTimeout(t.Context(), test.deadline)
			defer cancel()

			began := time.Now()
			spentShare(t, 2).Pay(ctx, test.work)
			if got := time.Since(began).Round(ms); got != test.want {
				t.Errorf("%+v: waited %v", test, got)
			}
		})
	}
}

func TestConcurrentChargesAllCount(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		shares := NewShares(2)
		var sessions sync.WaitGroup
		for range 10 {
			sessions.Go(func() { shares.Of("ann").Charge(100 * ms) })
		}
		sessions.Wait()
		expectWait(t, shares.Of("ann"), 10*ms, 80*ms)
	})
}

func TestAGreedyAddressWaitsAndOthersDoNot(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		const frame, work = 10 * ms, 30 * time.Second
		shares := NewShares(2)

		began := time.Now()
		for range work / frame {
			shares.Of("greedy").Pay(t.Context(), frame)
			if wait := shares.Of("bystander").Charge(frame / 10); wait > 0 {
				t.Fatalf("a bystander waits %v", wait)
			}
		}

		// It gets its own eighth of a core, and most of the half that two cores can spare.
		if took := time.Since(began); took < work*3/2 || took > work*2 {
			t.Errorf("one address got %v of two cores in %v", work, took)
		}
	})
}

func TestAnAddressUsesWhatTheServerCanSpare(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		share := NewShares(2).Of("office")
		for range 10_000 {
			time.Sleep(10 * ms)
			if share.Charge(4*ms) > 0 {
				t.Fatal("an address waits on an idle server")
			}
		}
	})
}
