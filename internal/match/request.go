package match

import (
	"time"

	"tictactoe/rules"
)

// Request is something a player asks for.
type Request struct {
	Kind   Kind
	Square rules.Square // of a Move
	At     time.Time
}

// Kind is what a request asks for.
type Kind uint8

// The kinds of request.
const (
	Nothing Kind = iota
	Move
	Undo
	Redo
	Restart // the same sides on an empty board
	Rematch // the sides swapped, once a game is over
	Resign
	Draw
	Claim   // the win, from an absent opponent; the caller judges the absence
	CallOff // the game, when the opponent is absent
	TakeO
	TakeX
	PlaceMore
	Wait // only lets the time pass
	Accept
	Decline
)

// isChoice reports whether the kind answers the question of a Swap2 opening.
func (k Kind) isChoice() bool {
	return k == TakeO || k == TakeX || k == PlaceMore
}

// takesTurn reports whether the kind is what a player does with their turn.
func (k Kind) takesTurn() bool {
	return k == Move || k.isChoice()
}
