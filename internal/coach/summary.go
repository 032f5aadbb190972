package coach

import (
	"slices"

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

// costliestFault returns the number of the fault that cost most, or 0. One in a lost game had nothing to lose.
func costliestFault(moves []judgedMove) int {
	harmless := func(move judgedMove) bool { return !move.isFault || move.wasLost() }
	return costliest(slices.DeleteFunc(slices.Clone(moves), harmless), 0)
}

// costliest returns the number of the move that cost most, if that is at least so much, or 0.
// Of equal ones it is the last.
func costliest(moves []judgedMove, leastCost float64) int {
	number := 0
	highest := leastCost
	for _, move := range moves {
		if move.cost() >= highest {
			number = move.number()
			highest = move.cost()
		}
	}
	return number
}

// decider returns the number of the loser's last fault whose cost was never made good, or else of their
// costliest such move. It is 0 if the game was lost off the board, or little by little.
func (r Review) decider(moves []judgedMove, loser match.Seat) int {
	const leastCost = 0.05

	if r.bestChanceFrom(r.round.Game.Len(), loser) >= stillInTheGame {
		return 0
	}

	setbacks := r.lastingSetbacks(moves, loser)
	for _, move := range slices.Backward(setbacks) {
		if move.isFault {
			return move.number()
		}
	}
	return costliest(setbacks, leastCost)
}

// lastingSetbacks returns the moves of a player after which they never stood as well again.
func (r Review) lastingSetbacks(moves []judgedMove, player match.Seat) []judgedMove {
	opening := r.round.OpeningLength()

	var setbacks []judgedMove
	for _, move := range moves {
		neverMadeGood := r.bestChanceFrom(move.number(), player) < move.had
		// Of a Swap2 opening only the last mark can decide, since a choice follows it, and only if it is lopsided.
		canDecide := move.number() > opening || (move.number() == opening && move.isFault)

		if move.by == player && !move.wasLost() && neverMadeGood && canDecide {
			setbacks = append(setbacks, move)
		}
	}
	return setbacks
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
