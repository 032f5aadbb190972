package match

import (
	"fmt"
	"slices"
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
		if want := "52s 1m6s"; at.times() != want {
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

func TestAClockThatIsHeldChargesNothingUntilItIsStartedEarly(t *testing.T) {
	at := thinking(t)
	if at.StartedEarly(at.now) != at.Round {
		t.Error("releasing has changed a clock that was not held")
	}

	at.Round = at.Paused(at.now).Resumed(at.now.Add(time.Hour))
	at = at.play(t, "+10m")
	if want := "50s 55s"; at.times() != want {
		t.Errorf("held: got %s, want %s", at.times(), want)
	}

	at.Round = at.StartedEarly(at.now)
	at = at.play(t, "+1s")
	if want := "50s 54s"; at.times() != want {
		t.Errorf("released: got %s, want %s", at.times(), want)
	}
}

func TestSwap2sFirstChoiceIsTimed(t *testing.T) {
	terms := swap2
	terms.Clock = clockOf(t, "1+2")
	opened := local(terms).play(t, "+1h "+three)

	if at := opened.play(t, "+10s guest:o"); at.times() != "1m0s 52s" {
		t.Errorf("after the choice: %s", at.times())
	}
	if at := opened.play(t, "+1m"); at.Ending != TimedOut || at.Loser != Guest {
		t.Errorf("without a choice: ending %v, lost by %v", at.Ending, at.Loser)
	}
}

func TestUndoAndRedoSetTheClocksAsTheyStoodAtThePosition(t *testing.T) {
	const played = "a1 b2 +10s c3 +20s b1 +5s "

	for script, want := range map[string]string{
		played:                             "1m15s 1m10s",
		played + "undo":                    "1m20s 1m0s",
		played + "undo +1s":                "1m20s 59s",
		played + "host:undo":               "1m0s 1m0s",
		played + "host:undo +30s redo":     "1m20s 1m0s",
		played + "host:undo host:redo":     "1m20s 1m10s",
		played + "undo undo undo +1h":      "1m0s 1m0s",
		played + "restart +1h undo":        "1m15s 1m10s",
		played + "host:undo +50s c3 redo":  "40s 1m30s",
		played + "undo b1 undo b1 undo b1": "1m20s 1m30s",
	} {
		at := local(Terms{Clock: clockOf(t, "1+30")}).play(t, script)
		if at.times() != want {
			t.Errorf("%s: got %s, want %s", script, at.times(), want)
		}
	}
}

func TestGrantingAnUndoCostsNothing(t *testing.T) {
	for clock, want := range map[string]string{"1+0": "1m0s 1m0s", "3d": "72h0m0s 72h0m0s"} {
		at := online(Terms{Clock: clockOf(t, clock)})
		almostAll := at.Clock.Base - 4*time.Second

		at = at.play(t, fmt.Sprint("a1 b2 +10s c3 host:undo +", almostAll, " guest:accept"))
		if at.times() != want {
			t.Errorf("%s: got %s, want %s", clock, at.times(), want)
		}
	}
}

func TestUndoingASwap2ChoiceGivesItsTimeBack(t *testing.T) {
	terms := swap2
	terms.Clock = clockOf(t, "1+2")

	at := local(terms).play(t, three+"+10s more +1s a1 +1s a2 +30s x +5s undo")
	if want := "1m0s 54s"; at.times() != want {
		t.Errorf("got %s, want %s", at.times(), want)
	}
}

func TestWithoutALogAnUndoGivesNoMoreThanCouldHaveBeenLeft(t *testing.T) {
	at := local(Terms{Clock: clockOf(t, "1+30")}).play(t, "a1 b2 c3 +50s b1 b3 a3")
	at.Round = at.WithTurnTimes(nil)

	at = at.play(t, "undo undo")
	if want := "1m30s 1m10s"; at.times() != want {
		t.Errorf("got %s, want %s", at.times(), want)
	}

	at = at.play(t, "+1s b3")
	want := []time.Duration{0, 0, 0, 0, 119 * time.Second}
	if !slices.Equal(at.TurnTimes(), want) {
		t.Errorf("the log is %v", at.TurnTimes())
	}
}
