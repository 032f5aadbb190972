package model

import (
	"testing"
	"testing/synctest"
	"time"

	"tictactoe/internal/coach"
	"tictactoe/internal/match"
	"tictactoe/rules"
)

// watchFrames returns when the frame changed, in the next two seconds.
func watchFrames(r *runner) []time.Duration {
	var changes []time.Duration
	start := time.Now()

	for time.Since(start) < 2*time.Second {
		before := r.View().Content
		r.wait(5 * time.Millisecond)
		if r.View().Content != before {
			changes = append(changes, time.Since(start))
		}
	}
	return changes
}

func (r *runner) expectRest() {
	r.t.Helper()
	time.Sleep(time.Hour)
	if ticks := r.takeResults(); len(ticks) > 0 {
		r.t.Errorf("%d ticks at rest", len(ticks))
	}
}

func TestTheSweepStopsByItself(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := launch(t, Config{Variant: new(rules.Classic())})
		r.play("a2 a1 b2 b1 c2")
		r.expect("X wins")

		// The mark lands in two frames, and the stroke takes two more to reach the third square.
		const end = (2*45 + 2*120) * time.Millisecond
		changes := watchFrames(r)
		if len(changes) < 2 || changes[len(changes)-1] != end {
			t.Errorf("the frame changed at %v, want the last change at %v", changes, end)
		}
		r.expectRest()
	})
}

func TestTheSweepCanBeTurnedOff(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := launch(t, classicGame())
		r.play("a2 a1 b2 b1 c2")
		r.expect("X wins")

		if changes := watchFrames(r); changes != nil {
			t.Errorf("the frame changed at %v", changes)
		}
		r.expectRest()
	})
}

func TestAClockIsDrawnAgainWhenItsFigureChanges(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		config := classicGame()
		config.Parts.Wishes.Clock = &match.Clock{Base: 90500 * time.Millisecond}
		r := launch(t, config)
		r.play("b2 a1")

		r.wait(495 * time.Millisecond)
		r.expectNo("1:30")
		r.wait(10 * time.Millisecond)
		r.expect("1:30")
		r.wait(time.Second)
		r.expect("1:29")
	})
}

func TestTheComputerSeemsToThink(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		config := classicGame()
		config.Parts.Opponent.Level = coach.Hard
		r := launch(t, config)
		r.play("b2")

		r.wait(195 * time.Millisecond)
		r.expect("Thinking…")
		r.wait(5 * time.Millisecond)
		r.expect("Your turn")
	})
}

func TestTheSpinnerTurnsMoreSlowlyOnAServer(t *testing.T) {
	for name, online := range map[string]bool{"local": false, "server": true} {
		inBubble(t, name, func(t *testing.T) {
			config := Config{Variant: new(rules.Classic()), ASCII: true}
			config.Parts.Opponent.Level = coach.Hard
			config.Parts.Second = true
			if online {
				config.Parts.Visitor = visiting(newHub(t), "ann").Parts.Visitor
			}

			r := launch(t, config)
			r.expect("Thinking |")
			r.wait(100 * time.Millisecond)
			if online {
				r.expect("Thinking |")
			} else {
				r.expect("Thinking /")
			}
		})
	}
}
