package store

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"tictactoe/internal/gametest"
	"tictactoe/internal/match"
)

// timedRound returns a paused game at 1+2, in which the guest is to move with a minute left.
func timedRound(t *testing.T) match.Round {
	terms := match.Terms{Clock: match.Clock{Base: time.Minute, Increment: 2 * time.Second}}
	state := match.State{Round: terms.Begin(match.Host)}
	now := time.Unix(1, 0)

	for _, square := range gametest.Squares(t, "a1 b2 c3") {
		var err error
		now = now.Add(10 * time.Second)
		state, err = state.Apply(match.Both, match.Request{Kind: match.Move, Square: square, At: now})
		check(t, err)
	}
	return state.Paused(now)
}

func TestAClockIsChargedUntilTheLastHeartbeatOfItsOwnRun(t *testing.T) {
	start := time.Now()
	beatAfter := func(d time.Duration) func(*Rooms, string) {
		return func(killed *Rooms, _ string) { killed.Heartbeat(start.Add(d)) }
	}

	for name, test := range map[string]struct {
		runsFrom time.Time
		then     func(killed *Rooms, dir string)
		want     time.Duration
	}{
		"a heartbeat":            {start, beatAfter(20 * time.Second), 40 * time.Second},
		"one past the deadline":  {start, beatAfter(time.Hour), 0},
		"one before the move":    {start, beatAfter(-time.Second), time.Minute},
		"a clock that is held":   {start.Add(15 * time.Second), beatAfter(20 * time.Second), 55 * time.Second},
		"a clock that is paused": {time.Time{}, beatAfter(20 * time.Second), time.Minute},
		"no heartbeat":           {start, func(*Rooms, string) {}, time.Minute},

		"another run's": {start, func(_ *Rooms, dir string) {
			later := OpenRooms(dir)
			later.Heartbeat(start.Add(20 * time.Second))
			check(t, later.Close())
		}, time.Minute},

		"a damaged one": {start, func(_ *Rooms, dir string) {
			check(t, os.WriteFile(filepath.Join(dir, "work", "heartbeat"), []byte("{"), 0o600))
		}, time.Minute},
	} {
		dir := tempDir(t)
		killed := OpenRooms(dir)
		killed.opened = start.Add(-time.Hour)
		seats := match.BySeat[RoomSeat]{{Identity: "ann"}, {Identity: "bob"}}
		killed.Save(Room{ID: "r", Seats: seats, Round: timedRound(t), RunsFrom: test.runsFrom})
		check(t, killed.Flush(t.Context()))
		test.then(killed, dir)
		check(t, killed.Close())

		rooms, problems := OpenRooms(dir).All()
		want := match.BySeat[time.Duration]{52 * time.Second, test.want}
		if len(problems) > 0 || rooms[0].Round.Running() || rooms[0].Round.Times() != want {
			t.Errorf("%s: got %v, %v", name, rooms[0].Round.Times(), problems)
		}
	}
}

func TestTheTimeOfEachTurnIsKept(t *testing.T) {
	s := open(t, Config{})
	s.Save(Game{ID: "timed", Round: timedRound(t)})

	game, err := s.Game("timed")
	check(t, err)
	want := []time.Duration{time.Minute, time.Minute, 52 * time.Second}
	if game.Round != timedRound(t) || !slices.Equal(game.TurnTimes(), want) {
		t.Errorf("got %v", game.TurnTimes())
	}
}

func TestWhatIsNoListOfTimes(t *testing.T) {
	for _, text := range []string{"1 x", "-1", "1.5", "99999999999999999"} {
		f := newRoundFields(timedRound(t))
		f.TurnTimes = text
		if _, err := f.round(); err == nil {
			t.Errorf("%q was read", text)
		}
	}
}
