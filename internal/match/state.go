package match

import "tictactoe/rules"

// State is a match. It is a value, and == compares it whole.
type State struct {
	Round
	// Cleared is the game that a restart took off the board. Undo brings it
	// back for as long as the asker has no move to take back instead.
	Cleared Round
	// Consent makes undo, restart, rematch and a draw wait for the other seat.
	Consent bool
	Offer   Offer
	// Refused is the seats whose offer was declined on this turn. They may make no other.
	Refused Sides
}

// New returns a match that starts from the given position.
func New(game rules.Game, first Seat) State {
	return State{Round: Round{Game: game, Line: game, First: first}}
}

// Apply returns the state after a request from the given sides, or the state
// unchanged and the reason for refusing. A request of any kind that comes too
// late ends the game on time.
func (s State) Apply(by Sides, request Request) (State, error) {
	paused := s
	paused.Round = s.Paused(request.At)
	if s.OutOfTime(request.At) {
		return paused.lostOnTime(), nil
	}

	next, err := paused.answer(by, request)
	if next.Round == paused.Round {
		next.Round = s.Round // the game is as it was, so its clock runs on
		return next, err
	}

	if request.Kind.takesTurn() {
		next.Round = next.settled(s.Round)
	}
	anotherPhase := next.Over() != s.Over() || next.Number != s.Number
	if request.Kind.takesTurn() || anotherPhase {
		next.Refused = Neither
	}
	next.Round = next.Resumed(request.At)
	return next, nil
}

func (s State) lostOnTime() State {
	s.Ending = TimedOut
	s.Loser = s.Actor()
	s.Offer = Offer{}
	s.Refused = Neither
	return s
}

// answer is Apply without the clock.
func (s State) answer(by Sides, request Request) (State, error) {
	kind := request.Kind
	if err := s.refusal(by, kind); err != nil {
		return s, err
	}

	switch {
	case kind == Wait:
		return s, nil
	case kind == Move:
		return s.move(request.Square)
	case kind == Decline:
		return s.decline(), nil
	case s.agrees(by, kind):
		return s.carryOut(s.Offer.By.Sides(), s.Offer.Kind), nil
	case s.needsConsent(kind):
		asker, _ := by.Only()
		s.Offer = Offer{Kind: kind, By: asker}
		return s, nil
	}
	return s.carryOut(by, kind), nil
}

func (s State) move(square rules.Square) (State, error) {
	game, err := s.Game.Play(square)
	if err != nil {
		return s, err
	}
	s.Game = game
	s.Offer = Offer{}

	// Playing the move that was undone keeps those after it for redo.
	followsLine := s.Line.Rewind(game.Len()) == game
	if !followsLine {
		s.Line = game
	}

	// The first move leaves Cleared alone: it may be the computer's.
	if game.Len() > 1 {
		s.Cleared = Round{}
	}
	return s, nil
}

// carryOut does a request that is allowed, and has consent if it needs that.
func (s State) carryOut(by Sides, kind Kind) State {
	asker, _ := by.Only()
	s.Offer = Offer{}

	switch kind {
	case Undo:
		return s.undo(by)
	case Redo:
		return s.redo(by)
	case Restart:
		return s.nextGame(s.Opener())
	case Rematch:
		return s.nextGame(s.Opener().Other())
	case Resign:
		s.Ending = Resigned
		s.Loser = asker
	case Claim:
		s.Ending = Abandoned
		s.Loser = asker.Other()
	case Draw:
		s.Ending = Agreed
	case CallOff:
		s.Ending = CalledOff
	case TakeO:
		s.Round = s.take(rules.O)
	case TakeX:
		s.Round = s.take(rules.X)
	case PlaceMore:
		s.Choices.More = true
	}
	return s
}

// nextGame begins on an empty board, even if this game began from a set-up.
func (s State) nextGame(opener Seat) State {
	last := s.Round
	s.Cleared = last

	s.Round = last.Terms().Begin(opener)
	s.Earlier = last.Score()
	s.Number = last.Number + 1
	return s
}
