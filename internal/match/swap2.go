package match

import "tictactoe/rules"

// Choices is what has been decided in a Swap2 opening.
type Choices struct {
	// More is set if the second player chose to place two more marks.
	More bool `json:"more,omitempty"`
	// Made is set once the sides are chosen, and Swapped if the opener then got X.
	Made    bool `json:"made,omitempty"`
	Swapped bool `json:"swapped,omitempty"`
}

// Stage is what is to be done next in a game.
type Stage uint8

// The stages. Only Swap2 has any but the first.
const (
	Playing      Stage = iota
	PlacingThree       // the opener places O, X and O
	FirstChoice        // the other takes a side, or places two more
	PlacingTwo         // X and O
	LastChoice         // the opener takes a side
)

// Stage returns what is to be done next.
func (r Round) Stage() Stage {
	switch placing := r.Game.Len() < r.OpeningLength(); {
	case r.Opening != Swap2 || r.Choices.Made:
		return Playing
	case r.Choices.More && placing:
		return PlacingTwo
	case r.Choices.More:
		return LastChoice
	case placing:
		return PlacingThree
	}
	return FirstChoice
}

// Choosing reports whether a side must be chosen before the next mark.
func (r Round) Choosing() bool { return r.Stage() == FirstChoice || r.Stage() == LastChoice }

// OpeningLength counts the marks that are placed before the sides are chosen.
func (r Round) OpeningLength() int {
	switch {
	case r.Opening != Swap2:
		return 0
	case r.Choices.More:
		return 5
	}
	return 3
}

// OpeningHolds reports whether play could have led to the game's opening and choices.
func (r Round) OpeningHolds() bool {
	switch n := r.Game.Len(); {
	case r.Opening != Swap2:
		return r.Opening == "" && r.Choices == Choices{}
	case r.Game.Variant().IsClassic(), r.Game.HasSetup():
		return false
	case r.Choices.Made:
		return n >= r.OpeningLength()
	default:
		return n <= r.OpeningLength() && !r.Choices.Swapped && (n >= 3 || !r.Choices.More)
	}
}

// Opener returns who placed the first mark.
func (r Round) Opener() Seat {
	if r.Choices.Swapped {
		return r.First.Other()
	}
	return r.First
}

// Actor returns who is to move, or to choose a side. It has no meaning once the game is over.
func (r Round) Actor() Seat {
	switch r.Stage() {
	case PlacingThree, LastChoice:
		return r.Opener()
	case FirstChoice, PlacingTwo:
		return r.Opener().Other()
	}
	return r.Seat(r.Game.Turn())
}

// Begun reports whether each player has had a turn.
func (r Round) Begun() bool {
	if r.Opening == Swap2 {
		return r.Choices != Choices{}
	}
	return r.Game.Len() >= 2
}

func (r Round) take(mark rules.Mark) Round {
	first := r.Actor()
	if mark == rules.X {
		first = first.Other()
	}
	r.Choices.Made, r.Choices.Swapped, r.First = true, first != r.First, first
	return r
}

// stepBack takes back the latest mark or choice.
func (r Round) stepBack() (_ Round, ok bool) {
	switch n := r.Game.Len(); {
	case r.Choices.Made && n == r.OpeningLength():
		r.First, r.Choices = r.Opener(), Choices{More: r.Choices.More}
	case r.Choices.More && n == 3:
		r.Choices.More = false
	case n > 0:
		r.Game = r.Game.Rewind(n - 1)
	default:
		return r, false
	}
	return r, true
}
