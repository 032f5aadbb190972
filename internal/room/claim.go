package room

import (
	"time"

	"tictactoe/internal/match"
)

// ClaimAfter is how long a player must keep the opponent waiting before that one
// may claim the win, or call the game off.
const ClaimAfter = 2 * time.Minute

// claimAgainst returns what the opponent of a player may have: the win, the game
// called off, or nothing.
func (r *room) claimAgainst(seat match.Seat) match.Kind {
	owner := r.owners[seat]
	longAway := owner.away() && r.now().Sub(owner.awaySince) >= ClaimAfter
	stalls := r.awaitsUntimedTurn() && r.state.Actor() == seat && r.now().Sub(r.turnBegan) >= ClaimAfter

	switch {
	case r.state.Over():
		return match.Nothing
	case stalls, longAway && !r.state.Begun():
		return match.CallOff
	case !longAway, r.ofDays():
		return match.Nothing
	case owner.leftEarly:
		return match.CallOff
	case r.state.ToMove(seat.Sides()):
		return match.Claim
	}
	return match.Nothing // it is the claimant's turn, so they are not kept waiting
}

// awaitsUntimedTurn reports whether a game that is meant to be quick waits for
// one of its first moves, which no clock bounds.
func (r *room) awaitsUntimedTurn() bool {
	quick := r.state.Clock.IsSet() && !r.ofDays()
	return quick && !r.waiting() && !r.state.Running() && !r.state.Over()
}

// claimTimes returns when each claim that is in view becomes possible. Some may have passed.
func (r *room) claimTimes() []time.Time {
	var times []time.Time
	for _, owner := range r.owners {
		if owner.away() {
			times = append(times, owner.awaySince.Add(ClaimAfter))
		}
	}
	if r.awaitsUntimedTurn() {
		times = append(times, r.turnBegan.Add(ClaimAfter))
	}
	return times
}
