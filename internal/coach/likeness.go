package coach

import (
	"slices"

	"tictactoe/internal/symmetry"
	"tictactoe/rules"
)

const (
	// tellingMarks is how many marks two games do not share by chance.
	tellingMarks = 5
	// tellingShiftedMarks is the same for marks that may lie anywhere among a few more.
	tellingShiftedMarks = 10
	// marksPerOmission lets a copy lack one mark in so many, since far marks change no advice.
	marksPerOmission = 8
)

// likeness is how a game resembles a live one. Each value outweighs those before it.
type likeness uint8

const (
	unlike likeness = iota
	// nearEarly is a position that a live game has left behind in its first few moves, or
	// one that adds a mark or two to a live game which has hardly begun.
	nearEarly
	// sameEarly is the present position of a live game which has hardly begun.
	sameEarly
	// copied is a game that has come through a position which it cannot share by chance.
	copied
)

// placement is one mark of a game.
type placement struct {
	square rules.Square
	mark   rules.Mark
}

// placementsOf returns a game's marks in the order in which they came, any set-up first.
func placementsOf(game rules.Game) []placement {
	var squares []rules.Square
	if game.HasSetup() {
		start := game.Rewind(0).Position()
		squares = slices.Concat(start.O, start.X)
	}
	squares = append(squares, game.Moves()...)

	placements := make([]placement, len(squares))
	for i, square := range squares {
		placements[i] = placement{square: square, mark: game.At(square)}
	}
	return placements
}

// suspect is a game that is to be compared with live ones.
type suspect struct {
	variant rules.Variant
	marks   []placement
	// squares is indexed by row and column.
	squares [rules.MaxSide + 1][rules.MaxSide + 1]arrival
}

// arrival is a square's mark, and how many marks the first position with it had.
type arrival struct {
	mark  rules.Mark
	count int
}

func newSuspect(game rules.Game) *suspect {
	s := &suspect{variant: game.Variant(), marks: placementsOf(game)}
	setUp := len(s.marks) - game.Len()

	for i, placed := range s.marks {
		s.squares[placed.square.Row][placed.square.Column] = arrival{mark: placed.mark, count: max(i+1, setUp)}
	}
	return s
}

func (s *suspect) at(square rules.Square) arrival {
	onAnyBoard := min(square.Row, square.Column) >= 1 && max(square.Row, square.Column) <= rules.MaxSide
	if !onAnyBoard {
		return arrival{}
	}
	return s.squares[square.Row][square.Column]
}

// likenessTo compares the suspect with a live game in every disguise: turned, mirrored,
// shifted, and with the colours swapped. The rule sets make no difference.
func (s *suspect) likenessTo(live rules.Game) likeness {
	original := placementsOf(live)
	if len(original) == 0 || live.Variant().IsClassic() != s.variant.IsClassic() {
		return unlike
	}

	closest := unlike
	image := make([]placement, len(original))
	for _, turn := range symmetry.All {
		for i, placed := range original {
			image[i] = placement{square: turn.Of(placed.square, live.Variant()), mark: placed.mark}
		}

		if turn.Fits(live.Variant(), s.variant) {
			closest = max(closest, s.compare(image, disguise{}), s.compare(image, disguise{swapped: true}))
		}
		if !s.variant.IsClassic() && s.hasShifted(image) {
			return copied
		}
	}
	return closest
}

// hasShifted reports whether the suspect copies a game in another place, or on another
// board. Each of its early marks is tried as that game's first.
func (s *suspect) hasShifted(live []placement) bool {
	if len(live) < tellingMarks {
		return false
	}

	first := live[0]
	earliest := s.marks[:min(len(s.marks), withPadding(len(live)))]
	for _, anchor := range earliest {
		shift := disguise{
			shifted: true,
			rows:    anchor.square.Row - first.square.Row,
			columns: anchor.square.Column - first.square.Column,
			swapped: anchor.mark != first.mark,
		}
		if s.compare(live, shift) == copied {
			return true
		}
	}
	return false
}

// withPadding returns how many marks a copy of a position may have: half as many again.
func withPadding(marks int) int { return marks + marks/2 }

// compare looks for a live game's marks in the suspect, in one disguise.
func (s *suspect) compare(live []placement, d disguise) likeness {
	mayOmit := len(live) / marksPerOmission
	if d.shifted {
		mayOmit = 0 // there are many shifts to try, so each must fail fast
	}

	omitted := 0
	// needed counts the marks of the suspect's first position that has all those found so far.
	needed := 0
	closest := unlike

	for i, placed := range live {
		wanted := d.of(placed)
		found := s.at(wanted.square)
		if found.mark != wanted.mark || found.count > withPadding(len(live)) {
			omitted++
			if omitted > mayOmit {
				return closest
			}
			continue
		}

		needed = max(needed, found.count)
		samePosition := omitted == 0 && needed == i+1
		switch {
		case samePosition && needed >= tellingMarks:
			return copied
		case samePosition && needed == len(s.marks):
			closest = nearEarly
		}
	}

	// The suspect has come through the live game's present position, with a few marks more or fewer.
	switch {
	case d.shifted && len(live) < tellingShiftedMarks:
		return closest
	case len(live) >= tellingMarks:
		return copied
	case len(s.marks) == len(live):
		return sameEarly
	case len(s.marks) <= withPadding(len(live)):
		return nearEarly
	}
	return closest
}
