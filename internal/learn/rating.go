package learn

import "math"

const (
	// firstRating is a little above the easiest puzzles, which follow on from the lessons.
	firstRating = 600
	// leastRating is that of the easiest puzzles. A lower one would choose the same, and only be longer to climb from.
	leastRating = 400
	// oddsOfTen is the lead in rating that makes success ten times as likely as failure.
	oddsOfTen = 400

	// The first tries move a rating far, so that a strong player is soon among hard puzzles.
	firstStake = 240
	stakeDecay = 0.9
	leastStake = 32

	trendLength = 30
)

// Rating returns the player's Elo rating, which is an estimate as the puzzles' own are.
func (l Log) Rating() int {
	if len(l.Tries) == 0 {
		return firstRating
	}
	return l.Tries[len(l.Tries)-1].Rating
}

// HasRating reports whether any try has counted towards the rating.
func (l Log) HasRating() bool { return len(l.Tries) > 0 }

func (l Log) ratingAfter(try Try) int {
	lead := float64(l.Rating() - try.Puzzle.Rating)
	expected := 1 / (1 + math.Pow(10, -lead/oddsOfTen))
	stake := max(firstStake*math.Pow(stakeDecay, float64(l.Rated)), leastStake)

	change := stake * (try.Outcome.score() - expected)
	return max(l.Rating()+int(math.Round(change)), leastRating)
}

func (o Outcome) score() float64 {
	switch o {
	case Unaided:
		return 1
	case Nudged:
		return 0.5
	}
	return 0
}

// Trend is a player's rating before their latest tries, and then after each.
type Trend []int

// Trend returns how the rating has gone. It is empty until there is one.
func (l Log) Trend() Trend {
	if !l.HasRating() {
		return nil
	}

	ratings := Trend{firstRating}
	for _, try := range l.Tries {
		ratings = append(ratings, try.Rating)
	}
	return latest(ratings, trendLength+1)
}

// Tries counts the tries in a trend that is not empty.
func (t Trend) Tries() int { return len(t) - 1 }

// Change returns what those have done to the rating.
func (t Trend) Change() int { return t[len(t)-1] - t[0] }
