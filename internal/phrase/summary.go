package phrase

import (
	"fmt"
	"strings"

	"tictactoe/internal/coach"
	"tictactoe/internal/match"
	"tictactoe/internal/store"
	"tictactoe/internal/study"
	"tictactoe/rules"
)

// SummaryLine is one of the three lines in which a review ends. It is short enough for the narrowest panel.
type SummaryLine struct{ Label, Text string }

func (l SummaryLine) String() string { return l.Label + ": " + l.Text + "." }

// Accuracy gives both players' scores, the first mover's first, under the names that they are to have.
func Accuracy(round match.Round, summary coach.Summary, names match.BySeat[string]) SummaryLine {
	label := "Accuracy"
	word := accuracy
	if round.Game.Variant().IsClassic() {
		label = "Good moves"
		word = goodMoves
	}

	var scores []string
	for _, seat := range []match.Seat{round.First, round.First.Other()} {
		scores = append(scores, names[seat]+" "+word(summary.Scores[seat]))
	}
	return SummaryLine{Label: label, Text: strings.Join(scores, ", ")}
}

func accuracy(score coach.Score) string {
	share, known := score.Accuracy()
	if !known {
		return "n/a"
	}
	return Percent(share)
}

func goodMoves(score coach.Score) string {
	return fmt.Sprintf("%d/%d", score.Moves-score.Faults, score.Moves)
}

// Marks calls the players by the marks with which they ended.
func Marks(round match.Round) match.BySeat[string] {
	return match.BySeat[string]{round.Mark(match.Host).String(), round.Mark(match.Guest).String()}
}

// NamesWithMarks calls the players by their names and those marks, as "Ann (O)".
func NamesWithMarks(round match.Round, names match.BySeat[string]) match.BySeat[string] {
	for _, seat := range match.Seats {
		names[seat] += " (" + round.Mark(seat).String() + ")"
	}
	return names
}

// Decider names the move that decided a game, or what did if none has. Where nobody has won, it names the worst.
func Decider(game store.Game, summary coach.Summary, name Namer) SummaryLine {
	line := SummaryLine{Label: "Decided by"}
	hasWinner := game.Result().Winner() != rules.None

	switch {
	case summary.Decider > 0 && game.Game.Variant().IsClassic():
		line.Text = fmt.Sprintf("move %d", summary.Decider) // a square's name there would be two more numbers
	case summary.Decider > 0:
		played := game.Game.Rewind(summary.Decider).Last()
		line.Text = fmt.Sprintf("move %d, %s", summary.Decider, name(played))
	case summary.ChoseBadly:
		line.Text = "choice of side"
	case hasWinner:
		line.Text = lostBy(game.Ending)
	case game.Result() == study.Drawn:
		line.Text = "nothing, a draw"
	default:
		line.Text = "nothing yet"
	}

	if summary.Decider > 0 && !hasWinner {
		line.Label = "Biggest slip"
	}
	return line
}

// lostBy says what has decided a game that no move did.
func lostBy(ending match.Ending) string {
	switch ending {
	case match.TimedOut:
		return "the clock"
	case match.Resigned:
		return "resignation"
	case match.Abandoned:
		return "a forfeit"
	}
	return "no single move"
}

// ToPractise names the idea to practise.
func ToPractise(summary coach.Summary) SummaryLine {
	line := SummaryLine{Label: "Practise", Text: "nothing special"}
	if summary.Idea != "" {
		line.Text = Theme(summary.Idea)
	}
	return line
}
