package coach

import (
	"context"
	"slices"

	"tictactoe/internal/match"
)

// Review is the judging of a game, one position at a time. It runs from the end,
// since a move is judged by what was found in the position after it.
//
// It is a value: [Pool.Advance] returns a new one, and leaves the old as it was.
type Review struct {
	round match.Round
	// own is the sides that the player had in the game.
	own match.Sides
	// assessed has the last position first.
	assessed []Assessment
	withheld bool
}

// NewReview returns a review that has judged nothing yet, for a player who had
// the given sides in the game.
func NewReview(round match.Round, own match.Sides) Review {
	return Review{round: round, own: own}
}

// Round returns the game under review.
func (r Review) Round() match.Round { return r.round }

// Remaining counts the positions that are still to be assessed. They are the
// first ones, so this is also how many moves the earliest assessed position has.
func (r Review) Remaining() int {
	return r.round.Game.Len() + 1 - len(r.assessed)
}

// Done reports whether every position has been assessed.
func (r Review) Done() bool { return r.Remaining() == 0 }

// At returns the assessment of the position after n moves, and of the move that
// was played in it. That is the zero value until the review has come to it.
func (r Review) At(n int) Assessment {
	fromEnd := r.round.Game.Len() - n
	if fromEnd < 0 || fromEnd >= len(r.assessed) {
		return Assessment{}
	}
	return r.assessed[fromEnd]
}

// With returns the review with the assessments of all its positions, the start first, as a file
// has kept them. If they cannot be those of this game, it returns the review as it is.
func (r Review) With(assessments []Assessment) Review {
	game := r.round.Game
	if len(assessments) != game.Len()+1 {
		return r
	}
	for n, assessment := range assessments {
		if !assessment.fits(game.Rewind(n)) {
			return r
		}
	}

	// The verdicts follow from the rest, and an earlier release may have drawn other ones.
	r.assessed = nil
	for n, assessment := range slices.Backward(assessments) {
		r.assessed = append(r.assessed, withVerdict(r.round, n, assessment, r.At(n+1)))
	}
	return r
}

// Recall returns a review that was kept, unless the visitor may not have all of it now. Then it is begun again.
func (p *Pool) Recall(kept Review) Review {
	game := kept.round.Game
	withheld := p.Withholds(game)
	for n := range min(withPadding(tellingMarks), game.Len()) {
		withheld = withheld || p.Withholds(game.Rewind(n))
	}

	if withheld {
		kept.assessed = nil
	}
	return kept
}

// HasPlayer reports whether the player had any part in the game.
func (r Review) HasPlayer() bool { return r.own != match.Neither }

// Owns reports whether the player made the move that follows the first n.
func (r Review) Owns(n int) bool { return r.own.Has(r.round.PlacedBy(n)) }

// Withheld reports whether the latest [Pool.Advance] refused the game.
func (r Review) Withheld() bool { return r.withheld }

// Advance assesses the next position of a review that is not done. If the game is
// withheld, it returns a review that says so, and has forgotten what was found.
func (p *Pool) Advance(ctx context.Context, r Review) Review {
	game := r.round.Game
	r.withheld = p.Withholds(game)
	if r.withheld {
		r.assessed = nil
		return r
	}

	n := r.Remaining() - 1
	after := r.At(n + 1)

	// Any game may begin as a live one did. Those first positions are passed over,
	// and keep the chances of the next.
	early := n < withPadding(tellingMarks)
	passOver := early && p.Withholds(game.Rewind(n))

	assessment := Assessment{Chance: after.Chance}
	if !passOver {
		assessment = p.assessor().assess(ctx, game, n, after)
		assessment.Result = p.withWholeLine(ctx, game.Rewind(n), assessment.Result)
		assessment = withVerdict(r.round, n, assessment, after)
	}

	// Clipping keeps the new review from sharing its last element with any other.
	r.assessed = append(slices.Clip(r.assessed), assessment)
	return r
}

// Finish assesses all the positions that remain, unless the context ends first or
// the game is withheld.
func (p *Pool) Finish(ctx context.Context, r Review) (Review, error) {
	for !r.Done() && ctx.Err() == nil {
		r = p.Advance(ctx, r)
		if r.withheld {
			return r, ErrWithheld
		}
	}
	return r, context.Cause(ctx)
}
