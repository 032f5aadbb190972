package match

import (
	"fmt"
	"testing"
	"time"

	"tictactoe/rules"
)

// times words what the host and the guest have left.
func (at table) times() string {
	return fmt.Sprint(at.TimeLeft(Host, at.now), at.TimeLeft(Guest, at.now))
}

func TestClocks(t *testing.T) {
	for _, test := range []struct {
		name, clock, script, want string
		winner                    rules.Mark
	}{
		{name: "no clock never runs", clock: "none", script: "a1 b2 +1000h", want: "0s 0s"},
		{name: "first moves are free", clock: "1+2", script: "+1h a1 +1h b2", want: "1m0s 1m0s"},
		{name: "a move earns", clock: "1+2", script: "a1 b2 +10s c3 +5s", want: "52s 55s"},
		{name: "an undo earns nothing", clock: "1+2", script: "a1 b2 +10s c3 +5s undo +1s", want: "51s 55s"},
		{name: "just in time", clock: "1+0", script: "a1 b2 +59.999s c3", want: "1ms 1m0s"},
		{name: "the host is late", clock: "1+2", script: "a1 b2 +59s +1s", want: "0s 1m0s", winner: rules.O},
		{name: "the guest is late", clock: "1+0", script: "a1 b2 c3 +2m", want: "1m0s 0s", winner: rules.X},
		{name: "a rematch resets", clock: "1+0", script: "a1 b2 +1m rematch", want: "1m0s 1m0s"},
		{name: "a win stops it", clock: "1+0", script: hostWins + "+1h", want: "1m0s 1m0s", winner: rules.X},
		{name: "days come again", clock: "3d", script: "a1 b2 +71h c3 +1h", want: "72h0m0s 71h0m0s"},
	} {
		at := local(Terms{Clock: clockOf(t, test.clock)}).play(t, test.script)
		if at.times() != test.want || at.Winner() != test.winner {
			t.Errorf("%s: got %s, won by %q", test.name, at.times(), at.Winner())
		}
	}
}

func TestASwap2ChoiceEarnsTheIncrement(t *testing.T) {
	terms := swap2
	terms.Clock = clockOf(t, "1+2")

	for _, choice := range []string{"host:o", "host:x"} {
		at := local(terms).play(t, three+"more a1 a2 +10s "+choice)
		if want := "52s 1m4s"; at.times() != want {
			t.Errorf("%s: got %s, want %s", choice, at.times(), want)
		}
	}
}

func TestOffersAndRefusalsLeaveTheClockRunning(t *testing.T) {
	before := online(Terms{Clock: clockOf(t, "1+2")}).play(t, "a1 b2")

	after, err := before.try(t, "+10s host:draw +10s guest:decline +10s guest:c3")
	if err == nil || after.Round != before.Round || after.times() != "30s 1m0s" {
		t.Errorf("got %s, %v", after.times(), err)
	}
}

func TestAMoveThatComesTooLateLoses(t *testing.T) {
	at := online(Terms{Clock: clockOf(t, "1+0")}).play(t, "a1 a2 b1 b2 guest:draw")
	at.now = at.now.Add(time.Minute)

	at = at.play(t, "c1")
	if at.Ending != TimedOut || at.Winner() != rules.O || at.Game.Len() != 4 {
		t.Errorf("%v won after %v", at.Winner(), at.Game.Moves())
	}
	if at.Running() || at.Offer.Pending() {
		t.Errorf("the clock or the offer goes on: %+v", at.State)
	}
}

// thinking returns a game in which the host has 50 s, and the guest has thought for 5 of 60.
func thinking(t *testing.T) table {
	t.Helper()
	return local(Terms{Clock: clockOf(t, "1+0")}).play(t, "a1 b2 +10s c3 +5s")
}

func TestTheGuestSeesTheClocksSwapped(t *testing.T) {
	running := thinking(t)
	paused := running
	paused.Round = running.Paused(running.now)

	for _, at := range []table{running, paused} {
		at.Round = at.SeenFrom(Guest)
		if want := "55s 50s"; at.times() != want {
			t.Errorf("got %s, want %s", at.times(), want)
		}
	}
}

func TestAPausedClockLosesNothing(t *testing.T) {
	at := thinking(t)
	at.Round = at.Paused(at.now)
	at = at.play(t, "+1h")
	if at.Running() || at.Times() != (BySeat[time.Duration]{50 * time.Second, 55 * time.Second}) {
		t.Errorf("paused with %v", at.Times())
	}

	at.Round = at.Resumed(at.now)
	if left := at.Deadline().Sub(at.now); left != 55*time.Second {
		t.Errorf("resumed with %v", left)
	}
}

func TestSavedTimesComeBackPaused(t *testing.T) {
	at := thinking(t)
	at.Round = at.WithTimes(BySeat[time.Duration]{time.Second, time.Hour})
	if at.Running() || at.times() != "1s 1h0m0s" {
		t.Errorf("got %s", at.times())
	}
}

func TestExcusedTimeIsGivenBack(t *testing.T) {
	at := thinking(t)
	at.Round = at.Excused(3 * time.Second)
	if want := "50s 58s"; at.times() != want {
		t.Errorf("got %s, want %s", at.times(), want)
	}

	if at.Paused(at.now).Excused(time.Second).Running() {
		t.Error("excusing has started a clock")
	}
}

func TestAClockThatIsHeldChargesNothingUntilItIsReleased(t *testing.T) {
	at := thinking(t)
	if at.Released(at.now) != at.Round {
		t.Error("releasing has changed a clock that was not held")
	}

	at.Round = at.Paused(at.now).Resumed(at.now.Add(time.Hour))
	at = at.play(t, "+10m")
	if want := "50s 55s"; at.times() != want {
		t.Errorf("held: got %s, want %s", at.times(), want)
	}

	at.Round = at.Released(at.now)
	at = at.play(t, "+1s")
	if want := "50s 54s"; at.times() != want {
		t.Errorf("released: got %s, want %s", at.times(), want)
	}
}
