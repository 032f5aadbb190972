package match

import (
	"errors"

	"tictactoe/rules"
)

// Reasons to refuse a request, beside those of package rules.
var (
	ErrWatching        = errors.New("you are watching, so you cannot play")
	ErrNotYourTurn     = errors.New("it is not your turn")
	ErrOwnTurn         = errors.New("no win can be claimed on your own turn")
	ErrNothingToUndo   = errors.New("there is nothing to undo")
	ErrChooseFirst     = errors.New("a side must be chosen first")
	ErrNoChoice        = errors.New("that cannot be chosen now")
	ErrNothingToRedo   = errors.New("there is nothing to redo")
	ErrAlreadyEmpty    = errors.New("the board is already empty")
	ErrNotOver         = errors.New("the game is not over yet")
	ErrNoOpponent      = errors.New("you play both sides")
	ErrNoOffer         = errors.New("there is no offer to answer")
	ErrOfferPending    = errors.New("an offer is waiting for an answer")
	ErrRefused         = errors.New("your offer was declined, so you can make no other until a move has been made")
	ErrRefusedAfterEnd = errors.New("your offer was declined, so it is for your opponent to make the next")
)

// Can reports whether Apply would accept this kind of request, leaving aside
// which square a move names.
func (s State) Can(by Sides, kind Kind) bool {
	return s.refusal(by, kind) == nil
}

// refusal returns why some sides may not ask for this now, or nil if they may.
func (s State) refusal(by Sides, kind Kind) error {
	declines := kind == Decline && s.Awaits(by)
	offersAgain := s.needsConsent(kind) && s.Refused.overlap(by)

	switch {
	case kind == Wait:
		return nil
	case by == Neither:
		return ErrWatching
	case declines, s.agrees(by, kind):
		return nil
	case kind == Accept, kind == Decline:
		return ErrNoOffer
	case s.Offer.Pending() && s.needsConsent(kind):
		return ErrOfferPending
	case offersAgain && s.Over():
		return ErrRefusedAfterEnd
	case offersAgain:
		return ErrRefused
	}

	switch kind {
	case Move:
		return s.moveRefusal(by)
	case TakeO, TakeX, PlaceMore:
		return s.choiceRefusal(by, kind)
	case Resign, Draw, Claim, CallOff:
		return s.endingRefusal(by, kind)
	}
	return s.replayRefusal(by, kind)
}

func (s State) moveRefusal(by Sides) error {
	switch {
	case s.Over():
		return rules.ErrGameOver
	case !s.ToMove(by):
		return ErrNotYourTurn
	case s.Choosing():
		return ErrChooseFirst
	}
	return nil
}

func (s State) choiceRefusal(by Sides, kind Kind) error {
	moreAgain := kind == PlaceMore && s.Choices.More

	switch {
	case !s.Choosing(), moreAgain:
		return ErrNoChoice
	case !s.ToMove(by):
		return ErrNotYourTurn
	}
	return nil
}

// endingRefusal judges the requests that end a game off the board.
func (s State) endingRefusal(by Sides, kind Kind) error {
	needsOpponent := kind == Resign || kind == Claim

	switch {
	case s.Over():
		return rules.ErrGameOver
	case needsOpponent && by == Both:
		return ErrNoOpponent
	case kind == Claim && s.ToMove(by):
		return ErrOwnTurn
	}
	return nil
}

// replayRefusal judges the requests to play a move, or the game, again.
func (s State) replayRefusal(by Sides, kind Kind) error {
	switch {
	case kind == Undo && !s.canUndo(by):
		return ErrNothingToUndo
	case kind == Redo && !s.canRedo():
		return ErrNothingToRedo
	case kind == Restart && s.untouched():
		return ErrAlreadyEmpty
	case kind == Rematch && !s.Over():
		return ErrNotOver
	}
	return nil
}

// untouched reports whether the game is just as a restart would leave it.
func (r Round) untouched() bool {
	return r.Game.Len() == 0 && !r.Game.HasSetup() && !r.Over()
}
