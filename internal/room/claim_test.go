package room

import (
	"testing"
	"testing/synctest"
	"time"

	"tictactoe/internal/match"
	"tictactoe/rules"
)

var claim = match.Request{Kind: match.Claim}

// afterMoves runs a test in which ann, who starts, and bob have made some moves in turn.
func afterMoves(t *testing.T, moves int, test func(t *testing.T, ann, bob *Seat)) {
	synctest.Test(t, func(t *testing.T) {
		h := NewHub(1)
		defer h.Close()
		seats := []*Seat{enter(t, visitor(h, "ann"), "r"), enter(t, visitor(h, "bob"), "r")}
		for i := range moves {
			wantError(t, seats[i%2].Submit(move(1, i+1)), nil)
		}
		test(t, seats[0], seats[1])
	})
}

func TestAWinIsClaimedOnlyAfterTwoMinutesOfTheAbsentPlayersTurn(t *testing.T) {
	afterMoves(t, 3, func(t *testing.T, ann, bob *Seat) {
		ann.Leave()
		time.Sleep(2 * ClaimAfter)
		wantError(t, bob.Submit(claim), ErrNotAway)
		wantError(t, bob.Submit(move(2, 2)), nil)
		wantError(t, bob.Submit(claim), ErrNotAway)
		moved := time.Now()
		if <-bob.Look().Stale; time.Since(moved) != ClaimAfter || bob.Look().Claim != match.Claim {
			t.Errorf("woken after %v to %+v", time.Since(moved), bob.Look())
		}
		if wantError(t, bob.Submit(claim), nil); bob.Look().State.Winner() != rules.O {
			t.Errorf("%v won", bob.Look().State.Winner())
		}
		if bob.Drop(); len(bob.room.hub.rooms) != 0 {
			t.Error("a deserted room whose game is over is kept")
		}
	})
}

func TestAStallerGetsNoResult(t *testing.T) {
	for _, movesAtLast := range []bool{false, true} {
		afterMoves(t, 1, func(t *testing.T, ann, bob *Seat) {
			if ann.Leave(); movesAtLast {
				wantError(t, bob.Submit(move(2, 2)), nil)
			}
			time.Sleep(ClaimAfter)
			wantError(t, bob.Submit(claim), nil)
			if state := bob.Look().State; state.Ending != match.CalledOff || state.Winner() != rules.None || state.Score() != (match.Score{}) {
				t.Errorf("got ending %v and the score %v", state.Ending, state.Score())
			}
		})
	}
}

func TestAbsenceCountsFromWhenTheOpponentComes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := NewHub(1)
		defer h.Close()
		enter(t, visitor(h, "bob"), "r").Drop()
		time.Sleep(2 * ClaimAfter)
		wantError(t, enter(t, visitor(h, "ann"), "r").Submit(claim), ErrNotAway)
	})
}

func TestADrawNeedsBothPlayers(t *testing.T) {
	afterMoves(t, 2, func(t *testing.T, ann, bob *Seat) {
		wantError(t, ann.Submit(match.Request{Kind: match.Draw}), nil)
		wantError(t, ann.Submit(match.Request{Kind: match.Accept}), match.ErrNoOffer)
		if wantError(t, bob.Submit(match.Request{Kind: match.Accept}), nil); ann.Look().State.Score() != (match.Score{Draws: 1}) {
			t.Errorf("the score is %v", ann.Look().State.Score())
		}
	})
}
