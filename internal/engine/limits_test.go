package engine

import (
	"testing"
	"testing/synctest"
	"time"
)

func TestASearchKeepsToItsNodes(t *testing.T) {
	for _, nodes := range []int{1000, 3000, 10_000} {
		got := New(1<<18).Search(t.Context(), positionOf(gameOf(t, "15", middleGame)), Limits{Nodes: nodes}).Nodes
		if got < nodes/2 || got > nodes+2*checkEvery {
			t.Errorf("searched %d nodes of %d", got, nodes)
		}
	}
}

func TestTheClockStopsAtItsTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := clock{ctx: t.Context(), limits: Limits{Time: 3 * time.Second}, started: time.Now()}
		for _, want := range []bool{false, true} {
			time.Sleep(2 * time.Second)
			for range checkEvery {
				c.count()
			}
			if c.stopped != want {
				t.Errorf("stopped is %v after %v", c.stopped, time.Since(c.started))
			}
		}
	})
}
