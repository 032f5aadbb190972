package fairplay

import (
	"time"

	"pgregory.net/rapid"

	"tictactoe/internal/match"
)

type times = match.BySeat[time.Duration]

// mostRefund is what a kill may give back.
const mostRefund = 5 * time.Second

// arbiter keeps the players' time by a sheet of its own, and checks the game's against it.
type arbiter struct {
	// round is the game as it was last seen.
	round match.Round
	left  times
	// stood has the times with which each position arose, by game and turn.
	stood map[position]times
	// cleared has the times with which each game was taken off the board.
	cleared map[int]times
}

type position struct{ game, turn int }

func newArbiter(round match.Round) *arbiter {
	a := &arbiter{stood: map[position]times{}, cleared: map[int]times{}}
	a.begin(round)
	return a
}

func positionOf(r match.Round) position {
	at := position{game: r.Number, turn: r.Game.Len()}
	for _, chosen := range []bool{r.Choices.More, r.Choices.Made} {
		if chosen {
			at.turn++
		}
	}
	return at
}

// timed reports whether the rules of the manual have a clock run in a game.
func timed(r match.Round) bool {
	freeMarks := 2
	if r.Opening == match.Swap2 {
		freeMarks = 3
	}
	return r.Clock.Base > 0 && r.Game.Len() >= freeMarks && !r.Over()
}

func (a *arbiter) begin(round match.Round) {
	a.round = round
	a.left = times{round.Clock.Base, round.Clock.Base}
	a.stood[positionOf(round)] = a.left
}

// passed follows time for which the player to move was to be charged.
func (a *arbiter) passed(t *rapid.T, d time.Duration, now match.Round) {
	if timed(a.round) {
		actor := a.round.Actor()
		a.left[actor] = max(a.left[actor]-d, 0)

		lost := now.Ending == match.TimedOut && now.Loser == actor
		if lost != (a.left[actor] == 0) {
			t.Fatalf("%v is left, and the ending is %v", a.left[actor], now.Ending)
		}
	}
	a.round = now
}

// tookTurn follows a move or a choice.
func (a *arbiter) tookTurn(now match.Round) {
	actor := a.round.Actor()
	switch {
	case !timed(a.round):
	case now.Clock.PerMove:
		a.left[actor] = now.Clock.Base
	default:
		a.left[actor] += now.Clock.Increment
	}

	// What stood after this turn in a line that was undone stands no more.
	at := positionOf(now)
	for other := range a.stood {
		if other.game == at.game && other.turn > at.turn {
			delete(a.stood, other)
		}
	}
	a.stood[at] = a.left
	a.round = now
}

// asked follows any other request, granted or not.
func (a *arbiter) asked(now match.Round) {
	from := positionOf(a.round)
	to := positionOf(now)

	switch {
	case to.game > from.game:
		a.cleared[from.game] = a.left
		a.begin(now)
	case to.game < from.game:
		a.left = a.cleared[to.game]
	case to != from:
		a.moved(now)
	}
	a.round = now
}

// moved follows an undo or a redo. A move that is redone after an earlier one has
// been played anew has no time of its own, and counts as any other move.
func (a *arbiter) moved(now match.Round) {
	if stood, known := a.stood[positionOf(now)]; known {
		a.left = stood
	} else {
		a.tookTurn(now)
	}
}

// killed follows a restart after a kill, which may refund a little to the player to move.
func (a *arbiter) killed(t *rapid.T, now match.Round) {
	if !timed(a.round) {
		return
	}

	actor := a.round.Actor()
	refund := now.Times()[actor] - a.left[actor]
	if refund < 0 || refund > mostRefund {
		t.Fatalf("a kill refunded %v", refund)
	}
	a.left[actor] += refund
}

func (a *arbiter) check(t *rapid.T, r match.Round, now time.Time) {
	if got := r.Paused(now).Times(); got != a.left {
		t.Fatalf("the clocks show %v, want %v", got, a.left)
	}
	if r.Running() != timed(r) {
		t.Fatalf("the clock is running: %v, in %+v", r.Running(), r)
	}
}
