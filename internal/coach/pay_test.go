package coach

import (
	"context"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"tictactoe/internal/gametest"
	"tictactoe/internal/match"
	"tictactoe/internal/pace"
)

// overdrawn returns engines for an address that is some minutes in debt.
func overdrawn() *Pool {
	share := pace.NewSearchShares(1).Of("visitor")
	for range 100 {
		share.Charge(time.Second)
	}
	return NewPool(1).PaidBy(share)
}

func TestAnalysisInDebtWaitsBeforeItTakesAnEngine(t *testing.T) {
	game := gametest.Game(t, "15", middleGame)
	opening := match.Terms{Variant: game.Variant(), Opening: match.Swap2}.Begin(match.Host)
	classic := gametest.Game(t, "3", "b2")
	puzzle := Lessons()[0]
	review := NewReview(roundOf(game), match.Both)

	uses := map[string]func(context.Context, *Pool){
		"a hint":               func(ctx context.Context, p *Pool) { p.Hint(ctx, roundOf(game)) },
		"a hint in an opening": func(ctx context.Context, p *Pool) { p.Hint(ctx, opening) },
		"a hint at 3x3":        func(ctx context.Context, p *Pool) { p.Hint(ctx, roundOf(classic)) },
		"an analysis": func(ctx context.Context, p *Pool) {
			_, _ = p.Analyse(ctx, new(Analyst), Inquiry{Position: game, Nodes: 1000})
		},
		"a ruling": func(ctx context.Context, p *Pool) { p.Judge(ctx, puzzle, game) },
		"a clue":   func(ctx context.Context, p *Pool) { p.Clue(ctx, puzzle, game) },
		"a review": func(ctx context.Context, p *Pool) { p.Advance(ctx, review) },
	}
	for name, use := range uses {
		synctest.Test(t, func(t *testing.T) {
			ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
			defer cancel()

			pool := overdrawn()
			use(ctx, pool)
			if w := <-pool.queue.idle; w.engine != nil || ctx.Err() == nil {
				t.Errorf("%s did not wait", name)
			}
		})
	}
}

func TestAMoveInDebtWaitsBrieflyAndSearchesLittle(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		untimed := roundOf(gametest.Game(t, "15", middleGame))
		timed := untimed
		timed.Clock = match.Clock{Base: 5 * time.Second}
		timed = timed.WithTimes(match.BySeat[time.Duration]{timed.Clock.Base, timed.Clock.Base}).Resumed(time.Now())

		for round, want := range map[match.Round]time.Duration{untimed: time.Second, timed: 100 * time.Millisecond} {
			began := time.Now()
			var stinted bool
			overdrawn().paidMove(t.Context(), round, func(inDebt bool) time.Duration {
				stinted = inDebt
				return 0
			})
			if waited := time.Since(began); waited != want || !stinted {
				t.Errorf("waited %v, want %v; in debt: %t", waited, want, stinted)
			}

			if got := overdrawn().Act(t.Context(), round, Opponent{Level: Hard}); got.Kind != match.Move {
				t.Errorf("got %+v", got)
			}
		}
	})
}

func TestCancelledSearchesCannotHoldTheEngine(t *testing.T) {
	const sessions, cancelAfter, duration = 6, 100 * time.Millisecond, time.Minute
	round := roundOf(gametest.Game(t, "15", middleGame))

	kinds := map[string]func(context.Context, *Pool, func(*worker, load)){
		"analysis": func(ctx context.Context, p *Pool, job func(*worker, load)) { p.withWorker(ctx, job) },
		"moves": func(ctx context.Context, p *Pool, job func(*worker, load)) {
			p.paidMove(ctx, round, func(bool) time.Duration { return p.borrow(ctx, job) })
		},
	}
	for name, search := range kinds {
		synctest.Test(t, func(t *testing.T) {
			engines := NewPool(1)
			shares := pace.NewSearchShares(2)
			end := time.Now().Add(duration)

			var held time.Duration
			var running sync.WaitGroup
			for i := range sessions {
				running.Go(func() {
					time.Sleep(time.Duration(i) * cancelAfter / sessions)
					for time.Now().Before(end) {
						ctx, cancel := context.WithTimeout(t.Context(), cancelAfter)
						reconnected := engines.PaidBy(shares.Of("greedy"))
						search(ctx, reconnected, func(*worker, load) { held += timed(func() { <-ctx.Done() }) })
						cancel()
					}
				})
			}
			running.Wait()

			// That is its own eighth of a core, what two cores can spare, and its savings.
			if most := duration*5/8 + 2*time.Second; held > most {
				t.Errorf("%s held the engine for %v of %v", name, held, duration)
			}
		})
	}
}

