package match

import (
	"errors"
	"time"

	"tictactoe/rules"
)

// Kind is what a request asks for.
type Kind uint8

// The kinds of request.
const (
	Move Kind = iota + 1
	Undo
	Redo
	Restart // the same sides on an empty board
	Rematch // the sides swapped, once a game is over
	Resign
	Draw
	Claim   // the win, from an absent opponent; the caller judges the absence
	CallOff // the game, likewise
	TakeO
	TakeX
	PlaceMore
	Wait // only lets the time pass
	Accept
	Decline
)

// Request is something a player asks for.
type Request struct {
	Kind   Kind
	Square rules.Square // of a Move
	At     time.Time
}

// Reasons to refuse a request, beside those of package rules.
var (
	ErrWatching      = errors.New("you are watching, so you cannot play")
	ErrNotYourTurn   = errors.New("it is not your turn")
	ErrOwnTurn       = errors.New("no win can be claimed on your own turn")
	ErrNothingToUndo = errors.New("there is nothing to undo")
	ErrChooseFirst   = errors.New("a side must be chosen first")
	ErrNoChoice      = errors.New("that cannot be chosen now")
	ErrNothingToRedo = errors.New("there is nothing to redo")
	ErrAlreadyEmpty  = errors.New("the board is already empty")
	ErrNotOver       = errors.New("the game is not over yet")
	ErrNoOpponent    = errors.New("you play both sides")
	ErrNoOffer       = errors.New("there is no offer to answer")
	ErrOfferPending  = errors.New("an offer is waiting for an answer")
)

// Can reports whether Apply would accept this kind of request, leaving aside
// which square a move names.
func (s State) Can(by Sides, kind Kind) bool { return s.refusal(by, kind) == nil }

// Apply returns the state after a request from the given sides, or the state
// unchanged and the reason for refusing. Any request that comes too late ends the game on time.
func (s State) Apply(by Sides, r Request) (State, error) {
	paused := s
	if paused.Round = s.Paused(r.At); s.Running() && !r.At.Before(s.Deadline()) {
		paused.Ending, paused.Loser, paused.Offer = TimedOut, s.Actor(), Offer{}
		return paused, nil
	}
	next, err := paused.apply(by, r)
	if next.Round == paused.Round {
		next.Round = s.Round
		return next, err
	}
	if s.Running() && (r.Kind == Move || r.Kind.chooses()) {
		next.Round = next.credited(s.Actor())
	}
	next.Round = next.Resumed(r.At)
	return next, nil
}

func (k Kind) chooses() bool { return k == TakeO || k == TakeX || k == PlaceMore }

func (s State) apply(by Sides, r Request) (State, error) {
	if r.Kind == Wait {
		return s, nil
	}
	if err := s.refusal(by, r.Kind); err != nil {
		return s, err
	}
	seat, _ := by.Only()
	switch {
	case r.Kind == Move:
		return s.move(r.Square)
	case r.Kind == Decline:
		s.Offer.Declined = true
		return s, nil
	case s.agrees(by, r.Kind):
		return s.carryOut(s.Offer.By.Sides(), s.Offer.Kind), nil
	case s.needsConsent(r.Kind):
		s.Offer = Offer{Kind: r.Kind, By: seat}
		return s, nil
	}
	return s.carryOut(by, r.Kind), nil
}

func (s State) refusal(by Sides, kind Kind) error {
	_, alone := by.Only()
	switch {
	case kind == Wait:
		return nil
	case by == Neither:
		return ErrWatching
	case s.agrees(by, kind), s.Awaits(by) && kind == Decline:
		return nil
	case kind == Accept, kind == Decline:
		return ErrNoOffer
	case s.Offer.Pending() && s.needsConsent(kind):
		return ErrOfferPending
	case s.Over() && (kind == Move || kind == Resign || kind == Draw || kind == Claim || kind == CallOff):
		return rules.ErrGameOver
	case !alone && (kind == Resign || kind == Claim):
		return ErrNoOpponent
	case kind.chooses() && (!s.Choosing() || kind == PlaceMore && s.Choices.More):
		return ErrNoChoice
	case (kind == Move || kind.chooses()) && !s.ToMove(by):
		return ErrNotYourTurn
	case kind == Move && s.Choosing():
		return ErrChooseFirst
	case kind == Claim && s.ToMove(by):
		return ErrOwnTurn
	case kind == Undo && !s.canUndo(by):
		return ErrNothingToUndo
	case kind == Redo && !s.canRedo():
		return ErrNothingToRedo
	case kind == Restart && s.Game.Len() == 0 && !s.Game.HasSetup() && !s.Over():
		return ErrAlreadyEmpty
	case kind == Rematch && !s.Over():
		return ErrNotOver
	}
	return nil
}

func (s State) move(square rules.Square) (State, error) {
	game, err := s.Game.Play(square)
	if err != nil {
		return s, err
	}
	if s.Line.Rewind(game.Len()) != game {
		s.Line = game
	}
	// The first move leaves Cleared alone: it may be the computer's.
	if game.Len() > 1 {
		s.Cleared = Round{}
	}
	s.Game, s.Offer = game, Offer{}
	return s, nil
}

// carryOut does what refusal has allowed and consent, if needed, has granted.
func (s State) carryOut(by Sides, kind Kind) State {
	seat, _ := by.Only()
	s.Offer = Offer{}
	switch kind {
	case Undo:
		return s.undo(by)
	case Redo:
		return s.redo(by)
	case Restart:
		return s.next(s.Opener())
	case Rematch:
		return s.next(s.Opener().Other())
	case Resign:
		s.Ending, s.Loser = Resigned, seat
	case Claim:
		s.Ending, s.Loser = Abandoned, seat.Other()
	case TakeO:
		s.Round = s.take(rules.O)
	case TakeX:
		s.Round = s.take(rules.X)
	case PlaceMore:
		s.Choices.More = true
	case Draw:
		s.Ending = Agreed
	case CallOff:
		s.Ending = CalledOff
	}
	return s
}

// next begins another game on an empty board, whatever this one was set up from.
func (s State) next(opener Seat) State {
	s.Cleared, s.Round = s.Round, s.Terms().Begin(opener)
	s.Earlier, s.Number = s.Cleared.Score(), s.Cleared.Number+1
	return s
}
