package plain

import (
	"fmt"
	"strings"

	"tictactoe/internal/coach"
	"tictactoe/internal/phrase"
)

// Review writes a line for each move of a game that has been assessed.
func Review(review coach.Review) string {
	game := review.Round().Game
	var out strings.Builder
	name, mistakes := phrase.On(game.Variant()), 0
	fmt.Fprintf(&out, "%s, %s. Each line gives O's chances after the move.\n", phrase.Title(game.Variant()), phrase.Count(game.Len(), "move"))
	for n, move := range game.Moves() {
		fmt.Fprintf(&out, "%d. %s %s, %s.", n+1, game.At(move), name(move), phrase.Percent(review.At(n+1).Chance))
		if a := review.At(n); a.Verdict != "" {
			fmt.Fprintf(&out, " %s: %s", phrase.Capital(string(a.Verdict)), phrase.Mistake(game.Rewind(n), a, name))
			mistakes++
		}
		out.WriteByte('\n')
	}
	return out.String() + phrase.Count(mistakes, "move") + " went wrong.\n"
}
