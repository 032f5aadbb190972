package engine

import (
	"context"
	"errors"
	"slices"
	"testing"
	"testing/synctest"
)

func TestABusyPoolSharesOutItsNodes(t *testing.T) {
	for _, test := range []struct{ size, searches, want int }{
		{1, 1, hardNodes}, {2, 2, hardNodes}, {1, 2, hardNodes / 3}, {2, 5, hardNodes / 5}, {1, 100, leastNodes},
	} {
		synctest.Test(t, func(t *testing.T) {
			pool, shares := NewPool(test.size), make(chan Limits)
			// The engines are away until the whole queue has formed.
			for range test.size {
				<-pool.idle
			}
			for range test.searches {
				go func() { _ = pool.borrow(t.Context(), func(_ *Engine, share Limits) { shares <- share }) }()
			}
			synctest.Wait()
			for range test.size {
				pool.idle <- New(0)
			}
			var got []Limits
			for range test.searches {
				synctest.Wait()
				got = append(got, <-shares)
			}
			if want := (Limits{Nodes: test.want, Time: timeLimit, Yield: true}); got[0] != want {
				t.Errorf("%+v: the first search got %+v", test, got[0])
			}
			if last := got[len(got)-1]; last.Nodes != hardNodes {
				t.Errorf("%+v: the last search got %+v", test, last)
			}
		})
	}
}

func TestOnlyARepeatableOpponentIgnoresTheQueue(t *testing.T) {
	for repeatable, want := range map[bool]Limits{false: {Nodes: leastNodes, Time: timeLimit, Yield: true}, true: {Nodes: hardNodes}} {
		pool := NewPool(1)
		pool.demand.Add(100)
		_, err := pool.Move(t.Context(), gameOf(t, "5x20", "a1 a5 b1 b5 d1 c5 e1 d5"), 0, Opponent{Level: Hard, Repeatable: repeatable})
		if got := (<-pool.idle).clock.limits; err != nil || got != want {
			t.Errorf("repeatable %v: searched with %+v, %v", repeatable, got, err)
		}
	}
}

func TestASearchThatIsCancelledLeavesTheQueue(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool := NewPool(1)
		<-pool.idle
		ctx, cancel := context.WithTimeout(t.Context(), timeLimit)
		defer cancel()
		if _, err := pool.Hint(ctx, gameOf(t, "15", middleGame)); !errors.Is(err, context.DeadlineExceeded) || pool.demand.Load() != 0 {
			t.Errorf("got %v, with %d in the queue", err, pool.demand.Load())
		}
	})
}

func TestExcludedMovesAreLeftOutOfOneSearch(t *testing.T) {
	pool, game := NewPool(1), gameOf(t, "15", middleGame)
	const part = hardNodes / leastNodes
	best, _ := pool.analyse(t.Context(), game, part)
	second, _ := pool.analyse(t.Context(), game, part, best.Move)
	again, _ := pool.analyse(t.Context(), game, part)
	if second.Move == best.Move || again != best {
		t.Errorf("got %+v, then %+v without it, then %+v", best, second, again)
	}
}

func TestTheRoundsOfAMatchVary(t *testing.T) {
	pool := NewPool(1)
	for _, opening := range []string{"", "h8"} {
		var moves []string
		for round := range 8 {
			move, _ := pool.Move(t.Context(), gameOf(t, "15", opening), round, Opponent{Level: Medium})
			moves = append(moves, move.String())
		}
		if len(slices.Compact(moves)) == 1 {
			t.Errorf("after %q it is always %s", opening, moves[0])
		}
	}
}
