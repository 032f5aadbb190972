package coach

import (
	"cmp"

	"tictactoe/internal/match"
	"tictactoe/rules"
)

// stillInTheGame is the least chance at which a game is not yet decided.
const stillInTheGame = 0.25

// Summary is what a finished review comes to.
type Summary struct {
	Scores match.BySeat[Score]
	// Decider is the number, from 1, of the move that decided the game, or 0 if none did.
	// In a game that nobody has won, it is the costliest fault.
	Decider int
	// ChoseBadly is set if no move decided it, but the loser's choice of a side under Swap2.
	ChoseBadly bool
	// Idea is what to practise, if anything stands out.
	Idea Theme
}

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

func (m judgedMove) wasLost() bool { return m.had < asGoodAsLost }

func (m judgedMove) cost() float64 { return m.had - m.kept }

// Summary sums up a finished review. It is told the winner, if any, since a file may record one that the board lacks.
func (r Review) Summary(winner rules.Mark) Summary {
	moves := r.judgedMoves()

	var summary Summary
	for _, move := range moves {
		summary.Scores[move.by].add(move)
	}

	learners := match.Both
	if winner == rules.None {
		summary.Decider = costliestFault(moves)
	} else {
		loser := r.round.Seat(winner.Opponent())
		learners = loser.Sides()
		summary.Decider = r.decider(moves, loser)
		summary.ChoseBadly = summary.Decider == 0 && r.choseBadly(loser)
	}

	if _, hasOneSeat := r.own.Only(); hasOneSeat {
		learners = r.own
	}
	summary.Idea = r.idea(moves, learners, summary.Decider)
	return summary
}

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

// costliestFault returns its number, or 0. Of equal ones it is the last.
func costliestFault(moves []judgedMove) int {
	number := 0
	highest := 0.0
	for _, move := range moves {
		if move.isFault && move.cost() >= highest {
			number = move.n + 1
			highest = move.cost()
		}
	}
	return number
}

// decider returns the number of the loser's last fault whose cost was never made good, or else of their
// costliest such move. It is 0 if the game was lost off the board, or little by little.
func (r Review) decider(moves []judgedMove, loser match.Seat) int {
	const leastCost = 0.05

	last := r.round.Game.Len()
	if r.bestChanceFrom(last, loser) >= stillInTheGame {
		return 0
	}

	lastFault := 0
	costliest := 0
	highest := leastCost
	for _, move := range moves {
		neverMadeGood := r.bestChanceFrom(move.n+1, loser) < move.had
		hadAnotherChoice := move.n+1 < r.round.OpeningLength()
		if move.by != loser || move.wasLost() || hadAnotherChoice || !neverMadeGood {
			continue
		}

		if move.isFault {
			lastFault = move.n + 1
		}
		isFairOpening := !move.isFault && move.n < r.round.OpeningLength()
		if move.cost() >= highest && !isFairOpening {
			costliest = move.n + 1
			highest = move.cost()
		}
	}
	return cmp.Or(lastFault, costliest)
}

// choseBadly reports whether a player has had the last choice of an opening, and was far behind ever after.
func (r Review) choseBadly(seat match.Seat) bool {
	marks := r.round.OpeningLength()
	if marks == 0 || !r.round.Choices.Made {
		return false
	}

	chooser := r.round.PlacedBy(marks - 1).Other()
	return chooser == seat && r.bestChanceFrom(marks, seat) < stillInTheGame
}

// bestChanceFrom returns the best chances that a player has had after n moves, or later.
func (r Review) bestChanceFrom(n int, seat match.Seat) float64 {
	best := 0.0
	for ; n <= r.round.Game.Len(); n++ {
		best = max(best, chanceFor(r.round.Mark(seat), r.At(n).Chance))
	}
	return best
}
