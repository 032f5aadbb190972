package room

import (
	"maps"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"tictactoe/internal/match"
	"tictactoe/rules"
)

var oneMinute, threeDays = match.Clock{Base: time.Minute}, match.Clock{Base: 3 * match.Day, PerMove: true}

// begun returns the seats of a new room in which each side has moved, so that ann's clock runs.
func begun(t *testing.T, h *Hub, clock match.Clock) (ann, bob *Seat) {
	ann, err := visitor(h, "ann").Enter("r", match.Terms{Clock: clock})
	wantError(t, err, nil)
	bob = enter(t, visitor(h, "bob"), "r")
	wantError(t, ann.Submit(move(1, 1)), nil)
	wantError(t, bob.Submit(move(2, 2)), nil)
	return ann, bob
}

func TestTimeRunsOutWithNobodyConnected(t *testing.T) {
	for _, clock := range []match.Clock{oneMinute, threeDays} {
		synctest.Test(t, func(t *testing.T) {
			h, _ := restored(t)
			ann, bob := begun(t, h, clock)
			ann.Drop()
			bob.Drop()
			for _, step := range []struct {
				wait   time.Duration
				winner rules.Mark
			}{{clock.Base - time.Second, rules.None}, {time.Second, rules.O}} {
				time.Sleep(step.wait)
				synctest.Wait()
				if look := bob.Look(); look.Closed || look.State.Winner() != step.winner {
					t.Errorf("%v: closed %v, won by %q", clock, look.Closed, look.State.Winner())
				}
			}
		})
	}
}

func TestAGameOfDaysGivesNoClaim(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h, _ := restored(t)
		ann, bob := begun(t, h, threeDays)
		ann.Leave()
		time.Sleep(2 * match.Day)
		wantError(t, bob.Submit(claim), errDays)
	})
}

func TestARestartCostsNobodyTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h, kept := restored(t)
		begun(t, h, oneMinute)
		time.Sleep(10 * time.Second)
		h.Close()
		time.Sleep(time.Hour)

		h, _ = restored(t, slices.Collect(maps.Values(kept))...)
		time.Sleep(restartGrace - time.Second)
		ann := enter(t, visitor(h, "ann"), "r")
		time.Sleep(time.Second)
		if left := ann.Look().State.TimeLeft(match.Host, time.Now()); left != 49*time.Second {
			t.Errorf("%v is left", left)
		}
	})
}

func TestPlayNowJoinsWhoeverWaitsAndOwnTurnsComeFirst(t *testing.T) {
	h, _ := restored(t)
	_, err := visitor(h, "bob").Create(match.Terms{}, false)
	wantError(t, err, nil)
	for _, name := range []string{"cy", "bob"} {
		_, err := visitor(h, name).Meet(match.Terms{Variant: rules.Standard()})
		wantError(t, err, nil)
	}
	ann, _ := begun(t, h, oneMinute)
	wantError(t, ann.Submit(move(3, 3)), nil)
	lobby := visitor(h, "bob").List()
	if rooms := lobby.Rooms; len(rooms) != 3 || rooms[0].Name != "r" || !rooms[1].Waiting || rooms[2].Players != [2]string{"cy", "bob"} || lobby.Playing != 4 {
		t.Errorf("got %+v", lobby)
	}
}

func TestAnOpenRoomAndAnOfferWaitInAGameOfDays(t *testing.T) {
	h, _ := restored(t)
	made, err := visitor(h, "cy").Create(match.Terms{Clock: threeDays}, true)
	wantError(t, err, nil)
	made.Leave()
	if rooms := visitor(h, "dee").List().Rooms; len(rooms) != 1 {
		t.Errorf("listed: %+v", rooms)
	}
	ann, bob := begun(t, h, threeDays)
	wantError(t, ann.Submit(match.Request{Kind: match.Draw}), nil)
	ann.Leave()
	wantError(t, bob.Submit(match.Request{Kind: match.Accept}), nil)
}
