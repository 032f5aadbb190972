// Package match decides who may do what in a series of games between two
// seats: moves, undo, offers and consent, Swap2, clocks, resigning, rematches and the score.
//
// It is pure: a request carries the time. Every kind of game goes through [State.Apply], and the kinds
// differ only in the [Sides] that ask.
package match

import (
	"time"

	"tictactoe/rules"
)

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

// Score counts finished games.
type Score struct {
	Wins  [2]int // by Seat
	Draws int
}

// Round is one game of a match.
type Round struct {
	Game rules.Game
	// Line is Game followed by the moves that were undone and can be redone.
	Line rules.Game
	// First is the seat that has the mark which usually moves first.
	First  Seat
	Ending Ending
	// Loser is the seat that resigned, left or ran out of time; other endings give it no meaning.
	Loser Seat
	// Earlier is the score before this game.
	Earlier Score
	// Number tells the games of a match apart.
	Number int

	Opening Opening
	Choices Choices
	Clock   Clock
	// Left is each seat's time, as it was when the clock was last started, at Since.
	// That is zero while the clock stands.
	Left  [2]time.Duration
	Since time.Time
}

// State is a match. It is a value, and == compares it whole.
type State struct {
	Round
	// Cleared is the game that a restart took off the board. Undo brings it
	// back for as long as the asker has no move to take back instead.
	Cleared Round
	// Consent makes undo, restart, rematch and a draw wait for the other seat.
	Consent bool
	Offer   Offer
}

// New returns a match that starts from the given position.
func New(game rules.Game, first Seat) State {
	return State{Round: Round{Game: game, Line: game, First: first}}
}

// Mark returns what a seat plays in this game.
func (r Round) Mark(seat Seat) rules.Mark {
	if seat == r.First {
		return r.Game.Variant().First()
	}
	return r.Game.Variant().First().Opponent()
}

// Marks returns what some sides play.
func (r Round) Marks(sides Sides) (marks []rules.Mark) {
	for _, seat := range Seats {
		if sides.Has(seat) {
			marks = append(marks, r.Mark(seat))
		}
	}
	return marks
}

// Seat returns who plays a mark in this game.
func (r Round) Seat(mark rules.Mark) Seat {
	if mark == r.Mark(r.First) {
		return r.First
	}
	return r.First.Other()
}

// Over reports whether the game has ended, on the board or off it.
func (r Round) Over() bool { return r.Ending != OnBoard || r.Game.Over() }

// ToMove reports whether one of the sides is to move.
func (r Round) ToMove(sides Sides) bool { return !r.Over() && sides.Has(r.Actor()) }

// Winner returns the mark that won, on the board or off it, or None.
func (r Round) Winner() rules.Mark {
	if r.Ending == Resigned || r.Ending == Abandoned || r.Ending == TimedOut {
		return r.Mark(r.Loser.Other())
	}
	return r.Game.Outcome().Winner()
}

// Drawn reports whether the game has ended in a draw.
func (r Round) Drawn() bool { return r.Ending == Agreed || r.Game.Outcome().Draw() }

// Score returns the running score. It is derived, so that undoing a winning
// move takes the point back.
func (r Round) Score() Score {
	score := r.Earlier
	if winner := r.Winner(); winner != rules.None {
		score.Wins[r.Seat(winner)]++
	} else if r.Drawn() {
		score.Draws++
	}
	return score
}

// SeenFrom returns the same game with the seats renamed so that the given one is the Host.
func (r Round) SeenFrom(seat Seat) Round {
	if seat == Guest {
		r.First, r.Loser = r.First.Other(), r.Loser.Other()
		r.Earlier.Wins = [2]int{r.Earlier.Wins[Guest], r.Earlier.Wins[Host]}
		r.Left = [2]time.Duration{r.Left[Guest], r.Left[Host]}
	}
	return r
}
