package fairplay

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"pgregory.net/rapid"

	"tictactoe/internal/command"
	"tictactoe/internal/flow"
	"tictactoe/internal/match"
	"tictactoe/internal/room"
	"tictactoe/internal/store/storetest"
)

func TestInARoom(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rapid.SyncTest(t, func(t *rapid.T) {
			s := newServer(t, drawTerms(t))
			defer s.stop()

			t.Repeat(map[string]func(*rapid.T){
				"turn":            s.takeTurn,
				"another turn":    s.takeTurn,
				"request":         s.request,
				"another request": s.request,
				"wait":            s.wait,
				"come or go":      s.comeOrGo,
				"restart":         s.restart,
				"":                s.check,
			})
			s.outlast(t)
		})
	})
}

func drawSeat(t *rapid.T) match.Seat {
	return rapid.SampledFrom(match.Seats[:]).Draw(t, "seat")
}

func (s *server) takeTurn(t *rapid.T) {
	round := s.round()
	actor := s.players[round.Actor()]
	if round.Over() || actor == nil {
		t.Skip("nobody is here to move")
	}

	if err := actor.do(drawTurn(t, actor.sees())); err != nil {
		t.Fatalf("the player to move is refused: %v", err)
	}
	s.arbiter.tookTurn(s.round())
	s.refused = match.Neither
}

func (s *server) request(t *rapid.T) {
	seat := drawSeat(t)
	asker := s.players[seat]
	if asker == nil {
		t.Skip("the player is away")
	}

	before := s.round()
	asked := drawRequest(t)
	granted := asker.do(asked) == nil
	tookTurn := granted && asked.Command == command.TakeO
	if tookTurn {
		s.arbiter.tookTurn(s.round())
	} else {
		s.arbiter.asked(s.round())
	}

	switch {
	case tookTurn, before.Over(), s.round().Number != before.Number:
		s.refused = match.Neither
	case granted && asked.Command == command.Decline:
		s.refused |= seat.Other().Sides()
	}
}

// checkOffers holds a refused player to silence, and yet has somebody able to
// ask for another game.
func (s *server) checkOffers(t *rapid.T, state match.State) {
	if !state.Over() && state.Offer.Pending() && s.refused.Has(state.Offer.By) {
		t.Fatalf("a player who was refused has offered again: %+v", state.Offer)
	}

	mayAsk := state.Can(match.Host.Sides(), match.Rematch) || state.Can(match.Guest.Sides(), match.Rematch)
	if state.Over() && !state.Offer.Pending() && !mayAsk {
		t.Fatalf("nobody can ask for a rematch in %+v", state)
	}
}

func (s *server) wait(t *rapid.T) { s.pass(t, drawWait(t)) }

func (s *server) pass(t *rapid.T, wait time.Duration) {
	// After a restart, a clock waits a while for its player.
	charged := wait
	if s.cutOff[s.round().Actor()] {
		grace := max(time.Until(s.started.Add(time.Minute)), 0)
		charged = max(wait-grace, 0)
	}

	// Of the server's heartbeats, only the last matters.
	end := time.Now().Add(wait)
	lastBeat := end.Truncate(room.HeartbeatInterval)
	if lastBeat.After(time.Now()) {
		time.Sleep(time.Until(lastBeat))
		synctest.Wait()
		s.disk.Heartbeat(time.Now())
	}
	time.Sleep(time.Until(end))
	synctest.Wait()

	s.arbiter.passed(t, charged, s.round())
}

func (s *server) comeOrGo(t *rapid.T) {
	seat := drawSeat(t)
	if s.players[seat] == nil {
		s.arrive(t, seat)
		return
	}

	if rapid.Bool().Draw(t, "by choice") {
		_ = s.players[seat].do(flow.Left{}) // leaving is never refused
	}
	s.depart(seat)
}

func (s *server) restart(t *rapid.T) {
	want := s.round().Paused(time.Now())
	killed := rapid.Bool().Draw(t, "killed")
	s.keeper.dead = killed
	s.stop()

	time.Sleep(drawWait(t))
	s.start(t)

	got := s.round().Paused(time.Now())
	if killed {
		s.arbiter.killed(t, got)
		want = want.WithTimes(got.Times())
	}
	wantSameGame(t, "the restored game", got, want)
}

func (s *server) check(t *rapid.T) {
	look := s.spectator.Look()
	s.arbiter.check(t, look.State.Round, time.Now())
	s.checkOffers(t, look.State)

	for _, seat := range match.Seats {
		s.checkHistory(t, seat)
		if s.players[seat] != nil {
			checkPlayer(t, s.players[seat].sees(), look)
		}
	}
}

func checkPlayer(t *rapid.T, sees flow.State, truth room.Snapshot) {
	if sees.State != truth.State {
		t.Fatalf("a player sees\n%+v, and the room has\n%+v", sees.State, truth.State)
	}
	if !sees.Over() && !sees.Allows(command.Resign) {
		t.Fatalf("a player cannot resign in %+v", sees.State)
	}

	canAct := sees.Allows(command.Place) || sees.SideChoices() != nil
	if canAct != sees.ToMove(sees.Sides) {
		t.Fatalf("a player can act: %v, in %+v", canAct, sees.State)
	}
}

// checkHistory holds each history to the room's game, and so to the other. A
// player who is away is owed only the finished game.
func (s *server) checkHistory(t *rapid.T, seat match.Seat) {
	round := s.round()
	owed := s.players[seat] != nil || round.Over()
	if !owed || round.Game.Len() == 0 {
		return
	}

	games, _ := storetest.Games(context.Background(), s.keeper.histories[seat])
	for _, game := range games {
		if game.Number != round.Number {
			continue
		}

		ownClockStands := !round.Running() || round.Actor() != seat
		ownTimeDiffers := ownClockStands && game.Times()[match.Host] != round.Times()[seat]
		if game.Mark(match.Host) != round.Mark(seat) || ownTimeDiffers {
			t.Fatalf("seat %d is not the host of its own history: %+v", seat, game)
		}

		got := game.SeenFrom(seat)
		if round.Running() {
			round = round.WithTimes(got.Times())
		}
		wantSameGame(t, "a history's game", got, round)
		return
	}
	t.Fatalf("game %d is not in the history of seat %d", round.Number, seat)
}

// outlast has one player do nothing more, and the other end the game without
// giving it up. Only an opponent who is there, with no clock, may think for ever.
func (s *server) outlast(t *rapid.T) {
	seat := drawSeat(t)
	if s.players[seat] == nil {
		s.arrive(t, seat)
	}
	stayer := s.players[seat]

	clock := s.round().Clock
	boundsThinking := clock.IsSet() && (!clock.PerMove || s.round().Running())
	if !boundsThinking && s.players[seat.Other()] != nil {
		s.depart(seat.Other())
	}

	for stayer.sees().OwnTurn() {
		s.takeTurn(t)
	}
	s.pass(t, max(s.arbiter.left[seat.Other()]+time.Minute, room.ClaimAfter))
	err := stayer.do(flow.Asked{Command: command.Claim})
	if !s.round().Over() {
		t.Fatalf("the game cannot be ended: %v, in %+v", err, stayer.sees())
	}
}
