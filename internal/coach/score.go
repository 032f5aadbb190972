package coach

import "tictactoe/internal/match"

// Score is how well one player has played.
type Score struct {
	// Moves counts those that were judged, and Faults those of them that have a verdict.
	Moves, Faults int

	// mattered leaves out the moves that had nothing left to lose, and points is what the rest have earned.
	mattered int
	points   float64
}

// Accuracy returns what the player's moves have earned on average: 1 less the chances
// that each has cost, and nothing for a fault. It is not known if no move has mattered.
func (s Score) Accuracy() (share float64, known bool) {
	if s.mattered == 0 {
		return 0, false
	}
	return s.points / float64(s.mattered), true
}

func (s *Score) add(move judgedMove) {
	s.Moves++

	switch {
	case move.isFault:
		s.Faults++
		s.mattered++
	case !move.wasLost():
		s.mattered++
		s.points += 1 - max(move.cost(), 0)
	}
}

// judgedMove is a move as it bears on whoever made it.
type judgedMove struct {
	// n counts the moves before it.
	n       int
	by      match.Seat
	isFault bool
	// had and kept are that player's chances before it and after it.
	had, kept float64
}

// number counts from 1, as a player does.
func (m judgedMove) number() int { return m.n + 1 }

func (m judgedMove) wasLost() bool { return m.had < asGoodAsLost }

func (m judgedMove) cost() float64 { return m.had - m.kept }

// judgedMoves leaves out the moves that were withheld, and those of an opening that are not judged.
func (r Review) judgedMoves() []judgedMove {
	var moves []judgedMove
	for n, played := range r.round.Game.Moves() {
		before := r.At(n)
		after := r.At(n + 1)
		passedOver := n < r.round.OpeningLength() && !before.OnBalance
		if passedOver || !before.Done || !after.Done {
			continue
		}

		mark := r.round.Game.At(played)
		move := judgedMove{
			n:       n,
			by:      r.round.PlacedBy(n),
			isFault: before.Verdict != "",
			had:     chanceFor(mark, before.Chance),
			kept:    chanceFor(mark, after.Chance),
		}

		switch {
		case before.OnBalance:
			move.had = evenChance
			move.kept = min(after.Chance, 1-after.Chance) // the other player takes the better side
		case played == before.Move:
			move.kept = move.had // any difference is only that between two searches
		}
		moves = append(moves, move)
	}
	return moves
}
