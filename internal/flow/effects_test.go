package flow

import (
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"tictactoe/internal/coach"
	"tictactoe/internal/command"
	"tictactoe/internal/gametest"
	"tictactoe/internal/match"
	"tictactoe/internal/room"
	"tictactoe/internal/store"
	"tictactoe/internal/store/storetest"
	"tictactoe/internal/work"
)

const thinkingTime = 10 * time.Second

// player does the effects too, as a face would. It lives in a synctest bubble.
type player struct {
	State
	t      *testing.T
	runner *work.Runner
	// later has the answers of the effects that wait for others.
	later chan work.Event
}

func newPlayer(t *testing.T, parts Parts) *player {
	p := &player{t: t, runner: NewRunner(t.Context(), parts, thinkingTime), later: make(chan work.Event, 100)}
	t.Cleanup(p.runner.Close)
	return p
}

func (p *player) step(event work.Event) {
	next, effects := p.Step(event, p.runner.Now())
	p.State = next
	p.do(effects...)
}

func (p *player) do(effects ...work.Effect) {
	for _, effect := range effects {
		task := p.runner.Start(effect)
		if work.InBackground(effect) {
			go func() { p.later <- task() }()
		} else if answer := task(); answer != nil {
			p.step(answer)
		}
	}
}

// catchUp takes the answers that have come from others.
func (p *player) catchUp() {
	synctest.Wait()
	for len(p.later) > 0 {
		p.step(<-p.later)
		synctest.Wait()
	}
}

func (p *player) place(moves string) {
	for _, square := range gametest.Squares(p.t, moves) {
		p.step(Asked{Command: command.Place, Square: square})
	}
}

func TestTheComputerSeemsToThinkButNotPastItsAllowance(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newPlayer(t, Parts{})
		p.step(NewGame(minute.Begin(match.Host), computer))

		began := time.Now()
		p.place("a1")
		if took := time.Since(began); p.Game.Len() != 2 || took != thinkingTime {
			t.Errorf("before the clock runs: %v after %v", p.Game.Moves(), took)
		}

		began = time.Now()
		p.step(Asked{Command: command.Hint})
		p.step(Asked{Command: command.Place, Square: p.Hint.Square})
		if took := time.Since(began); p.Game.Len() != 4 || took >= thinkingTime/2 {
			t.Errorf("with the clock running: %v after %v", p.Game.Moves(), took)
		}
	})
}

func TestAKillWouldRefundUnderFiveSecondsUntilTheAlarmEndsTheGame(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newPlayer(t, Parts{})
		p.step(NewGame(minute.Begin(match.Host), friend))
		p.place("a1 b2")

		for passed := time.Second; passed <= time.Minute; passed += time.Second {
			time.Sleep(time.Second)
			p.catchUp()

			games, _ := storetest.Games(t.Context(), p.runner.Store)
			refund := games[0].Times()[match.Host] - (time.Minute - passed)
			timedOut := games[0].Ending == match.TimedOut
			if refund < 0 || refund >= 5*time.Second || timedOut != (passed == time.Minute) {
				t.Fatalf("after %v: saved %+v", passed, games)
			}
		}
	})
}

func TestALeftGameResumesWithItsTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newPlayer(t, Parts{})
		p.do(Resume{})
		if !errors.Is(p.Refusal, store.ErrNothingToResume) {
			t.Errorf("with no game: %v", p.Refusal)
		}

		p.step(NewGame(minute.Begin(match.Host), friend))
		p.place("a1 b2")
		time.Sleep(10 * time.Second)
		p.step(Left{})

		time.Sleep(time.Hour)
		p.do(Resume{})
		if left := p.TimeLeft(match.Host, time.Now()); p.Game.Len() != 2 || left != 50*time.Second {
			t.Errorf("%v with %v left", p.Game.Moves(), left)
		}
	})
}

func TestTheSecondWinRunningEarnsTheNextLevel(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newPlayer(t, Parts{})
		aboutToWin := match.New(gametest.Game(t, "3", "a1 a2 b1 b2"), match.Host).Round

		for _, want := range []coach.Level{"", coach.Medium} {
			p.step(NewGame(aboutToWin, computer))
			p.place("c1")
			if p.NextLevel != want {
				t.Errorf("offered %q, want %q", p.NextLevel, want)
			}
		}
	})
}

