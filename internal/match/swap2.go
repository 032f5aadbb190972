package match

import "tictactoe/rules"

// The marks of a Swap2 opening: the opener's three, and two more if the other
// player chooses to place them.
const (
	shortOpening = 3
	longOpening  = 5
)

// Choices is what has been decided in a Swap2 opening.
type Choices struct {
	// More is set if the second player chose to place two more marks.
	More bool `json:"more,omitempty"`
	// Made is set once the sides are chosen.
	Made bool `json:"made,omitempty"`
	// Swapped is set if the opener then got X.
	Swapped bool `json:"swapped,omitempty"`
}

// Stage is what is to be done next in a game.
type Stage uint8

// The stages. Only Swap2 has any but the first.
const (
	Playing      Stage = iota
	PlacingThree       // the opener places O, X and O
	FirstChoice        // the other takes a side, or chooses to place two more
	PlacingTwo         // the other places X and O
	LastChoice         // the opener takes a side
)

// Stage returns what is to be done next.
func (r Round) Stage() Stage {
	if r.Opening != Swap2 || r.Choices.Made {
		return Playing
	}

	placing := r.Game.Len() < r.OpeningLength()
	switch {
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
func (r Round) Choosing() bool {
	stage := r.Stage()
	return stage == FirstChoice || stage == LastChoice
}

// OpeningLength counts the marks that are placed before the sides are chosen.
func (r Round) OpeningLength() int {
	switch {
	case r.Opening != Swap2:
		return 0
	case r.Choices.More:
		return longOpening
	}
	return shortOpening
}

// EndsPlacing reports whether the mark that follows the first n is the last before a choice of sides.
func (r Round) EndsPlacing(n int) bool {
	marks := n + 1
	return marks == r.OpeningLength() || (r.Opening == Swap2 && marks == shortOpening)
}

// Before returns the round as it stood after its first n moves, with the choices that the next one followed.
func (r Round) Before(n int) Round {
	r.Game = r.Game.Rewind(n)
	r.Ending = OnBoard

	if n < r.OpeningLength() {
		r.Choices.Made = false
		r.Choices.More = r.Choices.More && n >= shortOpening
	}
	return r
}

// OpeningHolds reports whether play could have led to the game's opening and
// choices. A game that was read from a file may claim anything.
func (r Round) OpeningHolds() bool {
	if r.Opening != Swap2 {
		return r.Opening == InTurn && r.Choices == Choices{}
	}
	if r.Game.Variant().IsClassic() || r.Game.HasSetup() {
		return false
	}

	marks := r.Game.Len()
	if r.Choices.Made {
		return marks >= r.OpeningLength()
	}

	playedOnWithoutSides := marks > r.OpeningLength()
	choseMoreTooSoon := r.Choices.More && marks < shortOpening
	return !playedOnWithoutSides && !choseMoreTooSoon && !r.Choices.Swapped
}

// Opener returns who placed the first mark.
func (r Round) Opener() Seat {
	if r.Choices.Swapped {
		return r.First.Other()
	}
	return r.First
}

// take gives a mark to the player who is choosing a side.
func (r Round) take(mark rules.Mark) Round {
	opener := r.Opener()

	playsO := r.Actor()
	if mark == rules.X {
		playsO = playsO.Other()
	}

	r.First = playsO
	r.Choices.Made = true
	r.Choices.Swapped = playsO != opener
	return r
}
