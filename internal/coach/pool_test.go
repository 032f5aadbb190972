package coach

import (
	"context"
	"reflect"
	"testing"
	"testing/synctest"
	"time"

	"tictactoe/internal/engine"
	"tictactoe/internal/gametest"
	"tictactoe/rules"
)

const middleGame = "h8 h7 j6 i7 h5 j7 g7 k7 l7 k5"

// allowedInQueue returns the nodes that each of some searches is allowed, when all arrive at once.
func allowedInQueue(t *testing.T, workers, searches int) []int {
	pool := NewPool(workers)
	queue := pool.queue

	// The workers are away until the whole queue has formed.
	var away []*worker
	for range workers {
		away = append(away, <-queue.idle)
	}
	allowed := make(chan int)
	for range searches {
		go pool.borrow(t.Context(), func(_ *worker, busy load) { allowed <- busy.allow(fullNodes) })
	}
	synctest.Wait()
	for _, w := range away {
		queue.idle <- w
	}

	var all []int
	for range searches {
		synctest.Wait()
		all = append(all, <-allowed)
	}
	return all
}

func TestABusyPoolSharesOutItsNodes(t *testing.T) {
	tests := []struct{ workers, searches, wantFirst int }{
		{1, 1, 150_000},
		{2, 2, 150_000},
		{1, 2, 50_000},
		{2, 3, 50_000},
		{2, 5, 30_000},
		{1, 100, 5_000},
	}
	for _, test := range tests {
		synctest.Test(t, func(t *testing.T) {
			got := allowedInQueue(t, test.workers, test.searches)
			if got[0] != test.wantFirst || got[len(got)-1] != fullNodes {
				t.Errorf("%+v: got %v", test, got)
			}
		})
	}
}

func TestASmallSearchIsNeitherCutNorRaised(t *testing.T) {
	const busy load = 100
	for nodes, want := range map[int]int{0: 0, 4_999: 4_999, 5_001: 5_000} {
		if got := busy.allow(nodes); got != want {
			t.Errorf("of %d nodes, %d are allowed", nodes, got)
		}
	}
}

func TestTheSizeOfAPool(t *testing.T) {
	tests := []struct {
		name             string
		pool             *Pool
		workers, threads int
	}{
		{"a server's", NewPool(3), 3, 1},
		{"of no size", NewPool(0), 1, 1},
		{"a player's", NewOwnPool(2), 1, 2},
		{"a player's with many cores", NewOwnPool(5), 1, 4},
	}
	for _, test := range tests {
		workers := len(test.pool.queue.idle)
		w := <-test.pool.queue.idle
		if workers != test.workers || w.threads != test.threads || w.engine != nil {
			t.Errorf("%s: %d workers of %d threads, engine %p", test.name, workers, w.threads, w.engine)
		}
	}
}

func TestTheLimitsOfEachEffortOnABusyPool(t *testing.T) {
	const busy load = 2
	fourCores := &worker{threads: 4}

	tests := []struct {
		name           string
		effort         effort
		nodes, threads int
	}{
		{"a review", reviewEffort, 16_666, 0},
		{"a ruling", rulingEffort, 300_000, 0},
		{"a hint", hintEffort, 100_000, 4},
	}
	for _, test := range tests {
		got := test.effort.limits(fourCores, busy)
		if got.Nodes != test.nodes || got.Threads != test.threads {
			t.Errorf("%s: got %+v", test.name, got)
		}
	}
}

func TestASearchThatIsCancelledLeavesTheQueue(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool := NewPool(1)
		<-pool.queue.idle
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()

		hint := pool.Hint(ctx, roundOf(gametest.Game(t, "15", middleGame)))
		if waiting := pool.queue.demand.Load(); !reflect.DeepEqual(hint, Hint{}) || waiting != 0 {
			t.Errorf("got %+v, with %d in the queue", hint, waiting)
		}
	})
}

func TestExcludedMovesAreLeftOutOfOneSearch(t *testing.T) {
	pool := NewPool(1)
	game := gametest.Game(t, "15", middleGame)
	analyse := func(excluded ...rules.Square) engine.Result {
		return pool.analyse(t.Context(), game, effort{nodes: 2_000}, excluded...)
	}

	best := analyse()
	second := analyse(best.Move)
	again := analyse()
	if second.Move == best.Move || again.Move != best.Move || again.Nodes != best.Nodes {
		t.Errorf("got %+v, then %+v without it, then %+v", best, second, again)
	}
}
