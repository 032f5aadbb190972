package pace

import (
	"testing"
	"testing/synctest"
	"time"
)

func TestAGreedyAddressWaitsAndOthersDoNot(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const frame, span = 10 * time.Millisecond, time.Minute
		shares, began, done := NewShares(2), time.Now(), time.Duration(0)
		for ; time.Since(began) < span; done += frame {
			shares.Of("greedy").Pay(t.Context(), frame)
			if wait := shares.Of("bystander").Charge(frame / 10); wait > 0 {
				t.Fatalf("a bystander waits %v", wait)
			}
		}
		if done < span/2 || done > span*2/3 {
			t.Errorf("one address got %v of two cores in %v", done, span)
		}
	})
}

func TestAnAddressUsesWhatTheServerCanSpare(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		share := NewShares(2).Of("office")
		for range 10_000 {
			if time.Sleep(10 * time.Millisecond); share.Charge(4*time.Millisecond) > 0 {
				t.Fatal("an address waits on an idle server")
			}
		}
	})
}
