package ladder

import "math"

const (
	// FirstRating is a newcomer's.
	FirstRating = 1500

	// stake is the most that one game can move a rating: Elo's K.
	stake = 32
	// tenToOne is the lead at which a player is expected to score ten times as much as the other.
	tenToOne = 400
)

// eloChange returns what a result adds to a player's rating, and takes from the opponent's.
func eloChange(own, opponents int, result result) int {
	expected := 1 / (1 + math.Pow(10, float64(opponents-own)/tenToOne))
	return int(math.Round(stake * (result.points() - expected)))
}

func (r result) points() float64 {
	switch r {
	case won:
		return 1
	case drew:
		return 0.5
	}
	return 0
}
