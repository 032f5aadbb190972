package flow

import (
	"testing"
	"time"

	"tictactoe/internal/command"
	"tictactoe/internal/gametest"
	"tictactoe/internal/match"
	"tictactoe/internal/room"
	"tictactoe/rules"
)

// snapshot returns a classic room as the host sees it after some moves. Each
// move has made a new version.
func snapshot(t *testing.T, moves string) room.Snapshot {
	game := gametest.Game(t, "3", moves)
	return room.Snapshot{
		Name:    "lunch",
		State:   match.New(game, match.Host),
		Sides:   match.Host.Sides(),
		Version: game.Len(),
	}
}

func inRoom(t *testing.T, first room.Snapshot) *stepper {
	s := &stepper{t: t, now: time.Unix(1, 0)}
	s.step(entered{room: first})
	return s
}

func (s *stepper) see(next room.Snapshot) {
	s.step(roomChanged{serial: s.Serial, room: next})
}

func TestARoomCarriesOutEachRequest(t *testing.T) {
	s := inRoom(t, snapshot(t, ""))
	s.wantEffects("watchRoom")

	s.place("b2")
	s.wantEffects("submit")
	s.wantMoves("[]")
	if sent := effectOf[submit](s); sent.request != s.move("b2") || sent.serial != s.Serial {
		t.Errorf("sent %+v", sent)
	}

	s.see(snapshot(t, "b2"))
	s.wantEffects("watchRoom CheckSaves")
	s.wantMoves("[B2]")

	s.step(roomChanged{serial: s.Serial, room: s.Room, refusal: match.ErrNotYourTurn})
	s.wantEffects("watchRoom")
	s.wantRefusal(match.ErrNotYourTurn)
}

func TestAnOlderSnapshotIsDropped(t *testing.T) {
	s := inRoom(t, snapshot(t, "b2 a1"))
	s.step(roomChanged{serial: s.Serial, room: snapshot(t, "b2"), refusal: match.ErrNoOffer})

	s.wantMoves("[B2 A1]")
	s.wantEffects("")
	s.wantRefusal(match.ErrNoOffer)
}

func TestAnEarlierRoomsAnswerIsDropped(t *testing.T) {
	s := inRoom(t, snapshot(t, ""))
	earlier := effectOf[watchRoom](s).serial
	s.step(entered{room: snapshot(t, "a1")})

	s.step(roomChanged{serial: earlier, room: snapshot(t, "b2 c3"), refusal: match.ErrNoOffer})
	s.wantMoves("[A1]")
	s.wantEffects("")
	s.wantRefusal(nil)
}

func TestASpectatorHasNothingToSave(t *testing.T) {
	s := inRoom(t, snapshot(t, ""))
	watched := snapshot(t, "b2")
	watched.Sides = match.Neither

	s.see(watched)
	s.wantEffects("watchRoom")
	if s.Sides != match.Neither {
		t.Errorf("still plays %v", s.Sides)
	}
}

func TestTheBell(t *testing.T) {
	waiting := snapshot(t, "")
	waiting.Waiting = true

	watched := snapshot(t, "b2 a1")
	watched.Sides = match.Neither

	resigned := snapshot(t, "b2")
	resigned.State.Ending = match.Resigned

	undone := snapshot(t, "")
	undone.Version = 9

	opened := snapshot(t, "")
	opened.State = match.New(gametest.Game(t, "15", "h8 h9 i8"), match.Host)
	opened.State.Opening = match.Swap2
	tookO, _ := opened.State.Apply(match.Guest.Sides(), match.Request{Kind: match.TakeO})
	tookX, _ := opened.State.Apply(match.Guest.Sides(), match.Request{Kind: match.TakeX})
	with := func(state match.State) room.Snapshot {
		chosen := opened
		chosen.State = state
		return chosen
	}

	for _, test := range []struct {
		name          string
		before, after room.Snapshot
		rings         bool
	}{
		{"the opponent arrives", waiting, snapshot(t, ""), true},
		{"nobody arrives", waiting, waiting, false},
		{"the opponent moves", snapshot(t, "b2"), snapshot(t, "b2 a1"), true},
		{"the opponent wins", snapshot(t, "a1 a2 b1 b2 c3"), snapshot(t, "a1 a2 b1 b2 c3 c2"), true},
		{"the player moves", snapshot(t, ""), snapshot(t, "b2"), false},
		{"the player wins", snapshot(t, "a1 a2 b1 b2"), snapshot(t, "a1 a2 b1 b2 c1"), false},
		{"nothing is played", snapshot(t, "b2"), snapshot(t, "b2"), false},
		{"the game ends without a move", snapshot(t, "b2"), resigned, false},
		{"a move is undone", snapshot(t, "b2"), undone, false},
		{"others play", snapshot(t, "b2"), watched, false},
		{"the opponent's choice passes the turn", opened, with(tookO), true},
		{"the opponent's choice keeps the turn", opened, with(tookX), false},
	} {
		s := inRoom(t, test.before)
		s.see(test.after)
		if s.Bell != test.rings {
			t.Errorf("%s: the bell is %v", test.name, s.Bell)
		}

		s.step(saved{})
		if s.Bell {
			t.Errorf("%s: the bell rings twice", test.name)
		}
	}
}

func TestARoomGivesNoHints(t *testing.T) {
	s := inRoom(t, snapshot(t, ""))
	s.ask(command.Hint)
	s.wantRefusal(ErrHelpInRoom)
	s.wantEffects("")
}

func TestNothingIsPlayedBeforeTheOpponentComes(t *testing.T) {
	waiting := snapshot(t, "")
	waiting.Waiting = true

	s := inRoom(t, waiting)
	if s.OwnTurn() || s.Allows(command.Place) {
		t.Error("the maker may move")
	}
}

func TestTheAnswersToARoom(t *testing.T) {
	s := inRoom(t, snapshot(t, "b2"))
	s.Offer = match.Offer{Kind: match.Draw, By: match.Host}
	s.wantAnswers()

	s.Offer.By = match.Guest
	s.wantAnswers(command.Accept, command.Decline)

	s.Room.Claim = match.CallOff
	s.wantAnswers(command.CallOff)

	s.Room.Claim = match.Claim
	s.wantAnswers(command.Claim)
	if !s.Allows(command.Claim) {
		t.Error("the claim is not allowed")
	}
}

func TestARoomsClockIsNotTheKeyboards(t *testing.T) {
	timed := snapshot(t, "")
	timed.State.Round = minute.Begin(match.Host)
	timed.State.Game = gametest.Game(t, "3", "a1 b2")
	timed.State.Round = timed.State.Resumed(time.Unix(1, 0))

	s := inRoom(t, timed)
	s.now = s.now.Add(time.Hour)
	s.step(alarmRang{})
	if s.Round != timed.State.Round || s.Winner() != rules.None {
		t.Errorf("got %+v", s.Round)
	}
}