func visiting(t *testing.T, hub *room.Hub, name string) *player {
	return newPlayer(t, Parts{Visitor: &room.Visitor{Hub: hub, ID: room.Identity(name), Name: name}})
}

func TestTwoPlayersMeetAndOneWatches(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		hub := room.NewHub(1, time.Now)
		defer hub.Close()
		ann := visiting(t, hub, "ann")
		bob := visiting(t, hub, "bob")
		fan := visiting(t, hub, "fan")

		ann.do(Create{Listed: true})
		fan.do(Join{Name: ann.Room.Name, WatchOnly: true})
		bob.do(Meet{})
		ann.catchUp()
		ann.place("b2")

		bob.catchUp()
		fan.catchUp()
		if !bob.OwnTurn() || fan.Game != ann.Game || fan.Sides != match.Neither {
			t.Errorf("bob has %+v, and the fan %+v", bob.Room, fan.Room)
		}

		bob.step(Left{})
		bob.do(Join{Name: "nowhere"})
		ann.catchUp()
		if !ann.Room.Players[match.Guest].Away || !errors.Is(bob.Refusal, room.ErrNoSuchRoom) {
			t.Errorf("ann has %+v, and bob was told %v", ann.Room, bob.Refusal)
		}
	})
}

func TestOnlyLeavingByChoiceClosesARoomThatWaits(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		hub := room.NewHub(9, time.Now)
		defer hub.Close()

		dropped := visiting(t, hub, "ann")
		dropped.do(Create{})
		dropped.runner.Close()

		left := visiting(t, hub, "bob")
		left.do(Create{})
		left.step(Left{})

		if !dropped.runner.Visitor.Latest().Held() || left.runner.Visitor.Latest().Held() {
			t.Error("the wrong seat is kept")
		}
	})
}

func TestPartsOpenOnTheirRoomOrSavedGame(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		hub := room.NewHub(1, time.Now)
		defer hub.Close()
		seat, err := (&room.Visitor{Hub: hub, ID: "ann"}).Enter("lunch", match.Terms{})
		if err != nil {
			t.Fatal(err)
		}

		seated := newPlayer(t, Parts{Seat: seat})
		seated.step(Parts{Seat: seat}.Opening())
		seated.place("a1")
		if seated.Room.Name != "lunch" || !errors.Is(seated.Refusal, room.ErrWaiting) {
			t.Errorf("in %q, and told %v", seated.Room.Name, seated.Refusal)
		}

		resumed := Parts{Resumed: &store.Game{ID: "saved"}}.Opening()
		if resumed != (Started{Game: store.Game{ID: "saved"}}) || (Parts{}).Opening() != nil {
			t.Errorf("a saved game opens with %v", resumed)
		}
	})
}

func TestWhichEffectsInputWaitsFor(t *testing.T) {
	for _, effect := range []work.Effect{submit{}, Resume{}, Join{}, JoinListed{}, Create{}, Meet{}} {
		if !work.BlocksInput(effect) {
			t.Errorf("input does not wait for %T", effect)
		}
	}
	for _, effect := range []work.Effect{watchRoom{}, setAlarm{}, findMove{}, findHint{}, CheckSaves{}} {
		if work.BlocksInput(effect) {
			t.Errorf("input waits for %T", effect)
		}
	}
}

func TestMeetAsksAboutOtherTerms(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		hub := room.NewHub(9, time.Now)
		defer hub.Close()
		visiting(t, hub, "ann").do(Meet{Terms: minute})

		bob := visiting(t, hub, "bob")
		other, asked := bob.runner.Start(Meet{})().(OtherTerms)
		if !asked || other.Room.Terms != minute {
			t.Fatalf("got %+v", other)
		}

		bob.do(JoinListed{Room: other.Room})
		if bob.Sides != match.Guest.Sides() {
			t.Errorf("got %+v", bob.Room)
		}
	})
}
