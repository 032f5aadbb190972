package plain

import (
	"fmt"
	"strings"

	"tictactoe/internal/coach"
	"tictactoe/internal/phrase"
	"tictactoe/rules"
)

// Review writes a line for each move of a game that has been assessed.
func Review(review coach.Review, numbering rules.Numbering) string {
	played := review.Round().Game

	var text strings.Builder
	fmt.Fprintf(&text, "%s, %s. Each line gives O's chances after the move.\n",
		phrase.Title(played.Variant()), phrase.Count(played.Len(), "move"))

	mistakes := 0
	for n := range played.Len() {
		fmt.Fprintln(&text, reviewLine(review, n, phrase.On(played.Variant(), numbering)))
		if review.At(n).Verdict != "" {
			mistakes++
		}
	}

	fmt.Fprintf(&text, "%s went wrong.\n", phrase.Count(mistakes, "move"))
	return text.String()
}

// reviewLine words the move that follows the first n, with its verdict if it has one.
func reviewLine(review coach.Review, n int, name phrase.Namer) string {
	played := review.Round().Game

	move := played.Rewind(n + 1).Last()
	after := review.At(n + 1)
	chance := phrase.Percent(after.Chance)
	if !after.Done {
		chance = "withheld while you play this position online"
	}
	summary := fmt.Sprintf("%d. %s %s, %s.", n+1, played.At(move), name(move), chance)

	assessment := review.At(n)
	if assessment.Verdict == "" {
		return summary
	}

	verdict := phrase.Capital(string(assessment.Verdict))
	reason := phrase.Mistake(played.Rewind(n), assessment, name)
	return fmt.Sprintf("%s %s: %s", summary, verdict, reason)
}

// Lines writes the engine's best lines of a position, one to a line.
func Lines(position rules.Game, lines []coach.Assessment, numbering rules.Numbering) string {
	name := phrase.Briefly(position.Variant(), numbering)

	var text strings.Builder
	for i, line := range lines {
		prospect := phrase.Prospect(position, line)
		fmt.Fprintf(&text, "%d. %s, depth %d: %s\n", i+1, prospect, line.Depth, name.List(line.Line, " "))
	}
	return text.String()
}
