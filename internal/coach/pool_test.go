package coach

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"tictactoe/internal/gametest"
	"tictactoe/internal/match"
)

const middleGame = "h8 h7 j6 i7 h5 j7 g7 k7 l7 k5"

func TestABusyPoolSharesOutItsNodes(t *testing.T) {
	for _, test := range []struct{ size, searches, want int }{
		{1, 1, fullNodes}, {2, 2, fullNodes}, {1, 2, fullNodes / 3}, {2, 5, fullNodes / 5}, {1, 100, leastNodes},
	} {
		synctest.Test(t, func(t *testing.T) {
			pool, shares := NewPool(test.size), make(chan int)
			var away []*worker // until the whole queue has formed
			for range test.size {
				away = append(away, <-pool.idle)
			}
			for range test.searches {
				go pool.borrow(t.Context(), func(_ *worker, divisor int) { shares <- shared(fullNodes, divisor) })
			}
			synctest.Wait()
			for _, w := range away {
				pool.idle <- w
			}
			var got []int
			for range test.searches {
				synctest.Wait()
				got = append(got, <-shares)
			}
			if got[0] != test.want || got[len(got)-1] != fullNodes {
				t.Errorf("%+v: got %v", test, got)
			}
		})
	}
}

func TestASearchThatIsCancelledLeavesTheQueue(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool := NewPool(1)
		<-pool.idle
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		if hint := pool.Hint(ctx, match.New(gametest.Game(t, "15", middleGame), match.Host).Round); hint.Kind != 0 || pool.demand.Load() != 0 {
			t.Errorf("got %+v, with %d in the queue", hint, pool.demand.Load())
		}
	})
}

func TestExcludedMovesAreLeftOutOfOneSearch(t *testing.T) {
	pool, game, little := NewPool(1), gametest.Game(t, "15", middleGame), effort{nodes: leastNodes}
	best := pool.analyse(t.Context(), game, little)
	second, again := pool.analyse(t.Context(), game, little, best.Move), pool.analyse(t.Context(), game, little)
	if second.Move == best.Move || again.Move != best.Move || again.Nodes != best.Nodes {
		t.Errorf("got %+v, then %+v without it, then %+v", best, second, again)
	}
}