func TestABystanderWaitsForOneSearchOfAnAddress(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const searchTime = 100 * time.Millisecond
		engines := NewPool(1)
		shares := pace.NewSearchShares(2)

		var running sync.WaitGroup
		for range 6 {
			running.Go(func() {
				greedy := engines.PaidBy(shares.Of("greedy"))
				greedy.withWorker(t.Context(), func(*worker, load) { time.Sleep(searchTime) })
			})
		}
		synctest.Wait()

		waited := timed(func() { engines.PaidBy(shares.Of("ann")).withWorker(t.Context(), func(*worker, load) {}) })
		if waited != searchTime {
			t.Errorf("waited %v", waited)
		}
		running.Wait()
	})
}

// playOn has some people at one address play until the context ends, each thinking for a
// second and a half. It tells of every answer how long it took and whether it was stinted.
func playOn(ctx context.Context, office *Pool, people int, search time.Duration, answered func(time.Duration, bool)) {
	const thought = 1500 * time.Millisecond

	var playing sync.WaitGroup
	for range people {
		playing.Go(func() {
			for ctx.Err() == nil {
				asked := time.Now()
				office.paidMove(ctx, match.Round{}, func(inDebt bool) time.Duration {
					took := search
					if inDebt {
						took = search * leastNodes / fullNodes
					}
					time.Sleep(took)
					answered(time.Since(asked), inDebt)
					return took
				})
				time.Sleep(thought)
			}
		})
		time.Sleep(search)
	}
	playing.Wait()
}

func TestAnOfficeOnAQuietServerIsAnsweredAtOnceAndInFull(t *testing.T) {
	for _, search := range []time.Duration{170 * time.Millisecond, 250 * time.Millisecond, 350 * time.Millisecond} {
		synctest.Test(t, func(t *testing.T) {
			ctx, cancel := context.WithTimeout(t.Context(), 5*time.Minute)
			defer cancel()

			office := NewPool(1).PaidBy(pace.NewSearchShares(2).Of("office"))
			playOn(ctx, office, 3, search, func(took time.Duration, stinted bool) {
				if took != search || stinted {
					t.Errorf("a search of %v was answered in %v; stinted: %t", search, took, stinted)
					cancel()
				}
			})
		})
	}
}

func TestAHintIsNotStarvedByTheGamesOfItsAddress(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), 5*time.Minute)
		defer cancel()

		office := NewPool(1).PaidBy(pace.NewSearchShares(2).Of("office"))
		var playing sync.WaitGroup
		playing.Go(func() { playOn(ctx, office, 12, 200*time.Millisecond, func(time.Duration, bool) {}) })

		for range 20 {
			time.Sleep(5 * time.Second)
			waited := timed(func() { office.paid(ctx, func() time.Duration { return 0 }) })
			if waited > 2*time.Second {
				t.Errorf("waited %v", waited)
			}
		}
		playing.Wait()
	})
}

func TestSearchesThatWaitAtAnAddressAddToItsLoadAlone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		engines := NewPool(1)
		shares := pace.NewSearchShares(2)

		var loads []load
		var running sync.WaitGroup
		for _, address := range []string{"office", "office", "office", "office", "ann"} {
			running.Go(func() {
				engines.PaidBy(shares.Of(address)).withWorker(t.Context(), func(_ *worker, busy load) {
					loads = append(loads, busy)
					time.Sleep(100 * time.Millisecond)
				})
			})
			synctest.Wait()
		}
		running.Wait()

		// Ann is second, and may or may not find the office's next search in the queue already.
		if loads[1] > 2 || !slices.Equal(loads[2:], []load{3, 2, 1}) {
			t.Errorf("got the loads %v", loads)
		}
	})
}
