package phrase

import (
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"tictactoe/internal/coach"
	"tictactoe/internal/library"
	"tictactoe/internal/match"
	"tictactoe/internal/store"
	"tictactoe/internal/study"
	"tictactoe/rules"
)

// NothingPlayed is what the library says of a position that it does not have.
const NothingPlayed = "No saved game goes on from this position."

// Prospect says in a few words how the side to move stands after a line.
func Prospect(position rules.Game, a coach.Assessment) string {
	mover := position.Turn()
	switch {
	case a.WinIn > 0:
		return fmt.Sprintf("%s wins in %d", mover, a.WinIn)
	case a.LossIn > 0:
		return fmt.Sprintf("%s wins in %d", mover.Opponent(), a.LossIn)
	case position.Variant().IsClassic():
		return "draw"
	}

	moversChance := a.Result.Chance() // a.Chance is O's
	return mover.String() + " " + Percent(moversChance)
}

// PlayedIn says how often a move has been played, and with what score for its side.
func PlayedIn(position rules.Game, next library.Continuation) string {
	games := Count(len(next.Games), "game")
	score, known := next.Score()
	if !known {
		return games
	}
	return fmt.Sprintf("%s, %s %s", games, position.Turn(), Percent(score))
}

// Promoted says what has become of a variation.
func Promoted(analysisBoard bool) string {
	if analysisBoard {
		return "This is now the main line."
	}
	return "This is now the first variation."
}

// Afterword says how a game ended off the board, and where and when it was played, as far as is known.
func Afterword(game store.Game, names match.BySeat[string]) string {
	ending := Ending(game.Round, names)
	if onlyItsFileSaysHowItEnded(game) {
		ending = "The file records " + WinOrDraw(game.Recorded.Winner()) + "."
	}
	return strings.TrimSpace(ending + " " + OccasionSentence(game.Tags))
}

// onlyItsFileSaysHowItEnded holds for a file's draw too, which is kept as an agreed one though it may not have been.
func onlyItsFileSaysHowItEnded(game store.Game) bool {
	hasRecord := game.Recorded != ""
	if game.Ending == match.Agreed {
		importedByOlderRelease := game.Opponent.Imported && !game.Kept
		return hasRecord || importedByOlderRelease
	}
	return hasRecord && !game.Over()
}

// OccasionSentence gives as much as is known of a game's event, place and date, and as a message has room for.
func OccasionSentence(tags study.Tags) string {
	const longest = 50

	known := slices.DeleteFunc([]string{tags.Event, tags.Place, tags.Date}, func(tag string) bool { return tag == "" })
	if len(known) == 0 {
		return ""
	}
	return AsSentence(ansi.Truncate(strings.Join(known, ", "), longest, "…"))
}
