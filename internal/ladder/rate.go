package ladder

import (
	"tictactoe/internal/match"
	"tictactoe/internal/store"
	"tictactoe/rules"
)

// MinMoves is the fewest moves of a rated game, and those of the quickest five.
const MinMoves = 9

// Game is a finished game between two keys.
type Game struct {
	// Room and the round's number tell it from any other.
	Room  store.ID
	Round match.Round
	Undo  store.Undo
	Keys  match.BySeat[Key]
	// Quotas are those of the players' addresses.
	Quotas match.BySeat[store.Quota]
}

// Outcome is what a game has done to the ladder. The zero value is that of a game that is none of its concern.
type Outcome struct {
	Verdict Verdict
	// Ratings are those after a rated game, and Changes what it added to them.
	Ratings, Changes match.BySeat[int]
	// Limited is set if [PairLimit] has made the changes smaller.
	Limited bool
}

// Verdict says that a game was rated, or why it was not.
type Verdict uint8

// The verdicts.
const (
	NoVerdict Verdict = iota
	Rated
	Classic
	CalledOff
	TooShort
	HadUndo
	// Unwatched is for a game that was played under a release that does not note an undo.
	Unwatched
	// CountedBefore is for a game that has ended before, and was rated then.
	CountedBefore
	// NoSpace is for a game that needs an entry which a quota refuses.
	NoSpace
)

// Rate counts a game if it is fit to be rated. Asked again, even after a restart, it
// counts nothing and gives the same outcome.
func (l *Ladder) Rate(game Game) Outcome {
	l.mu.Lock()
	defer l.mu.Unlock()

	if earlier := l.counted.covering(game); earlier != nil {
		return earlier.outcomeFor(game)
	}
	if verdict := game.verdict(); verdict != Rated {
		return Outcome{Verdict: verdict}
	}
	return l.count(game)
}

func (g Game) verdict() Verdict {
	switch {
	case g.Round.Game.Variant().IsClassic():
		return Classic
	case g.Round.Ending == match.CalledOff:
		return CalledOff
	case g.Undo == store.HadUndo:
		return HadUndo
	case g.Round.Game.Len() < MinMoves:
		return TooShort
	case g.Undo == store.UndoUnknown:
		return Unwatched
	}
	return Rated
}

// hostsResult is for a game that has not been called off.
func (g Game) hostsResult() result {
	switch g.Round.Winner() {
	case rules.None:
		return drew
	case g.Round.Mark(match.Host):
		return won
	}
	return lost
}

// count puts all that a game changes into one row, so that a crash cannot keep half of it.
func (l *Ladder) count(game Game) Outcome {
	host, hostKnown := l.standingOf(game.Keys[match.Host])
	guest, guestKnown := l.standingOf(game.Keys[match.Guest])
	record, haveMet := l.pairOf(host.Key, guest.Key)

	var payers []store.Quota
	if !hostKnown {
		payers = append(payers, game.Quotas[match.Host])
	}
	if !guestKnown {
		payers = append(payers, game.Quotas[match.Guest])
	}
	if !haveMet {
		payers = append(payers, game.Quotas[match.Host])
	}
	if !takePlaces(payers) {
		return Outcome{Verdict: NoSpace}
	}

	result := game.hostsResult()
	record = record.seenBy(host.Key)
	earned := eloChange(host.Rating, guest.Rating, result)
	change := record.allows(earned)

	counted := &countedGame{
		Room:    game.Room,
		Round:   game.Round.Number,
		Result:  result,
		Ratings: match.BySeat[int]{host.Rating + change, guest.Rating - change},
		Change:  change,
		Limited: change != earned,
	}
	l.commit(Row{
		Game:    counted,
		Players: []*Standing{host.after(result, change), guest.after(result.reversed(), -change)},
		Pair:    record.after(result, change),
	})
	return counted.outcome()
}

// takePlaces takes one from each quota, or none at all.
func takePlaces(quotas []store.Quota) bool {
	for i, quota := range quotas {
		if quota.Take() == nil {
			continue
		}

		for _, taken := range quotas[:i] {
			taken.Give()
		}
		return false
	}
	return true
}
