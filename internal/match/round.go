package match

import "tictactoe/rules"

// Ending is how a game ended off the board.
type Ending uint8

// The endings. The zero value leaves the result to the board.
const (
	OnBoard Ending = iota
	Resigned
	Abandoned
	Agreed    // a draw
	CalledOff // with no result
	TimedOut
)

func (e Ending) hasLoser() bool {
	return e == Resigned || e == Abandoned || e == TimedOut
}

// Score counts finished games.
type Score struct {
	Wins  BySeat[int]
	Draws int
}

// Round is one game of a match.
type Round struct {
	Game rules.Game
	// Line is Game followed by the moves that were undone and can be redone.
	Line rules.Game
	// First is the seat that has the mark which usually moves first.
	First Seat

	Ending Ending
	// Loser is the seat that resigned, left or ran out of time. Other endings
	// give it no meaning.
	Loser Seat

	// Earlier is the score before this game.
	Earlier Score
	// Number tells the games of a match apart.
	Number int

	Opening Opening
	Choices Choices

	// Helped is set once the host has had a hint, an undo or the engine's view against
	// the computer. It stays through any undo, and the next game starts without it.
	Helped bool

	Clock     Clock
	countdown countdown
	log       timeLog
}

// Mark returns what a seat plays in this game.
func (r Round) Mark(seat Seat) rules.Mark {
	first := r.Game.Variant().First()
	if seat == r.First {
		return first
	}
	return first.Opponent()
}

// Seat returns who plays a mark in this game.
func (r Round) Seat(mark rules.Mark) Seat {
	if mark == r.Mark(r.First) {
		return r.First
	}
	return r.First.Other()
}

// Actor returns who is to move, or to choose a side. It has no meaning once
// the game is over.
func (r Round) Actor() Seat {
	switch r.Stage() {
	case PlacingThree, LastChoice:
		return r.Opener()
	case FirstChoice, PlacingTwo:
		return r.Opener().Other()
	}
	return r.Seat(r.Game.Turn())
}

// PlacedBy returns who placed the mark that follows the first n. In a Swap2
// opening a player places marks of both sides.
func (r Round) PlacedBy(n int) Seat {
	switch {
	case n >= r.OpeningLength():
		return r.Seat(r.Game.Rewind(n).Turn())
	case n < shortOpening:
		return r.Opener()
	}
	return r.Opener().Other()
}

// ToMove reports whether one of the sides is to move.
func (r Round) ToMove(sides Sides) bool {
	return !r.Over() && sides.Has(r.Actor())
}

// Begun reports whether each player has had a turn.
func (r Round) Begun() bool {
	if r.Opening == Swap2 {
		return r.Choices != Choices{}
	}
	return r.Game.Len() >= 2
}

// Over reports whether the game has ended, on the board or off it.
func (r Round) Over() bool {
	return r.Ending != OnBoard || r.Game.Over()
}

// Winner returns the mark that won, on the board or off it, or None.
func (r Round) Winner() rules.Mark {
	if r.Ending.hasLoser() {
		return r.Mark(r.Loser.Other())
	}
	return r.Game.Outcome().Winner()
}

// Drawn reports whether the game has ended in a draw.
func (r Round) Drawn() bool {
	return r.Ending == Agreed || r.Game.Outcome().Draw()
}

// Score returns the running score. It is derived, so that undoing a winning
// move takes the point back.
func (r Round) Score() Score {
	score := r.Earlier
	winner := r.Winner()

	switch {
	case winner != rules.None:
		score.Wins[r.Seat(winner)]++
	case r.Drawn():
		score.Draws++
	}
	return score
}

// SeenFrom returns the same game with the seats renamed so that the given one
// is the Host.
func (r Round) SeenFrom(seat Seat) Round {
	if seat == Host {
		return r
	}

	r.First = r.First.Other()
	r.Loser = r.Loser.Other()
	r.Earlier.Wins = r.Earlier.Wins.Swapped()
	r.countdown = r.countdown.swapped()
	return r
}
