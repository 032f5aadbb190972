package phrase

import (
	"fmt"

	"tictactoe/internal/flow"
	"tictactoe/internal/ladder"
	"tictactoe/internal/match"
)

// NobodyRated stands in for an empty ladder.
const NobodyRated = "Nobody is rated yet. Finish a game of five in a row against another SSH key."

// LadderRules says how a ladder works, in paragraphs.
func LadderRules() []string {
	const (
		rated  = "A game of five in a row between two SSH keys is rated, unless it has an undo or under %d moves."
		points = "Everybody starts at %d, and beating a stronger player gains more. " +
			"What you win from one opponent, less what you lose, stops at %d points."
		form = "Form is the latest games, won, lost or drawn, the newest last."
	)
	return []string{
		fmt.Sprintf(rated, ladder.MinMoves),
		fmt.Sprintf(points, ladder.FirstRating, ladder.PairLimit),
		form,
	}
}

var whyNotRated = map[ladder.Verdict]string{
	ladder.Classic:       "Not rated: only five in a row is.",
	ladder.CalledOff:     "Not rated: it has no result.",
	ladder.TooShort:      fmt.Sprintf("Not rated: under %d moves.", ladder.MinMoves),
	ladder.HadUndo:       "Not rated: it had an undo.",
	ladder.Unwatched:     "Not rated: it began before the ladder.",
	ladder.CountedBefore: "Not rated again: its first result stands.",
	ladder.NoSpace:       "Not rated: the server takes no new entries for now.",
}

// Rating writes a seat's rating after a rated game, as "1516 (+16)". It is empty after any other.
func Rating(outcome ladder.Outcome, seat match.Seat) string {
	if outcome.Verdict != ladder.Rated {
		return ""
	}
	return fmt.Sprintf("%d (%s)", outcome.Ratings[seat], RatingChange(outcome, seat))
}

// RatingChange is like [Rating], but writes only the "+16".
func RatingChange(outcome ladder.Outcome, seat match.Seat) string {
	if outcome.Verdict != ladder.Rated {
		return ""
	}
	return fmt.Sprintf("%+d", outcome.Changes[seat])
}

// Ratings says what a game has done to both ratings, or why it is not rated. It is empty if
// the game is none of the ladder's concern.
func Ratings(s flow.State) string {
	outcome := s.Room.Rating
	if outcome.Verdict != ladder.Rated {
		return whyNotRated[outcome.Verdict]
	}

	of := func(seat match.Seat) string { return Players(s)[seat] + " " + Rating(outcome, seat) }
	own, _ := s.Sides.Only() // a spectator is told the host's first
	return "Ratings: " + of(own) + ", " + of(own.Other()) + "." + limitNote(outcome)
}

// OwnRating is like [Ratings], but gives only this keyboard's.
func OwnRating(s flow.State) string {
	outcome := s.Room.Rating
	own, plays := s.Sides.Only()

	switch {
	case outcome.Verdict != ladder.Rated:
		return whyNotRated[outcome.Verdict]
	case !plays:
		return ""
	}
	return "Your rating is " + Rating(outcome, own) + "." + limitNote(outcome)
}

func limitNote(outcome ladder.Outcome) string {
	if !outcome.Limited {
		return ""
	}
	return fmt.Sprintf(" One opponent gives at most %d points.", ladder.PairLimit)
}

// ScoreAgainst says how a player has done in rated games against another.
func ScoreAgainst(name string, score ladder.Score) string {
	if score.Games() == 0 {
		return "You have no rated game against " + name + " yet."
	}
	return "Your score against " + name + ": " + Score(score) + "."
}

// Score writes rated games as "3 won, 1 lost, 0 drawn".
func Score(score ladder.Score) string {
	return fmt.Sprintf("%d won, %d lost, %d drawn", score.Wins, score.Losses, score.Draws)
}
